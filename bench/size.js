import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { report, rounded } from "./report.js";

/** As its build 1384 is served, gzipped. */
const LIFEVIEWER_KB = 358;

export default function run() {
  const weight = gzipSync(readFileSync("dist/vida.js"), { level: 9 }).length / 1000;
  const share = `${rounded(weight / LIFEVIEWER_KB)} of LifeViewer`;
  report("vida.js, gzipped", weight, " KB", { atMost: 120 }, share);
}
