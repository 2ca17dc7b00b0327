// The baseline: Golly's own command line, running natively.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { bestOf } from "./report.js";

/** @type {(name: string, content: string) => string} */
export function scratchFile(name, content) {
  mkdirSync("target/bench", { recursive: true });
  writeFileSync(`target/bench/${name}`, content);
  return `target/bench/${name}`;
}

/** @type {(file: string, generations: number, options: string[]) => number} */
export function timeRun(file, generations, options) {
  const steps = generations ? ["-m", `${generations}`, "-i", `${generations}`] : ["-m", "0"];
  const start = performance.now();
  execFileSync("bgolly", [...options, ...steps, file], { stdio: "ignore" });
  return performance.now() - start;
}

/**
 * Milliseconds of stepping: a run, less a run that only loads the file.
 * @type {(file: string, generations: number, options: string[], runs: number) => Promise<number>}
 */
export async function timeStepping(file, generations, options, runs) {
  const whole = await bestOf(runs, () => timeRun(file, generations, options));
  return whole - (await bestOf(runs, () => timeRun(file, 0, options)));
}

/**
 * QuickLife on a torus's soup, unbounded, which is its best case.
 * @type {(rle: string, generations: number, runs: number) => Promise<number>}
 */
export function timeQuickLife(rle, generations, runs) {
  const file = scratchFile("soup.rle", rle.replace(/:T\d+,\d+/, ""));
  return timeStepping(file, generations, ["-a", "QuickLife"], runs);
}
