// How runs end, in the wasm that ships, against published figures and bgolly.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { init, Universe } from "../../dist/vida.mjs";
import { collectionFile } from "../support/collection.js";

await init();

test("lifespans are the published ones, and change nothing", () => {
  const published = {
    glider: 0,
    pulsar: 0,
    "gosper-glider-gun": 0,
    diehard: 130,
    "b-heptomino": 148,
    "pi-heptomino": 173,
    thunderbird: 243,
    "r-pentomino": 1103,
    acorn: 5206,
    rabbits: 17_331,
    // Its better-known grandparent takes 29,055.
    lidka: 29_053,
    spacefiller: null,
    "space-rake": null,
  };
  for (const [name, lifespan] of Object.entries(published)) {
    const pattern = Universe.named(name);
    const before = pattern.format("rle");
    assert.deepEqual([pattern.lifespan(), pattern.format("rle")], [lifespan, before], name);
  }
});

test("a lifespan counts from now, up to its limit", () => {
  const acorn = Universe.named("acorn");
  acorn.step(5000);
  assert.deepEqual([acorn.lifespan(206), acorn.lifespan(205)], [206, null]);
  acorn.step(1000);
  assert.equal(acorn.lifespan(0), 0);
  for (const limit of [-1, 0.5, 1_000_001])
    assert.throws(() => acorn.lifespan(limit), { code: "invalid-argument" });
});

test("what only repeats has settled, however long its period or whatever its rule", () => {
  const lapping = Universe.parse("x = 0, y = 0, rule = B3/S23:T64,50\nbo$2bo$3o!");
  const apart = new Universe(1, 1);
  apart.edges = "infinite";
  ["twin-bees-shuttle", "queen-bee-shuttle", "figure-eight"].forEach((name, at) => {
    apart.place(Universe.named(name), 100 * at, 0);
  });
  const parting = Universe.parse("x = 9, y = 2, rule = /2/3\nAB5.BA$AB5.BA!");
  assert.deepEqual(
    [lapping, apart, parting].map((it) => it.lifespan(10)),
    [0, 0, 0],
  );
});

test("a spaceship that makes a spark in passing has not settled until that is gone", () => {
  const [ship, oscillator] = ["o2bo$4bo$o3bo$b4o!", "8$32b6o$31bo6bo$30bo8bo$31bo6bo$32b6o!"];
  const parts = [ship, oscillator].map((runs) => Universe.parse(runs));
  const both = parts[0].clone();
  both.place(parts[1], parts[1].bounds.x, parts[1].bounds.y);
  const lifespan = both.lifespan();
  let calmSince = 0;
  for (; both.generation < 300; both.step()) {
    if (both.population !== parts[0].population + parts[1].population)
      calmSince = both.generation + 1;
    for (const part of parts) part.step();
  }
  assert.deepEqual([lifespan, calmSince], [64, 64]);
});

test("heat and volatility are the published ones", () => {
  const published = {
    pulsar: [42.7, 0.73],
    blinker: [4, 0.8],
    pentadecathlon: [22.4, 1],
    beacon: [2, 0.25],
    glider: [4, null],
    "lightweight-spaceship": [11, null],
    block: [null, null],
    acorn: [null, null],
  };
  for (const [name, figures] of Object.entries(published)) {
    const { heat, volatility } = Universe.named(name).identify();
    const rounded = [heat && +heat.toFixed(1), volatility && +volatility.toFixed(2)];
    assert.deepEqual(rounded, figures, name);
  }
});

test("a clone is whole, and goes its own way", () => {
  const original = Universe.parse("#N Two\n#CXRLE Gen=7\nx = 2, y = 1, rule = /2/3:K9*,8\nAA!");
  const [copy, text] = [original.clone(), original.format("rle")];
  original.step();
  original.free();
  assert.equal(copy.format("rle"), text);
});

test("Golly's guns are guns, of the period that bgolly shows", {
  skip: Boolean(process.env.WITHOUT_GOLLY),
}, () => {
  const folder = collectionFile("Life/Guns");
  const growths = (name, period) => {
    const options = ["-m", `${30 * period}`, "-i", `${10 * period}`, join(folder, name)];
    const lines = execFileSync("bgolly", options, { encoding: "utf8" }).matchAll(/^[\d,]+: (.*)/gm);
    const populations = [...lines].map(([, count]) => Number(count.replaceAll(",", "")));
    return new Set(populations.slice(1).map((count, at) => count - populations[at]));
  };
  let guns = 0;
  for (const name of readdirSync(folder)) {
    const named = Number(name.match(/p(?:eriod-)?(\d+)/)?.[1] ?? 100);
    const [growth, ...others] = growths(name, named);
    const isGun = growth > 0 && !others.length;
    const { kind, period } = Universe.parse(readFileSync(join(folder, name))).identify();
    assert.equal(kind === "gun" && period, isGun && named, name);
    guns += isGun;
  }
  assert.ok(guns >= 4);
});
