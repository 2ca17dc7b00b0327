import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { buildSync } from "esbuild";

async function load(path) {
  const [bundle] = buildSync({
    entryPoints: [path],
    bundle: true,
    write: false,
    format: "esm",
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
}

const blanks = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();

test("every phrase has the same blanks in both languages", () => {
  const sources = readdirSync("www", { recursive: true }).filter((file) => file.endsWith(".ts"));
  const pair = /\[\s*"((?:[^"\\]|\\.)*)",\s*"((?:[^"\\]|\\.)*)",?\s*\]/g;
  const phrases = sources.flatMap((file) =>
    [...readFileSync(`www/${file}`, "utf8").matchAll(pair)].map((found) => found.slice(1)),
  );
  assert.ok(phrases.length > 500);
  for (const [english, spanish] of phrases) {
    assert.ok(english && spanish);
    assert.deepEqual(blanks(spanish), blanks(english), english);
  }
});

test("every error of the engine has a Spanish sentence with all its details", async () => {
  const { explainError } = await load("www/text/errors.ts");
  const source = readFileSync("src/base/error/reason.rs", "utf8");
  const causes = [...source.matchAll(/"([a-z0-9-]+)",\s+"(.+)";/g)];
  assert.equal(causes.length, source.match(/^ {4}[A-Z]\w+( \{.*\})?: /gm).length);
  for (const [, reason, message] of causes) {
    const details = Object.fromEntries(blanks(message).map((name) => [name, `<${name}>`]));
    const spanish = explainError("es", { message, details: { reason, ...details } });
    assert.notEqual(spanish, message, reason);
    for (const value of Object.values(details)) assert.ok(spanish.includes(value), reason);
  }
});
