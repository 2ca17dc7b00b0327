// Turns what Trunk staged (the wasm and its glue) and www/ into the page's scripts.
import { createHash } from "node:crypto";
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { writeExamples } from "./examples.mjs";
import { writeManifest } from "./manifest.mjs";
import { writeTypes } from "./types.mjs";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this script: use scripts/build.");

const release = process.env.TRUNK_PROFILE === "release";
const BROWSERS = ["chrome105", "firefox113", "safari16.4"];
const BINDINGS = "target/bindings";

// Kept apart, so that a running server cannot slip its debug wasm into a release.
const bindings = release ? BINDINGS : join(BINDINGS, "debug");
mkdirSync(bindings, { recursive: true });
copyFileSync(join(staging, "vida-web.d.ts"), join(BINDINGS, "vida.d.ts"));
for (const ending of [".js", "_bg.wasm"]) {
  copyFileSync(join(staging, `vida-web${ending}`), join(bindings, `vida${ending}`));
}
for (const ending of [".js", ".d.ts", "_bg.wasm", "_bg.wasm.d.ts"]) {
  rmSync(join(staging, `vida-web${ending}`), { force: true });
}

// Base64 hides the wasm's repetitions from the server's gzip, so it is compressed first.
async function packWasm() {
  const wasm = readFileSync(join(bindings, "vida_bg.wasm"));
  if (!release) return gzipSync(wasm, { level: 1 });
  // Shrinking takes half a minute, and most edits leave the wasm as it was.
  const recipe = readFileSync("scripts/lib/shrink.mjs");
  const key = createHash("sha256")
    .update(wasm)
    .update(recipe)
    .update(readFileSync("package-lock.json"))
    .digest();
  const cache = join(bindings, "packed");
  const cached = existsSync(cache) ? readFileSync(cache) : Buffer.alloc(0);
  if (key.equals(cached.subarray(0, key.length))) return cached.subarray(key.length);
  const { shrink } = await import("./shrink.mjs");
  // Zopfli's gzip is a twentieth smaller than zlib's, and as quick to unpack.
  const { gzipAsync } = await import("@gfx/zopfli");
  const packed = Buffer.from(await gzipAsync(shrink(wasm), { numiterations: 5 }));
  writeFileSync(cache, Buffer.concat([key, packed]));
  return packed;
}
const packed = (await packWasm()).toString("base64");

/** @type {import("esbuild").Plugin} */
const assets = {
  name: "assets",
  setup(bundler) {
    bundler.onResolve({ filter: /^#wasm$/ }, () => ({ path: resolve(bindings, "vida.js") }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: "css", minify: release, target: BROWSERS };
      const { code } = await transform(readFileSync(path, "utf8"), options);
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/** @type {(entry: string, name: string, options: import("esbuild").BuildOptions) => Promise<import("esbuild").BuildResult>} */
const bundle = (entry, name, options) =>
  build({
    entryPoints: [entry],
    outfile: join(staging, name),
    bundle: true,
    minify: release,
    sourcemap: !release && "inline",
    target: BROWSERS,
    plugins: [assets],
    define: {
      PACKED_WASM: JSON.stringify(packed),
      OWN_SCRIPT: name === "vida.js" ? "vidaScript" : "null",
      // The glue would look for a wasm file beside itself only if it were not handed the bytes.
      "import.meta.url": '""',
    },
    ...options,
  });

// Rust's own panic code takes most of the ten frames that Chromium keeps.
const longStacks = release ? "" : "Error.stackTraceLimit = 100;";
// Chromium then compiles the script while it downloads, away from the main thread.
const eager = "//# allFunctionsCalledOnLoad\n";
const selfAware = {
  banner: { js: `${eager}(function vidaScript(){${longStacks}` },
  footer: { js: "})();" },
};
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
writeExamples(staging);
if (release) {
  writeTypes(staging);
  writeManifest(staging);
  cpSync("package", staging, { recursive: true });
}
