// The general engine's SIMD kernels against bgolly: random rules of each family, on random surfaces.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { init, Universe } from "../../dist/vida.mjs";
import { seeded } from "../support/naive.js";

await init();

const random = seeded(18);
const pick = (...choices) => choices[random(choices.length)];
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const counts = (least, most) =>
  times(most + 1, (count) => (count >= least && random(5) < 2 ? count : "")).join("");
const near = () => pick(["", 8], ["H", 6], ["V", 4]);
const map = (firsts) =>
  `MAP${Buffer.from(times(pick(4, 16, 64), (at) => random(at ? 256 : firsts))).toString("base64")}`;

/** By Golly's algorithm. */
const FAMILIES = {
  QuickLife() {
    const [suffix, most] = near();
    const counted = `B${counts(0, most)}/S${counts(0, most)}${suffix}`;
    return pick(counted, counted, map(256), `W${2 * random(128)}`, "B2-a3/S1e23-q");
  },
  Generations() {
    const [[suffix, most], states] = [near(), pick(3, 4, 130, 256)];
    const counted = `${counts(0, most)}/${counts(1, most)}/${states}${suffix}`;
    return pick(
      counted,
      counted,
      `${map(128).replaceAll("=", "")}/${states}`,
      `2-i3/2ce3/${states}`,
    );
  },
  "Larger than Life"() {
    const range = pick(1, 2, 5, 10, 21);
    const half = range * (range + 1);
    const span = (least = 1 + random(half)) => `${least}..${least + random(half)}`;
    return `R${range},C${pick(0, 0, 5)},M${random(2)},S${span()},B${span()},N${pick("M", "N", "C")}`;
  },
  RuleLoader() {
    const [neighbourhood, size] = pick(["Moore", 8], ["vonNeumann", 4], ["hexagonal", 6]);
    const free = times(size, (at) => `var f${at}={0,1,2,3}`);
    const others = () => times(size - 1, (at) => pick(`f${at}`, `f${at}`, 0, random(4)));
    const lines = times(16, () => [random(4), 1 + random(3), ...others(), random(4)].join());
    const symmetries = pick("none", size === 6 ? "rotate6reflect" : "rotate4reflect");
    const heading = `n_states:4\nneighborhood:${neighbourhood}\nsymmetries:${symmetries}`;
    return ["@RULE Random\n@TABLE", heading, ...free, ...lines, ""].join("\n");
  },
};

function surface(isPlain) {
  const [w, h] = [pick(7, 48, 70, 131), pick(5, 44, 66)];
  const plain = ["", `T${w},${h}`, `P${w},${h}`];
  const twisted = [
    `K${w}*,${h}`,
    `K${w},${h}*+1`,
    `C${w},${h}`,
    `S${w}`,
    `T${w}-3,${h}`,
    `T0,${h}`,
  ];
  return pick(...plain, ...(isPlain ? [] : twisted));
}

/** The states within the bounds, wherever those lie. */
function statesOf(universe) {
  const { x, y, columns, rows } = universe.bounds ?? { x: 0, y: 0, columns: 1, rows: 1 };
  return `${columns}: ${universe.cells(x, y, columns, rows)}`;
}

/** Set by the test script, and never in CI. */
const skip = Boolean(process.env.WITHOUT_GOLLY);

for (const [algorithm, ruleOf] of Object.entries(FAMILIES)) {
  test(`random rules agree with bgolly's ${algorithm}`, { skip }, (context) => {
    const folder = mkdtempSync(join(tmpdir(), "vida-"));
    context.after(() => rmSync(folder, { recursive: true }));
    const [start, end] = [join(folder, "start.rle"), join(folder, "end.rle")];
    for (let round = 0; round < 40; round++) {
      const [rule, generations] = [ruleOf(), 1 + random(24)];
      const table = rule.startsWith("@") ? rule : "";
      const universe = Object.assign(new Universe(50, 40), {
        rule,
        topology: surface(rule.includes("..")),
      });
      for (let y = 0; y < universe.rows; y++)
        for (let x = 0; x < universe.columns; x++)
          universe.setState(x, y, pick(0, 0, 1, random(universe.states)));
      writeFileSync(start, universe.format("rle"));
      writeFileSync(join(folder, "Random.rule"), table);
      const options = ["-a", algorithm, "-s", `${folder}/`, "-m", `${generations}`];
      execFileSync("bgolly", [...options, "-o", end, start], { stdio: "ignore" });
      universe.step(generations);
      const expected = Universe.parse(readFileSync(end, "utf8") + table);
      assert.ok(statesOf(universe) === statesOf(expected), `${rule} on ${universe.topology}`);
      for (const done of [universe, expected]) done.free();
    }
  });
}

test("states are read and written, and checked", () => {
  const universe = Object.assign(new Universe(3, 1), { rule: "WireWorld", topology: "P3,1" });
  universe.setState(0, 0, 1);
  universe.setState(1, 0, 3);
  universe.step();
  assert.deepEqual(
    [universe.states, universe.getState(1, 0), [...universe.cells()]],
    [4, 1, [2, 1, 0]],
  );
  for (const state of [4, -1, 0.5])
    assert.throws(() => universe.setState(0, 0, state), { code: "invalid-argument" });
  for (const call of [
    () => universe.explain(0, 0),
    () => universe.census(),
    () => universe.format("cells"),
  ])
    assert.throws(call, { code: "unsupported-rule" });
});
