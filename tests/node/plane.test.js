// The infinite plane's SIMD kernels, which native tests see only in their portable forms.
import assert from "node:assert/strict";
import test from "node:test";
import { init, Universe } from "../../dist/vida.mjs";
import { count, naiveStepBy, seeded } from "../support/naive.js";

await init();

const SOUP_SIDE = 40;
/** Single steps, each jump that the kernel makes in one call, and longer ones of several calls. */
const STEPS = [1, 1, 1, 2, 4, 8, 3, 16, 13];
/** Nothing spreads faster than a cell a generation, so no cell reaches the naive board's edge. */
const MARGIN = STEPS.reduce((sum, generations) => sum + generations);
const SIDE = SOUP_SIDE + 2 * MARGIN;

/** Across the origin, wholly negative, and far away; none lines up with the plane's squares. */
const CORNERS = [
  [-21, -18],
  [-1003, -77],
  [2 ** 40 + 5, -(2 ** 33) - 11],
];

/** A cell this far off makes a pattern too wide for tiles, and so keeps it in HashLife. */
const AFAR = 2 ** 45;

function compare(rule, lives, seed) {
  for (const isWide of [false, true]) compareOn(isWide, rule, lives, seed);
}

function compareOn(isWide, rule, lives, seed) {
  const random = seeded(seed);
  const [left, top] = CORNERS[seed % CORNERS.length].map((corner) => corner - MARGIN);
  const placeOf = (index) => [left + (index % SIDE), top + Math.floor(index / SIDE)];
  const universe = Object.assign(new Universe(10, 10), { edges: "infinite", rule });
  let cells = new Uint8Array(SIDE * SIDE);
  for (let y = MARGIN; y < MARGIN + SOUP_SIDE; y++) {
    for (let x = MARGIN; x < MARGIN + SOUP_SIDE; x++) {
      cells[y * SIDE + x] = random(2);
      universe.set(left + x, top + y, cells[y * SIDE + x] === 1);
    }
  }
  for (const generations of STEPS) {
    for (let step = 0; step < generations; step++) {
      cells = naiveStepBy(cells, SIDE, SIDE, "fixed", lives);
    }
    if (isWide) universe.set(left + AFAR, top, true);
    universe.step(generations);
    if (isWide) eraseAround(universe, left + AFAR, top, generations);
    const expected = [...cells.keys()].filter((index) => cells[index]).flatMap(placeOf);
    const moment = `${rule}, seed ${seed}, generation ${universe.generation}`;
    assert.deepEqual([...universe.liveCells()], expected, moment);
    assert.equal(universe.population, expected.length / 2, moment);
  }
  universe.free();
}

function eraseAround(universe, x, y, reach) {
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) universe.set(x + dx, y + dy, false);
  }
}

function compareLifeLike(birth, survival, seed) {
  const lives = (alive, ring) => (alive ? survival : birth).includes(count(ring));
  compare(`B${birth.join("")}/S${survival.join("")}`, lives, seed);
}

test("the plane matches a naive stepper under Life", () => {
  for (const seed of CORNERS.keys()) compareLifeLike([3], [2, 3], seed);
});

test("the plane matches a naive stepper under HighLife and rules near it", () => {
  compareLifeLike([3, 6], [2, 3], 0);
  compareLifeLike([3, 7], [2, 3, 5], 1);
  compareLifeLike([3, 4, 5], [2, 4, 6], 2);
});

test("the plane matches a naive stepper under any Life-like rule", () => {
  const random = seeded(3);
  const someFrom = (first) => [...Array(9).keys()].slice(first).filter(() => random(2));
  for (let seed = 0; seed < 12; seed++) compareLifeLike(someFrom(1), someFrom(0), seed);
});

test("the plane matches a naive stepper under a Hensel rule", () => {
  // The letters are told by their geometry, so that no table is shared with the engine.
  const sides = (ring) => ring.filter((_, place) => place % 2 === 0);
  const hasPair = (ring, apart) =>
    ring.some((alive, place) => alive && ring[(place + apart) % ring.length]);
  const is2a = (ring) => count(ring) === 2 && hasPair(ring, 1);
  const is2i = (ring) => count(ring) === 2 && hasPair(sides(ring), 2);
  const is4c = (ring) => count(ring) === 4 && count(sides(ring)) === 0;
  const is5e = (ring) => count(ring) === 5 && count(sides(ring)) === 1;
  const lives = (alive, ring) =>
    alive
      ? (count(ring) === 2 && !is2i(ring)) || count(ring) === 3 || is5e(ring)
      : (count(ring) === 2 && !is2a(ring)) || is4c(ring);
  for (const seed of CORNERS.keys()) compare("B2-a4c/S2-i35e", lives, seed);
  // So few exceptions are run one by one, and more from a table.
  const nearLife = (alive, ring) =>
    count(ring) === 3 || (alive && count(ring) === 2 && !is2i(ring));
  compare("B3/S2-i3", nearLife, 0);
});
