// Turns what Trunk staged (the wasm and its glue) and www/ into the scripts of dist/.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { shrink } from "./shrink.mjs";
import { writeTypes } from "./types.mjs";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this script: use scripts/build.");

const BINDINGS = "target/bindings";
const BROWSERS = ["chrome103", "firefox113", "safari16.4"];

mkdirSync(BINDINGS, { recursive: true });
for (const name of ["vida.js", "vida.d.ts", "vida_bg.wasm"]) {
  copyFileSync(join(staging, name), join(BINDINGS, name));
  rmSync(join(staging, name));
}
rmSync(join(staging, "vida_bg.wasm.d.ts"), { force: true });

// Base64 hides the wasm's repetitions from the server's gzip, so it is compressed first.
const wasm = gzipSync(shrink(readFileSync(join(BINDINGS, "vida_bg.wasm"))), { level: 9 });

/** @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: "css", minify: true, target: BROWSERS };
      const { code } = await transform(readFileSync(path, "utf8"), options);
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/** @type {(entry: string, name: string, options: import("esbuild").BuildOptions) => Promise<unknown>} */
const bundle = (entry, name, options) =>
  build({
    entryPoints: [entry],
    outfile: join(staging, name),
    bundle: true,
    minify: true,
    target: BROWSERS,
    plugins: [stylesAsText],
    define: {
      PACKED_WASM: JSON.stringify(wasm.toString("base64")),
      OWN_SCRIPT: name === "vida.js" ? "vidaScript" : "null",
      // The glue would look for a wasm file beside itself only if it were not handed the bytes.
      "import.meta.url": '""',
    },
    ...options,
  });

const selfAware = { banner: { js: "(function vidaScript(){" }, footer: { js: "})();" } };
const [embed] = await Promise.all([
  bundle("www/embed/embed.ts", "embed.js", { format: "iife", write: false }),
  bundle("www/classic.ts", "vida.js", { format: "iife", ...selfAware }),
  // Node prints the line of an uncaught error, and a bundler minifies for itself.
  bundle("www/vida.ts", "vida.mjs", { format: "esm", minify: false, lineLimit: 200 }),
  bundle("www/app/app.ts", "app.js", { format: "iife" }),
]);
const page = readFileSync("www/embed/embed.html", "utf8");
writeFileSync(
  join(staging, "embed.html"),
  page.replace("/* embed.ts */", () => embed.outputFiles[0].text),
);
writeTypes(staging);
