// Symmetric soups, and the names of what soups leave.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { init, Universe } from "../../dist/vida.mjs";

await init();

const across = (x, y, columns) => [columns - 1 - x, y];
const down = (x, y, _, rows) => [x, rows - 1 - y];
const turned = (x, y, columns) => [columns - 1 - y, x];
const MOVES = {
  C2: [(x, y, columns, rows) => [columns - 1 - x, rows - 1 - y]],
  C4: [turned],
  D2: [across],
  D4: [across, down],
  D8: [across, turned],
};

/** The cells that must be alike, as places row by row. */
function orbitsOf(moves, columns, rows) {
  const [orbits, seen] = [[], new Set()];
  for (let first = 0; first < columns * rows; first++) {
    if (seen.has(first)) continue;
    const orbit = new Set([first]);
    for (const at of orbit) {
      seen.add(at);
      for (const move of moves) {
        const [x, y] = move(at % columns, Math.floor(at / columns), columns, rows);
        orbit.add(y * columns + x);
      }
    }
    orbits.push([...orbit]);
  }
  return orbits;
}

test("a symmetric soup has its symmetry, at the nearest population that allows", () => {
  const sides = [1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 17, 65];
  for (const [symmetry, moves] of Object.entries(MOVES))
    for (const [columns, rows] of sides.flatMap((x) => sides.map((y) => [x, y]))) {
      const universe = new Universe(columns, rows);
      if (moves.includes(turned) && columns !== rows) {
        assert.throws(() => universe.randomize(30, 1, symmetry), /needs a square board/);
        continue;
      }
      const orbits = orbitsOf(moves, columns, rows);
      // A bit for each population that whole orbits can add up to.
      const possible = orbits.reduce((sums, it) => sums | (sums << BigInt(it.length)), 1n);
      const populations = [...possible.toString(2)]
        .reverse()
        .flatMap((bit, at) => (+bit ? [at] : []));
      for (const percent of [0, 1, 12.5, 30, 50, 77, 99, 100]) {
        universe.randomize(percent, columns + rows, symmetry);
        const [cells, name] = [
          universe.cells(0, 0, columns, rows),
          `${symmetry}, ${columns} × ${rows}, ${percent}%`,
        ];
        assert.ok(
          orbits.every((orbit) => orbit.every((at) => cells[at] === cells[orbit[0]])),
          name,
        );
        const miss = (population) => Math.abs(100 * population - percent * columns * rows);
        assert.equal(miss(universe.population), Math.min(...populations.map(miss)), name);
      }
      universe.free();
    }
});

test("every cell of a symmetric soup is about as likely to live", () => {
  const [universe, lives] = [new Universe(9, 9), Array(81).fill(0)];
  for (let seed = 0; seed < 4000; seed++) {
    universe.randomize(50, seed, "D8");
    for (const [at, cell] of universe.cells(0, 0, 9, 9).entries()) lives[at] += cell;
  }
  // The centre alone makes the population odd or even.
  lives.splice(40, 1);
  assert.ok(
    lives.every((count) => Math.abs(count - 2000) < 150),
    `${lives}`,
  );
  assert.throws(() => universe.randomize(50, 1, "C3"), { code: "invalid-argument" });
});

test("a seed gives the symmetric soup that it has always given", () => {
  const universe = new Universe(9, 9);
  for (const line of readFileSync("tests/fixtures/symmetric-seeds.txt", "utf8")
    .trim()
    .split("\n")) {
    const [symmetry, cells] = line.split(" ");
    universe.randomize(40, 7, symmetry);
    assert.equal(universe.cells(0, 0, 9, 9).join(""), cells, symmetry);
  }
});

test("each name of Life's ash belongs to one whole object, which a census finds by that code", () => {
  for (const line of readFileSync("src/format/ash.txt", "utf8").trim().split("\n")) {
    const [code, name] = line.split("|");
    const census = Universe.parse(code)
      .census()
      .map((it) => [it.code, it.name, it.count]);
    assert.deepEqual(census, [[code, name.toLowerCase(), 1]]);
  }
});

test("of what two thousand soups leave, next to nothing is unnamed", () => {
  const universe = Object.assign(new Universe(16, 16), { edges: "infinite" });
  let [all, unnamed] = [0, 0];
  for (let seed = 0; seed < 2000; seed++) {
    universe.randomize(50, seed);
    universe.step(8000);
    for (const { name, count } of universe.census().filter((it) => it.code !== "active")) {
      all += count;
      if (!name) unnamed += count;
    }
  }
  assert.ok(all > 30_000 && unnamed < 4, `${unnamed} of ${all}`);
});
