// Writes the custom-elements manifest, by which editors complete the tags, from the manual's tables.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const TAGS = {
  "game-of-life": "GameOfLifeElement",
  "life-mark": "LifeMark",
  "life-cue": "LifeCue",
  "life-value": "LifeValue",
  "life-chart": "LifeChart",
  "life-quiz": "LifeQuizElement",
};

/** @type {(folder: string) => void} */
export function writeManifest(folder) {
  const sections = readFileSync("docs/api.md", "utf8").split(/^## /m);
  const declarations = Object.entries(TAGS).map(([tagName, name]) => {
    const section = sections.find((text) => text.startsWith(tagName));
    const rows = section
      .match(/^\| Attribute.*\n.*\n((?:\|.*\n)+)/m)[1]
      .trim()
      .split("\n");
    const attributes = rows.flatMap((row) => {
      const [, names, description] = row.split("|").map((cell) => cell.trim());
      return names.match(/[a-z-]+/g).map((name) => ({ name, description }));
    });
    return { kind: "class", name, customElement: true, tagName, attributes };
  });
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  const modules = [{ kind: "javascript-module", path: "dist/vida.mjs", declarations, exports }];
  writeFileSync(
    join(folder, "custom-elements.json"),
    JSON.stringify({ schemaVersion: "2.1.0", modules }),
  );
}
