// Packs a wasm module for a script to carry.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { arranged } from "./arrange.mjs";

/** The app's engine, and the lighter one of vida.js. A served build has one for both. */
export const BINDINGS = {
  app: "target/bindings/app",
  tag: "target/bindings/tag",
  served: "target/bindings/served",
};

/** Base64 hides the wasm's repetitions from the server's gzip, so it is compressed first. */
export async function packWasm(/** @type {string} */ folder) {
  const wasm = readFileSync(join(folder, "vida_bg.wasm"));
  if (folder === BINDINGS.served) return gzipSync(arranged(wasm), { level: 1 }).toString("base64");
  // Shrinking takes half a minute, and most edits leave the wasm as it was.
  const hash = createHash("sha256").update(wasm);
  for (const file of ["scripts/lib/shrink.mjs", "scripts/lib/arrange.mjs", "package-lock.json"])
    hash.update(readFileSync(file));
  const [key, cache] = [hash.digest("hex"), join(folder, "packed")];
  const [cachedKey, cached] = existsSync(cache) ? readFileSync(cache, "utf8").split(" ") : [];
  if (key === cachedKey) return cached;
  const { shrink } = await import("./shrink.mjs");
  // Zopfli's gzip is a twentieth smaller than zlib's, and as quick to unpack.
  const { gzipAsync } = await import("@gfx/zopfli");
  const packed = Buffer.from(
    await gzipAsync(arranged(shrink(wasm)), { numiterations: 5, blocksplittingmax: 0 }),
  ).toString("base64");
  writeFileSync(cache, `${key} ${packed}`);
  return packed;
}
