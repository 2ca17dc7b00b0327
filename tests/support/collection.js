import { existsSync } from "node:fs";
import { join } from "node:path";

/** Golly's own patterns, read where they are installed. */
export function collectionFile(path) {
  const file = join(process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns", path);
  if (!existsSync(file)) throw new Error(`${file} is missing: set GOLLY_PATTERNS.`);
  return file;
}
