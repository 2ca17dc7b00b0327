import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** Golly's own patterns, read where they are installed. */
export function collectionFile(path) {
  const file = join(process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns", path);
  if (!existsSync(file)) throw new Error(`${file} is missing: set GOLLY_PATTERNS.`);
  return file;
}

/** A file's text, and after it that of its rule, if that is among Golly's own. */
export function withRuleFile(file) {
  const bytes = readFileSync(file);
  const text = (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString("latin1");
  const name = text.match(/^(?:#R |x.*rule *= *)([\w+-]+)/m)?.[1];
  const rule = join(collectionFile("../Rules"), `${name}.rule`);
  const isNeeded = existsSync(rule) && !/@RULE/.test(text) && !/History|Super|^Life$/.test(name);
  return isNeeded ? `${text}\n${readFileSync(rule, "latin1")}` : text;
}
