// The wasm that ships against a naive stepper: every kernel, on every surface that it serves.
import assert from "node:assert/strict";
import test from "node:test";
import { init, Universe } from "../../dist/vida.mjs";
import { seeded } from "../support/naive.js";
import { SURFACES, stepOn } from "../support/surfaces.js";

const { instantiate } = WebAssembly;
let wasm;
WebAssembly.instantiate = async (...given) => {
  const instance = await instantiate(...given);
  wasm = instance.exports;
  return instance;
};
await init();

/** In the order of src/engine/coverage.rs. */
const GATES = ["life", "near life", "counting", "table"];
const KERNELS = [
  ...["board", "tiles", "hashlife"].flatMap((engine) => GATES.map((it) => `${engine}: ${it}`)),
  ...["counted", "arranged", "narrow", "wide", "lookup", "sliding"].map((it) => `states: ${it}`),
  "hashlife: states",
];
const everReached = new Set();

function reached() {
  const bits = wasm.kernels_reached();
  assert.equal(bits >>> KERNELS.length, 1, "the engine has a kernel that this test does not know");
  const names = KERNELS.filter((_, at) => (bits >> at) & 1);
  for (const name of names) everReached.add(name);
  return names;
}

const random = seeded(23);
const span = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const box = (range) => span(-range, range).flatMap((y) => span(-range, range).map((x) => [x, y]));
const MOORE = box(1).filter(([x, y]) => x || y);
const HEXAGONAL = MOORE.filter(([x, y]) => x !== -y);
const VON_NEUMANN = MOORE.filter(([x, y]) => !x || !y);

function live(at, offsets) {
  let count = 0;
  for (const offset of offsets) if (at(offset[0], offset[1]) === 1) count++;
  return count;
}

/** A cell that does not survive goes through the states after 1. */
const counting =
  (birth, survival, offsets = MOORE, states = 2) =>
  (state, at) =>
    state < 2 && (state ? survival : birth).includes(live(at, offsets))
      ? 1
      : state && (state + 1) % states;

/** The letter i under 2: two opposite sides. */
const isTwoI = (at) =>
  live(at, MOORE) === 2 &&
  at(0, -1) + at(0, 1) + at(-1, 0) + at(1, 0) === 2 &&
  at(0, -1) === at(0, 1);
const life = counting([3], [2, 3]);

function map() {
  const bytes = Buffer.from(span(0, 63).map((at) => random(at ? 256 : 128)));
  const cells = box(1);
  return {
    text: `MAP${bytes.toString("base64")}`,
    next(_, at) {
      const index = cells.reduce((sum, cell) => 2 * sum + at(cell[0], cell[1]), 0);
      return (bytes[index >> 3] >> (7 - (index & 7))) & 1;
    },
  };
}

function largerThanLife(range, states, birth, survival, outline = "M") {
  const cells = box(range).filter(
    ([x, y]) => outline === "M" || Math.abs(x) + Math.abs(y) <= range,
  );
  return {
    text: `R${range},C${states},M1,S${survival.join("..")},B${birth.join("..")},N${outline}`,
    next: counting(span(...birth), span(...survival), cells, states),
    range,
    states,
  };
}

/** North plus twice east plus itself, modulo 3, so that it has no symmetry. */
function table() {
  const lines = span(0, 26).map((at) => {
    const [own, north, east] = [at % 3, Math.floor(at / 3) % 3, Math.floor(at / 9)];
    return [own, north, east, "a", "b", (own + north + 2 * east) % 3].join();
  });
  const heading = "n_states:3\nneighborhood:vonNeumann\nsymmetries:none\nvar a={0,1,2}\nvar b={a}";
  return {
    text: ["@RULE Sum\n@TABLE", heading, ...lines].join("\n"),
    next: (state, at) => (state + at(0, -1) + 2 * at(1, 0)) % 3,
    states: 3,
  };
}

/** `gates` is what a bit engine runs it on, and `kernel` what the general engine does. */
const RULES = [
  { text: "B3/S23", next: life, gates: "life", kernel: "counted" },
  { text: "B36/S23", next: counting([3, 6], [2, 3]), gates: "near life", kernel: "counted" },
  {
    text: "B3678/S34678",
    next: counting([3, 6, 7, 8], [3, 4, 6, 7, 8]),
    gates: "counting",
    kernel: "counted",
  },
  {
    text: "B3/S2-i3",
    next: (state, at) => (isTwoI(at) ? 0 : life(state, at)),
    gates: "table",
    kernel: "arranged",
  },
  { text: "B2/S34H", next: counting([2], [3, 4], HEXAGONAL), gates: "table", kernel: "arranged" },
  { text: "B1/SV", next: counting([1], [], VON_NEUMANN), gates: "table", kernel: "arranged" },
  {
    text: "W30",
    next: (state, at) => state | ((30 >> (4 * at(-1, -1) + 2 * at(0, -1) + at(1, -1))) & 1),
    gates: "table",
    kernel: "arranged",
  },
  { ...map(), gates: "table", kernel: "arranged" },
  { text: "345/2/4", next: counting([2], [3, 4, 5], MOORE, 4), states: 4, kernel: "counted" },
  { text: "34/2/20H", next: counting([2], [3, 4], HEXAGONAL, 20), states: 20, kernel: "arranged" },
  { ...largerThanLife(2, 3, [5, 8], [5, 11]), kernel: "sliding" },
  { ...largerThanLife(8, 2, [60, 105], [70, 120]), kernel: "sliding" },
  { ...largerThanLife(17, 2, [300, 480], [350, 500]), kernel: "sliding" },
  { ...largerThanLife(2, 3, [3, 5], [3, 7], "N"), kernel: "narrow" },
  { ...largerThanLife(11, 2, [60, 105], [70, 120], "N"), kernel: "wide" },
  { ...table(), kernel: "lookup" },
];

const WIDTHS = [...span(1, 140), ...span(254, 258)];
/** Tiles are 24, 32, 64 or 128 rows high. */
const HEIGHTS = [24, 32, 64, 128].flatMap((rows) => span(rows - 1, rows + 1));
const SIZES = [
  ...WIDTHS.map((columns) => [columns, 1 + (columns % 5)]),
  ...HEIGHTS.map((rows, at) => [[7, 60, 129][at % 3], rows]),
];

/** A soup on a surface, with room along an endless side for all that may grow from it. */
function trial(rule, surface, [width, height], generations) {
  const { range = 1, states = 2 } = rule;
  if (surface === "sphere") height = width;
  const [topology, beyond, endless = {}] = SURFACES[surface](width, height);
  const [left, top] = [endless.x, endless.y].map((it) => (it ? range * generations : 0));
  const [columns, rows] = [width + 2 * left, height + 2 * top];
  const universe = Object.assign(new Universe(1, 1), { topology, rule: rule.text });
  let cells = new Uint8Array(columns * rows);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const state = random(5) < 2 ? (random(3) ? 1 : 1 + random(states - 1)) : 0;
      cells[(y + top) * columns + x + left] = state;
      if (state) universe.setState(x, y, state);
    }
  const edge = (x, y) => {
    const cell = beyond(x, y);
    return cell && cell[1] >= 0 && cell[1] < rows ? cell : null;
  };
  for (let done = 0; done < generations; done++) cells = stepOn(cells, columns, rows, edge, rule);
  const check = (x = 0, y = 0, stepped = universe) =>
    assert.ok(
      Buffer.from(stepped.cells(x - left, y - top, columns, rows)).equals(cells),
      `${rule.text.slice(0, 30)} on ${surface}, ${width} × ${height}`,
    );
  return { universe, check, population: cells.filter(Boolean).length };
}

const BIT_ENGINES = { torus: "board", fixed: "board", plane: "tiles" };

for (const surface of Object.keys(SURFACES)) {
  test(`every kernel gives the naive cells on the ${surface}`, () => {
    const engine = BIT_ENGINES[surface];
    wasm.kernels_reached();
    for (const rule of RULES.filter(({ range }) => engine || !range)) {
      // Larger than Life widens a side to twice its range.
      const least = rule.range && surface !== "plane" ? 2 * rule.range : 1;
      const generations = rule.range > 2 ? 1 : 3;
      // One column cannot be shifted.
      const narrowest = surface === "shifted" ? 2 : least;
      for (const [columns, rows] of SIZES.filter(([columns]) => columns >= narrowest)) {
        const size = [surface === "sphere" && rows > 5 ? rows : columns, Math.max(rows, least)];
        const { universe, check, population } = trial(rule, surface, size, generations);
        universe.step(generations);
        check();
        assert.equal(universe.population, population);
        universe.free();
      }
      const kernel = engine && rule.gates ? `${engine}: ${rule.gates}` : `states: ${rule.kernel}`;
      assert.deepEqual(reached(), [kernel], rule.text);
    }
  });
}

test("HashLife gives the naive cells under every kind of gates", () => {
  for (const rule of RULES.filter(({ gates }) => gates)) {
    for (const width of [1, 15, 16, 17, 31, 32, 33, 60]) {
      const { universe, check, population } = trial(rule, "plane", [width, 9], 32);
      // HashLife takes over only where it gains, as it does on many copies of one pattern.
      for (let copies = 1; copies < 1024 && universe.population; copies *= 2)
        universe.place(universe, universe.bounds.x + 128 * copies, universe.bounds.y);
      universe.step(32);
      check();
      check(128 * 777);
      assert.equal(universe.population, 1024 * population);
      universe.free();
      assert.ok(reached().includes(`hashlife: ${rule.gates}`), `${rule.text}, ${width} wide`);
    }
  }
});

test("HashLife gives the naive cells under every kind of rule of more states", () => {
  for (const rule of RULES.filter(({ gates, range }) => !gates && !range)) {
    for (const width of [1, 3, 4, 5, 7, 8, 9, 17, 33]) {
      const { universe, check, population } = trial(rule, "plane", [width, 9], 35);
      for (let copies = 1; copies < 1024 && universe.population; copies *= 2)
        universe.place(universe, universe.bounds.x + 128 * copies, universe.bounds.y);
      // A macrocell file opens as a tree.
      const tree = Universe.parse(universe.format("macrocell"));
      tree.step(35);
      check(0, 0, tree);
      check(128 * 777, 0, tree);
      assert.equal(tree.population, 1024 * population);
      for (const it of [universe, tree]) it.free();
    }
    assert.ok(reached().includes("hashlife: states"), rule.text);
  }
});

test("no kernel was left out", () => {
  assert.deepEqual([...everReached].sort(), KERNELS.toSorted());
});
