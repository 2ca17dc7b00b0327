// Bundles a script of www/, with its styles and its engine inside.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, transform } from "esbuild";
import { parse } from "smol-toml";
import { BINDINGS, packWasm } from "./wasm.mjs";

export const BROWSERS = ["chrome105", "firefox113", "safari16.4"];

/** @type {(engine: string, options: import("esbuild").BuildOptions) => Promise<import("esbuild").BuildResult>} */
export async function bundle(engine, { plugins = [], define, ...options }) {
  const isShipped = engine !== BINDINGS.served;
  /** @type {import("esbuild").Plugin} */
  const assets = {
    name: "assets",
    setup(bundler) {
      bundler.onResolve({ filter: /^#wasm$/ }, () => ({ path: resolve(engine, "vida.js") }));
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const options = { loader: "css", minify: isShipped, target: BROWSERS };
        const { code } = await transform(readFileSync(path, "utf8"), options);
        return { contents: code.trim(), loader: "text" };
      });
      bundler.onLoad({ filter: /\.toml$/ }, ({ path }) => ({
        contents: JSON.stringify(parse(readFileSync(path, "utf8"))),
        loader: "json",
      }));
    },
  };
  return build({
    bundle: true,
    metafile: true,
    format: "iife",
    minify: isShipped,
    sourcemap: !isShipped && "inline",
    target: BROWSERS,
    plugins: [...plugins, assets],
    define: {
      PACKED_WASM: JSON.stringify(await packWasm(engine)),
      OWN_SCRIPT: "null",
      // The glue would look for a wasm file beside itself only if it were not handed the bytes.
      "import.meta.url": '""',
      ...define,
    },
    ...options,
  });
}
