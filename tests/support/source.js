// The page's TypeScript in Node, over the wasm that ships, for what needs no browser.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { buildSync } from "esbuild";

/** All the exports of some modules of www/, as one. Each call has an engine of its own. */
export function importSource(...modules) {
  const [packed] = readFileSync("dist/app.js", "utf8").match(/[\w+/=]{10000,}/);
  const [{ text, hash }] = buildSync({
    stdin: {
      contents: modules.map((it) => `export * from "./${it}";`).join(""),
      resolveDir: "www",
    },
    bundle: true,
    write: false,
    format: "esm",
    alias: { "#wasm": "./target/bindings/app/vida.js" },
    define: { PACKED_WASM: JSON.stringify(packed) },
  }).outputFiles;
  const file = resolve("target/sources", `${Buffer.from(hash).toString("hex")}.mjs`);
  mkdirSync("target/sources", { recursive: true });
  writeFileSync(file, text);
  return import(file);
}
