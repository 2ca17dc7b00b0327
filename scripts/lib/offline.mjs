// Stamps the page's scripts with their build, and writes the service worker, the manifest and its icons.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { PNG } from "pngjs";
import { BROWSERS } from "./scripts.mjs";

/** The app hands out vida.js. */
const STAMPED = ["page.css", "page.js", "app.js", "vida.js"];
const GLIDER = [".o.", "..o", "ooo"];

function icon(/** @type {number} */ side) {
  const png = new PNG({ width: side, height: side });
  const cellAt = (pixel) => (pixel / side - 0.23) / 0.19;
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [cellAt(at % side), cellAt(Math.floor(at / side))];
    const isAlive = x % 1 < 0.85 && y % 1 < 0.85 && GLIDER[Math.floor(y)]?.[Math.floor(x)] === "o";
    png.data.set(isAlive ? [255, 255, 255, 255] : [21, 128, 61, 255], 4 * at);
  }
  return PNG.sync.write(png);
}

/** @type {(folder: string) => Promise<string[]>} It gives the files that went into the worker. */
export async function writeOffline(folder) {
  const read = (name) => readFileSync(join(folder, name));
  const hash = (...names) => createHash("sha256").update(Buffer.concat(names.map(read)));
  const stamp = hash("index.html", ...STAMPED)
    .digest("hex")
    .slice(0, 12);
  const page = read("index.html")
    .toString()
    .replace(/"(page\.css|page\.js|app\.js)"/g, `"$1?v=${stamp}"`);
  writeFileSync(join(folder, "index.html"), page);

  const icons = [192, 512].map((side) => {
    writeFileSync(join(folder, `icon-${side}.png`), icon(side));
    return {
      src: `icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose: "any maskable",
    };
  });
  const manifest = {
    name: "Vida",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#f8f9f7",
    theme_color: "#15803d",
    icons,
  };
  writeFileSync(join(folder, "manifest.webmanifest"), JSON.stringify(manifest));

  // While a site is being replaced, a script of another build fails its integrity, and is not kept.
  const precached = [
    ...["./", "manifest.webmanifest", "icon-192.png"].map((url) => ({ url, revision: stamp })),
    ...STAMPED.map((name) => ({
      url: `${name}?v=${stamp}`,
      revision: null,
      integrity: `sha256-${hash(name).digest("base64")}`,
    })),
  ];
  const { metafile } = await build({
    entryPoints: ["www/offline/service-worker.ts"],
    outfile: join(folder, "service-worker.js"),
    define: { PRECACHED: JSON.stringify(precached), "process.env.NODE_ENV": '"production"' },
    bundle: true,
    minify: true,
    metafile: true,
    target: BROWSERS,
  });
  return Object.keys(metafile.inputs);
}
