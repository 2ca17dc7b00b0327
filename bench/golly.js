// The baseline: Golly's own command line, running natively.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { race } from "./report.js";

/** @type {(name: string, content: string) => string} */
export function scratchFile(name, content) {
  mkdirSync("target/bench", { recursive: true });
  writeFileSync(`target/bench/${name}`, content);
  return `target/bench/${name}`;
}

/** @type {(file: string, generations: number, options: string[], stride?: number) => number} */
export function timeRun(file, generations, options, stride = generations) {
  const steps = generations ? ["-m", `${generations}`, "-i", `${stride}`] : ["-m", "0"];
  const start = performance.now();
  execFileSync("bgolly", [...options, ...steps, file], { stdio: "ignore" });
  return performance.now() - start;
}

/**
 * Our best time, and bgolly's for stepping: a run, less a run that only loads the file.
 * @type {(runs: number, ours: () => Promise<number>, file: string, generations: number, options: string[], stride?: number) => Promise<number[]>}
 */
export async function raceGolly(runs, ours, file, generations, options, stride) {
  const timed = (count) => () => timeRun(file, count, options, stride);
  const [time, whole, loading] = await race(runs, ours, timed(generations), timed(0));
  return [time, whole - loading];
}

/**
 * QuickLife gets a torus's soup unbounded, which is its best case.
 * @type {(runs: number, ours: () => Promise<number>, rle: string, generations: number) => Promise<number[]>}
 */
export function raceQuickLife(runs, ours, rle, generations) {
  const file = scratchFile("soup.rle", rle.replace(/:T\d+,\d+/, ""));
  return raceGolly(runs, ours, file, generations, ["-a", "QuickLife"]);
}
