// The direction of imports in www/, as docs/architecture.md gives it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";

const BELOW_FEATURES = ["text", "ui", "engine", "element/api", "element/core"];
/** What each may import besides itself. A file belongs to the first that its path begins with. */
const ALLOWED = {
  text: [],
  ui: ["text"],
  engine: ["text"],
  "element/api": ["engine"],
  "element/core": BELOW_FEATURES,
  element: BELOW_FEATURES,
  share: [...BELOW_FEATURES, "element"],
  page: ["text", "ui", "element/core", "element"],
  command: [...BELOW_FEATURES, "element", "share"],
  embed: [...BELOW_FEATURES, "element", "share"],
  app: [...BELOW_FEATURES, "element", "share"],
};

const layerOf = (file) =>
  Object.keys(ALLOWED).find((layer) => new RegExp(`^${layer}\\b`).test(file));
const files = readdirSync("www", { recursive: true }).filter(
  (it) => it.endsWith(".ts") && layerOf(it),
);

function importsOf(file) {
  const lines = readFileSync(join("www", file), "utf8").matchAll(
    /^(?:im|ex)port (type )?[^;]*? from "(\.[^"]+)\.js"/gm,
  );
  return [...lines].map(([, isType, path]) => ({
    isType,
    target: join(dirname(file), `${path}.ts`),
  }));
}

test("each layer imports only those below it, and the core no feature", () => {
  assert.ok(files.length > 100);
  const upward = files.flatMap((file) =>
    importsOf(file)
      .filter(({ target }) => ![layerOf(file), ...ALLOWED[layerOf(file)]].includes(layerOf(target)))
      .map(({ target }) => `${file} imports ${target}`),
  );
  assert.deepEqual(upward, []);
});

test("no module needs itself in order to run", () => {
  const cleared = new Set();
  const visit = (file, path) => {
    assert.ok(!path.includes(file), [...path, file].join(" → "));
    if (cleared.has(file)) return;
    for (const { isType, target } of importsOf(file)) if (!isType) visit(target, [...path, file]);
    cleared.add(file);
  };
  for (const file of files) visit(file, []);
});
