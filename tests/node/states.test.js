// Every file of more than two states in Golly's collection, in the wasm that ships, against bgolly.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { init, Universe } from "../../dist/vida.mjs";
import { collectionFile, withRuleFile } from "../support/collection.js";

await init();

/** Odd and even, too short for a leap and long enough. They add up to `GENERATIONS`. */
const MIXED = [1, 64, 3, 2, 133, 1, 96];
const GENERATIONS = 300;
const skip = Boolean(process.env.WITHOUT_GOLLY);

function* files() {
  for (const name of readdirSync(collectionFile(""), { recursive: true })) {
    if (!/\.(rle|mc|mcl)(\.gz)?$/.test(name)) continue;
    try {
      const text = withRuleFile(collectionFile(name));
      const universe = Universe.parse(text);
      const { states, rule, edges } = universe;
      universe.free();
      if (states > 2) yield { name, text, rule, leaps: edges === "infinite" && !/^R\d/.test(rule) };
    } catch (error) {
      assert.match(error.code, /^unsupported-/, `${name}: ${error}`);
    }
  }
}

/** The cells, and where they lie. */
function after(text, strides) {
  const universe = Universe.parse(text);
  for (const stride of strides) universe.step(stride);
  const [{ bounds }, written] = [
    universe,
    universe.format(universe.population < 1e6 ? "rle" : "macrocell"),
  ];
  universe.free();
  return { bounds, cells: written.replace(/^[#[].*\n/gm, "").split("@RULE")[0] };
}

test("rules of more states agree with bgolly, in one jump and in mixed steps", {
  skip,
}, (context) => {
  const folder = mkdtempSync(join(tmpdir(), "vida-"));
  context.after(() => rmSync(folder, { recursive: true }));
  let played = 0;
  for (const { name, text, rule, leaps } of files()) {
    const [start, end] = ["start", "end"].map((it) =>
      join(folder, `${it}.${leaps ? "mc" : "rle"}`),
    );
    const universe = Universe.parse(text);
    const written = universe.format(leaps ? "macrocell" : "rle");
    writeFileSync(start, written.replace(/^#G.*\n| Gen=\d+/m, "").split(/^@RULE/m)[0]);
    universe.free();
    const algorithm = /^R\d/.test(rule)
      ? "Larger than Life"
      : rule.includes("/")
        ? "Generations"
        : "RuleLoader";
    const steps = ["-m", `${GENERATIONS}`, "-i", `${leaps ? GENERATIONS : 1}`];
    const options = ["-q", "-q", "-a", algorithm, "-s", `${collectionFile("../Rules")}/`, ...steps];
    execFileSync("bgolly", [...options, "-o", end, start], { stdio: "ignore" });
    const expected = after(withRuleFile(end), []);
    const ways = [
      ["in one jump", text, [GENERATIONS]],
      ["in mixed steps", text, MIXED],
    ];
    if (leaps) ways.push(["from a tree", withRuleFile(start), MIXED]);
    for (const [way, from, strides] of ways) {
      const { bounds, cells } = after(from, strides);
      assert.ok(cells === expected.cells, `${name}, ${way}`);
      // bgolly's RLE does not say where it lies.
      if (leaps) assert.deepEqual(bounds, expected.bounds, `${name}, ${way}`);
    }
    played++;
  }
  context.diagnostic(`${played} files`);
  assert.ok(played > 90, `only ${played} were played`);
});

test("a tree of more cells than tiles can hold opens, is edited, and is written", () => {
  const nodes = Array.from({ length: 19 }, (_, at) => `${at + 2}${` ${at + 1}`.repeat(4)}`);
  const universe = Universe.parse(`[M2]\n#R WireWorld\n1 3 0 0 2\n${nodes.join("\n")}\n`);
  assert.equal(universe.population, 2 ** 39);
  universe.setState(0, 1, 1);
  universe.step(1);
  const copy = Universe.parse(universe.format("macrocell"));
  assert.deepEqual([copy.population, copy.getState(0, 1), copy.getState(1, 2)], [2 ** 39, 2, 3]);
});

test("a huge tree is refused where it would have to be spelled out", () => {
  const nodes = Array.from({ length: 19 }, (_, at) => `${at + 2}${` ${at + 1}`.repeat(4)}`);
  const under = (rule) => Universe.parse(`[M2]\n#R ${rule}\n1 1 0 0 1\n${nodes.join("\n")}\n`);
  for (const rule of ["B3/S23", "LifeHistory", "R2,C3,M1,S5..9,B6..8,NM", "/2/3:T50,50"])
    assert.throws(() => under(rule), { code: "too-large" }, rule);
  const universe = under("/2/3");
  assert.throws(() => Object.assign(universe, { rule: "/2/4" }), { code: "too-large" });
  assert.deepEqual([universe.rule, universe.population], ["/2/3", 2 ** 39]);
});
