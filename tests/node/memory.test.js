// A file of its own, since it uses up the engine's memory.
import assert from "node:assert/strict";
import test from "node:test";
import { init, Universe } from "../../dist/vida.mjs";

const { memory } = await init();

test("memory that cannot be had is an error, and the board stays", () => {
  const universe = new Universe(50, 30);
  universe.randomize(30, 7);
  const before = universe.format("rle");
  // Pages that are never touched cost nothing, and leave the engine 16 MB to grow into.
  memory.grow(65_536 - 256 - memory.buffer.byteLength / 65_536);
  assert.throws(() => universe.resize(16_384, 16_384), { code: "out-of-memory" });
  assert.equal(universe.format("rle"), before);
  universe.resize(2000, 2000);
  assert.equal(universe.cells().length, 4_000_000);
});
