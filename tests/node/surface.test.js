// The public names. One may be added here; none may ever go.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import * as vida from "../../dist/vida.mjs";

const names = (object) => Object.getOwnPropertyNames(object).sort().join(" ");

test("the module and Universe have exactly these names", () => {
  assert.equal(names(vida), "Universe init");
  assert.equal(names(vida.Universe), "length name named parse prototype");
  assert.equal(
    names(vida.Universe.prototype),
    "bounds cells cellsPtr census clear clone columns comments constructor edges explain format free generation get getState identify " +
      "lifespan liveCells name place population randomize resize rows rule set setState states step toggle topology warnings",
  );
});

test("dist/ has exactly these files", () => {
  assert.equal(
    readdirSync("dist").sort().join(" "),
    "app.js cli.mjs custom-elements.json embed.html embed.js examples icon-192.png icon-512.png index.html licenses.txt manifest.webmanifest page.css page.js preview.png react.d.ts react.js service-worker.js types vida.d.mts vida.js vida.mjs",
  );
});

test("a stored PNG opens whole", async () => {
  await vida.init();
  const { pattern } = JSON.parse(readFileSync("tests/fixtures/record-v1.json", "utf8"));
  assert.equal(
    vida.Universe.parse(readFileSync("tests/fixtures/picture-v1.png")).format("rle"),
    pattern,
  );
});

test("so does one whose pattern is compressed", async () => {
  await vida.init();
  const stripes = vida.Universe.parse(readFileSync("tests/fixtures/picture-v2.png"));
  assert.deepEqual(
    [stripes.topology, stripes.population, stripes.get(2198, 2199), stripes.get(2199, 2199)],
    ["T2200,2200", 1100 * 2200, true, false],
  );
});
