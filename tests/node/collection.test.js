// Golly's collection on the plane, in the SIMD kernels, against bgolly.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { init, Universe } from "../../dist/vida.mjs";
import { collectionFile } from "../support/collection.js";

await init();

const GENERATIONS = 1000;

function* planes() {
  for (const name of readdirSync(collectionFile(""), { recursive: true })) {
    if (!/\.(rle|lif|mc)(\.gz)?$/.test(name)) continue;
    let universe;
    try {
      universe = Universe.parse(readFileSync(collectionFile(name)));
    } catch (error) {
      assert.match(error.code, /^unsupported-/, name);
      continue;
    }
    // HashLife takes only these, and the native tests play the rest.
    const isLifeLike = /^B[^0]*\//.test(universe.rule);
    if (universe.edges === "infinite" && isLifeLike) yield [name, universe.format("macrocell")];
    universe.free();
  }
}

/** The cells as a tree, without the comments. */
function cellsAfter(text, calls, stride) {
  const universe = Universe.parse(text);
  for (let call = 0; call < calls; call++) universe.step(stride);
  const cells = universe.format("macrocell");
  universe.free();
  return cells.replace(/^[#[].*\n/gm, "");
}

/** Set by the test script, and never in CI. */
const skip = Boolean(process.env.WITHOUT_GOLLY);

test("the plane agrees with bgolly, one by one and in one jump", { skip }, (context) => {
  const folder = mkdtempSync(join(tmpdir(), "vida-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const [start, end] = [join(folder, "start.mc"), join(folder, "end.mc")];
  let played = 0;
  for (const [name, text] of planes()) {
    writeFileSync(start, text.replace(/^#G.*\n/m, ""));
    const steps = ["-m", `${GENERATIONS}`, "-i", `${GENERATIONS}`];
    execFileSync("bgolly", ["-a", "HashLife", ...steps, "-o", end, start], { stdio: "ignore" });
    const expected = cellsAfter(readFileSync(end), 0, 0);
    assert.ok(cellsAfter(text, 1, GENERATIONS) === expected, `${name}, in one jump`);
    assert.ok(cellsAfter(text, GENERATIONS, 1) === expected, `${name}, one by one`);
    played++;
  }
  assert.ok(played > 150, `only ${played} were played`);
});
