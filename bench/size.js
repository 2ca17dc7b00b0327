// The weight of vida.js, and what it is spent on.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { shrink } from "../scripts/lib/shrink.mjs";
import { report, rounded } from "./report.js";
import { functionSizes } from "./wasm-functions.js";

/** As its build 1384 is served, gzipped. */
const LIFEVIEWER_KB = 358;

/** A function goes to the first part that its name matches. */
const PARTS = [
  ["text and tables", /^data$/],
  ["gzip and checksums", /miniz_oxide|flate2|crc32fast|adler/],
  ["serde", /serde|tsify/],
  ["encodings and numbers as text", /\b(yore|itoa)\b/],
  ["bindings", /^(raw|__wb)|wasm_bindgen|js_sys|web_sys|vida_web::wasm::/],
  ["board", /vida::engine::board::/],
  ["HashLife", /vida::engine::hashlife::/],
  ["the general engine", /vida::engine::states::/],
  ["the plane, its tiles and the kernel", /vida::engine::/],
  ["formats", /vida::format::/],
  ["rules", /vida::rule::/],
  ["analysis", /vida::analysis::/],
  ["game", /vida_web::game::/],
  ["universe", /vida::universe::/],
  ["base, cells and topology", /vida::/],
  ["standard library and small crates", /./],
];

/** @type {(text: string) => number} */
const gzipped = (text) => gzipSync(text, { level: 9 }).length / 1000;

export default function run() {
  const script = readFileSync("dist/vida.js", "utf8");
  const weight = gzipped(script);
  report(
    "vida.js, gzipped",
    weight,
    " KB",
    { atMost: 320 },
    `${rounded(weight / LIFEVIEWER_KB)} of LifeViewer`,
  );
  const element = gzipped(script.replace(/[\w+/]{10000,}/, ""));
  report("  the element: script, styles, both languages", element, " KB");
  report("  the wasm, shared out by unpacked size", weight - element, " KB");

  const named = shrink(readFileSync("target/bindings/tag/vida_bg.wasm"), { keepNames: true });
  const sizes = new Map();
  let total = 0;
  for (const { name, bytes } of functionSizes(Buffer.from(named))) {
    const [part] = PARTS.find(([, pattern]) => pattern.test(name || "?"));
    sizes.set(part, (sizes.get(part) ?? 0) + bytes);
    total += bytes;
  }
  for (const [part, bytes] of [...sizes].sort(([, a], [, b]) => b - a)) {
    report(`    ${part}`, ((weight - element) * bytes) / total, " KB");
  }
  report(
    "app.js, gzipped, which a post never loads",
    gzipped(readFileSync("dist/app.js", "utf8")),
    " KB",
  );
}
