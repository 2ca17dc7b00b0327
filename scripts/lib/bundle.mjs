// Turns what Trunk staged (the wasm and its glue) and www/ into the page's scripts.
import { copyFileSync, cpSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { writeExamples } from "./examples.mjs";
import { writeManifest } from "./manifest.mjs";
import { writeNotices } from "./notices.mjs";
import { writeOffline } from "./offline.mjs";
import { writePreview } from "./preview.mjs";
import { BROWSERS, bundle } from "./scripts.mjs";
import { writeTypes } from "./types.mjs";
import { BINDINGS } from "./wasm.mjs";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this script: use scripts/build.");

const release = process.env.TRUNK_PROFILE === "release";
// Kept apart, so that a running server cannot slip its debug wasm into a release.
const [app, tag] = release ? [BINDINGS.app, BINDINGS.tag] : [BINDINGS.served, BINDINGS.served];
mkdirSync(app, { recursive: true });
copyFileSync(join(staging, "vida-web.d.ts"), "target/bindings/vida.d.ts");
for (const ending of [".js", "_bg.wasm"]) {
  copyFileSync(join(staging, `vida-web${ending}`), join(app, `vida${ending}`));
}
for (const ending of [".js", ".d.ts", "_bg.wasm", "_bg.wasm.d.ts"]) {
  rmSync(join(staging, `vida-web${ending}`), { force: true });
}

// Rust's own panic code takes most of the ten frames that Chromium keeps.
const longStacks = release ? "" : "Error.stackTraceLimit = 100;";
// Chromium then compiles the script while it downloads, away from the main thread.
const eager =
  "//# allFunctionsCalledOnLoad\n/*! Vida, MIT. licenses.txt has the notices of what is inside. */\n";
const banner = { js: eager + longStacks };
const selfAware = {
  banner: { js: `${eager}(function vidaScript(){${longStacks}` },
  footer: { js: "})();" },
  define: { OWN_SCRIPT: "vidaScript" },
};
// It goes inside the app's script, since a page opened from a disk may start no worker from a file.
const worker = await bundle(app, {
  entryPoints: ["www/engine/experiment-worker.ts"],
  write: false,
  sourcemap: false,
});
const withWorker = {
  banner,
  define: { EXPERIMENT_WORKER: JSON.stringify(worker.outputFiles[0].text) },
};
const SCRIPTS = [
  ["vida.js", "www/classic.ts", tag, selfAware],
  // Node prints the line of an uncaught error, and a bundler minifies for itself.
  ["vida.mjs", "www/vida.ts", tag, { format: "esm", minify: false, lineLimit: 200 }],
  ["embed.js", "www/embed/embed.ts", tag, { banner }],
  ["app.js", "www/app/app.ts", app, withWorker],
  ["page.js", "www/page/page.ts", app],
];
const command = {
  format: "esm",
  platform: "node",
  minify: false,
  lineLimit: 200,
  target: "node20",
  banner: { js: "#!/usr/bin/env node" },
};
if (release) SCRIPTS.push(["cli.mjs", "www/command/main.ts", app, command]);
const inputs = [];
for (const [name, entry, engine, options] of SCRIPTS) {
  const { metafile } = await bundle(engine, {
    entryPoints: [entry],
    outfile: join(staging, name),
    ...options,
  });
  inputs.push(...Object.keys(metafile.inputs));
}
const styles = { entryPoints: ["www/page/index.css"], outfile: join(staging, "page.css") };
await build({ ...styles, bundle: true, minify: release, target: BROWSERS });
copyFileSync("www/embed/embed.html", join(staging, "embed.html"));
writeExamples(staging);
if (release) {
  writeTypes(staging);
  writePreview(staging);
  inputs.push(...(await writeOffline(staging)));
  writeManifest(staging);
  writeNotices(staging, inputs);
  cpSync("package", staging, { recursive: true });
}
