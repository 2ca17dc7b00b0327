// The SIMD build, as the package gives it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { init, Universe } from "../../dist/vida.mjs";
import { naiveStep, seeded } from "../support/naive.js";

assert.throws(() => new Universe(5, 5), /init\(\)/);
const { memory } = await init();

test("the kernel matches a naive stepper at every width, on both edges", () => {
  const random = seeded(1);
  for (let columns = 1; columns <= 390; columns++) {
    for (const edges of ["torus", "fixed"]) {
      const rows = columns % 40 === 0 ? 250 + random(20) : 1 + random(36);
      const universe = new Universe(columns, rows);
      universe.edges = edges;
      universe.randomize(35, columns);
      let expected = universe.cells();
      for (let step = 0; step < 3; step++) expected = naiveStep(expected, columns, rows, edges);
      universe.step(3);
      assert.deepEqual(universe.cells(), expected, `${columns} × ${rows}, ${edges}`);
      assert.equal(universe.population, expected.filter(Boolean).length);
      universe.free();
    }
  }
});

test("every kind of rule matches a naive stepper", () => {
  const random = seeded(2);
  const some = (first, last) => [...Array(9).keys()].slice(first, last + 1).filter(() => random(2));
  for (let round = 0; round < 60; round++) {
    const [birth, survival] =
      round % 2
        ? [some(1, 8), some(0, 8)]
        : [
            [3, ...some(4, 7)],
            [2, ...some(3, 6)],
          ];
    const [columns, edges] = [100 + random(300), random(2) ? "torus" : "fixed"];
    const universe = new Universe(columns, 20);
    Object.assign(universe, { edges, rule: `B${birth.join("")}/S${survival.join("")}` });
    universe.randomize(20 + random(70), round);
    const expected = naiveStep(universe.cells(), columns, 20, edges, birth, survival);
    universe.step();
    assert.deepEqual(universe.cells(), expected, universe.rule);
  }
});

test("under a Hensel rule, where the neighbours lie matters", () => {
  // Two opposite neighbours (2i) kill under tlife, so a blinker loses its middle.
  const universe = Universe.parse("x = 3, y = 1, rule = tlife:T9,9\n3o!");
  universe.step();
  assert.deepEqual([...universe.liveCells()], [4, 3, 4, 5]);
});

test("seeds give the same boards as they do natively", () => {
  const text = readFileSync(new URL("../fixtures/seeds.txt", import.meta.url), "utf8");
  for (const line of text.match(/^\d.*/gm)) {
    const [columns, rows, percent, seed, population, checksum] = line.split(" ").map(Number);
    const universe = new Universe(columns, rows);
    assert.equal(universe.randomize(percent, seed), seed);
    const cells = universe.liveCells();
    let sum = 0;
    for (let at = 0; at < cells.length; at += 2) {
      sum = (sum * 31 + cells[at + 1] * columns + cells[at]) % 2 ** 32;
    }
    assert.deepEqual([universe.population, sum], [population, checksum], line);
    universe.free();
  }
});

test("a seed that was chosen gives its board again", () => {
  const [first, second] = [new Universe(50, 30), new Universe(50, 30)];
  second.randomize(30, first.randomize(30));
  assert.deepEqual(first.cells(), second.cells());
  assert.notEqual(first.randomize(30), first.randomize(30));
});

test("cellsPtr is a snapshot that reading leaves valid and writing does not reach", async () => {
  assert.equal((await init()).memory, memory);
  const universe = new Universe(4, 2);
  universe.toggle(1, 1);
  const pointer = universe.cellsPtr();
  const view = new Uint8Array(memory.buffer, pointer, 8);
  assert.deepEqual([universe.population, universe.get(1, 1)], [1, true]);
  assert.deepEqual([...view], [0, 0, 0, 0, 0, 1, 0, 0]);
  view[0] = 1;
  assert.equal(universe.get(0, 0), false);
  assert.deepEqual([...universe.cells(1, 1, 2, 1)], [1, 0]);
});

test("no argument can trap the module or change the board", () => {
  const universe = new Universe(8, 8);
  universe.randomize(40, 1);
  const before = universe.format("rle");
  const calls = {
    construct: (bad) => new Universe(bad, 5),
    resize: (bad) => universe.resize(5, bad),
    get: (bad) => universe.get(bad, 0),
    set: (bad) => universe.set(0, bad, true),
    alive: (bad) => universe.set(0, 0, bad),
    step: (bad) => universe.step(bad),
    seed: (bad) => universe.randomize(30, bad),
    window: (bad) => universe.cells(0, 0, bad, 1),
    format: (bad) => universe.format(bad),
    parse: (bad) => Universe.parse(bad),
    rule: (bad) => Object.assign(universe, { rule: bad }),
    edges: (bad) => Object.assign(universe, { edges: bad }),
  };
  for (const [name, call] of Object.entries(calls)) {
    for (const bad of [Number.NaN, -1, 1.5, Infinity, 2 ** 53, 1e300, "?", null, {}, 1n]) {
      const refused = (error) => error.constructor === Error && typeof error.code === "string";
      assert.throws(() => call(bad), refused, `${name}(${bad})`);
    }
  }
  assert.equal(universe.format("rle"), before);
  universe.free();
  universe.free();
  assert.throws(() => universe.step(), /freed/);
});

test("an error carries what a page needs to translate it", () => {
  assert.throws(() => new Universe(20_000, 1), {
    code: "too-large",
    message: /too large.*16384/,
    details: { reason: "board-too-large", limit: 16_384 },
  });
  assert.throws(() => Universe.parse("x = 1, y = 1\n?!"), { code: "bad-pattern", line: 2 });
});

test("place mirrors, turns and adds, wraps on a torus, and refuses to cross a wall", () => {
  // The glider as drawn, then after each clockwise quarter turn.
  const turns = ["bo$2bo$3o!", "o$obo$2o!", "3o$o$bo!", "b2o$obo$2bo!"];
  const mirrored = ["bo$o$3o!", "2o$obo$o!", "3o$2bo$bo!", "2bo$obo$b2o!"];
  const glider = Universe.parse(turns[0]);
  for (const [flip, shapes] of [
    [false, turns],
    [true, mirrored],
  ]) {
    for (const [turn, shape] of shapes.entries()) {
      const [universe, expected] = [new Universe(10, 8), new Uint8Array(80).fill(1, 44, 45)];
      universe.set(4, 4, true);
      universe.place(glider, 9, 6, { flip, turn });
      const cells = Universe.parse(shape).liveCells();
      for (let at = 0; at < cells.length; at += 2)
        expected[((cells[at + 1] + 6) % 8) * 10 + ((cells[at] + 9) % 10)] = 1;
      assert.deepEqual(universe.cells(), expected, shape);
    }
  }
  const walled = Object.assign(new Universe(10, 8), { edges: "fixed" });
  assert.throws(() => walled.place(glider, 9, 6), { code: /./ });
  assert.equal(walled.population, 0);
});
