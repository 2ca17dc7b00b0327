// Every call, with the engine's memory full to each of many depths. A file of its own, as it caps it.
import assert from "node:assert/strict";
import test from "node:test";
import { setFlagsFromString } from "node:v8";
import { gzipSync } from "node:zlib";

setFlagsFromString("--wasm-max-mem-pages=1536");
const { init, Universe } = await import("../../dist/vida.mjs");
await init();

const SOUP = new Universe(700, 700);
SOUP.randomize(30, 1);
const TEXTS = [
  ...["rle", "cells", "macrocell"].map((kind) => SOUP.format(kind)),
  gzipSync(SOUP.format("rle")),
  Buffer.from(`\ufeff${SOUP.format("rle")}`, "utf16le"),
  `${`#C ${"word ".repeat(400)}\n`.repeat(500)}3o!`,
];

const CALLS = [
  ...TEXTS.map((text) => () => Universe.parse(text)),
  () => Universe.named("acorn"),
  () => new Universe(300, 300),
  ...["rle", "cells", "macrocell"].map((kind) => (universe) => universe.format(kind)),
  (universe) => Object.assign(universe, { rule: "B3/S2-i34q" }).rule,
  (universe) => Object.assign(universe, { rule: `B3/S23${" ".repeat(300_000)}` }).rule,
  (universe) =>
    Object.assign(universe, { edges: universe.edges === "torus" ? "infinite" : "torus" }).edges,
  (universe) => universe.resize(400, 300),
  (universe) => universe.step(40),
  (universe) => universe.set(5, 5, true),
  (universe) => universe.census(),
  (universe) => universe.liveCells(),
  (universe) => universe.cells(),
  (universe) => [universe.comments, universe.bounds, universe.explain(1, 1)],
  (universe) => universe.randomize(30),
];

/** Makes boards, ever smaller, until not even the least fits. The largest come first. */
function fill() {
  const held = [];
  for (const side of [16_384, 4096, 1024, 256, 1]) {
    assert.throws(
      () => {
        for (;;) held.push(new Universe(side, side));
      },
      { code: "out-of-memory" },
    );
  }
  return held;
}

test("a full memory gives out-of-memory, and the universe stays whole", () => {
  const subjects = [":T300,300", ""].map((board) => {
    const comments = `#C ${"word ".repeat(700)}\n`.repeat(100);
    const universe = Universe.parse(`${comments}x = 0, y = 0, rule = B3/S23${board}\n!`);
    universe.resize(300, 300);
    for (let at = 0; at < 9000; at++) universe.set((at * 7) % 300, (at * at) % 299, true);
    return universe;
  });
  let refusals = 0;
  for (const spare of [0, 300, 600, 1000, 1500, 2500, 4000]) {
    for (const universe of subjects) {
      for (const call of CALLS) {
        const room = spare && new Universe(spare, spare);
        const held = fill();
        if (room) room.free();
        const before = [universe.population, universe.generation];
        try {
          const result = call(universe);
          if (result instanceof Universe) held.push(result);
        } catch (error) {
          assert.equal(
            error.code,
            "out-of-memory",
            `${error} from ${call}, with room for ${spare}²`,
          );
          if (universe.generation === before[1]) assert.equal(universe.population, before[0]);
          refusals++;
        }
        for (const board of held) board.free();
        const copy = Universe.parse(universe.format("rle"));
        assert.equal(copy.population, universe.population);
        copy.free();
      }
    }
  }
  assert.ok(refusals > 30 && refusals < 250, `${refusals} calls were refused`);
});
