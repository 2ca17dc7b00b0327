// Each limit, from just below and just above, with the engine's memory capped at 1 GB.
import assert from "node:assert/strict";
import test from "node:test";
import { setFlagsFromString } from "node:v8";
import { gzipSync } from "node:zlib";

setFlagsFromString("--wasm-max-mem-pages=16384");
const { init, Universe } = await import("../../dist/vida.mjs");
await init();

const TOO_LARGE = { code: "too-large", message: /too large/ };
const MB = 2 ** 20;

function read(content, property) {
  const universe = Universe.parse(content);
  const value = universe[property];
  universe.free();
  return value;
}

test("a board's side", () => {
  new Universe(16_384, 16_384).free();
  assert.throws(() => new Universe(1, 16_385), TOO_LARGE);
  assert.throws(() => Universe.parse("x = 1, y = 1, rule = B3/S23:T16385,1\no!"), TOO_LARGE);
});

test("a pattern's text, plain or gzipped", () => {
  const padded = (length) => Buffer.alloc(length, " ").fill("x = 1, y = 1\no!", 0, 15);
  assert.equal(read(padded(256 * MB), "population"), 1);
  assert.throws(() => Universe.parse(padded(256 * MB + 1)), TOO_LARGE);
  assert.throws(() => Universe.parse(gzipSync(padded(256 * MB + 1), { level: 1 })), TOO_LARGE);
});

test("the cells and the side of a spelled pattern", () => {
  const square = "16384o$".repeat(16_384);
  assert.equal(read(`x = 0, y = 0, rule = B3/S23:T16384\n${square}!`, "population"), 2 ** 28);
  assert.throws(() => Universe.parse(`${square}o!`), TOO_LARGE);
  assert.equal(read(`o${2 ** 31 - 2}bo!`, "bounds").columns, 2 ** 31);
  assert.throws(() => Universe.parse(`o${2 ** 31 - 1}bo!`), TOO_LARGE);
});

test("liveCells and census", () => {
  const universe = Universe.parse(
    `x = 0, y = 0, rule = B3/S23:P4001,2500\n${"4000o$".repeat(2500)}!`,
  );
  assert.equal(universe.liveCells().length, 2e7);
  universe.set(4000, 0, true);
  assert.throws(() => universe.liveCells(), TOO_LARGE);
  assert.throws(() => universe.census(), TOO_LARGE);
  universe.free();
});

test("coordinates and the generation", () => {
  const [universe, last] = [Universe.named("block"), Number.MAX_SAFE_INTEGER];
  universe.step(last);
  assert.throws(() => universe.step(), TOO_LARGE);
  universe.set(last, -last, true);
  assert.throws(() => universe.set(last + 1, 0, true), TOO_LARGE);
  assert.deepEqual([universe.generation, universe.population], [last, 5]);
});

test("what would not fit in memory is an error, and the engine goes on", () => {
  const held = [];
  assert.throws(
    () => {
      for (;;) held.push(new Universe(16_384, 16_384));
    },
    { code: "out-of-memory" },
  );
  for (const universe of held) universe.free();
  assert.equal(read("3o!", "population"), 3);
});

test("a table that would explode", () => {
  const every = Array.from({ length: 256 }, (_, state) => state).join();
  const names = [..."abcdefghi"];
  const table = (symmetry, lines) =>
    `@RULE Bomb\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:${symmetry}\n` +
    `${names.map((name) => `var ${name}={${every}}\n`).join("")}${lines}`;
  const universe = new Universe(4, 4);
  for (const rule of [
    table("none", "1,a,a,b,b,c,c,d,d,2"),
    table("permute", "1,a,a,b,b,3,4,5,6,2"),
    table("permute", "1,2,3,4,5,6,7,8,9,2\n".repeat(100_000)),
    table("rotate8reflect", "1,a,b,c,d,e,f,g,h,2\n".repeat(300_000)),
    table("none", "#".repeat(8 * MB)),
  ]) {
    assert.throws(() => Object.assign(universe, { rule }), TOO_LARGE);
  }
  assert.equal(universe.rule, "B3/S23");
});

test("the cells held a byte each", () => {
  const square = (rows) =>
    `x = 0, y = 0, rule = /2/3:T16384\n${`${"o63b".repeat(256)}64$`.repeat(rows)}!`;
  assert.equal(read(square(63), "population"), 63 * 256);
  assert.throws(() => Universe.parse(square(66)), TOO_LARGE);
});
