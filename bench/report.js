/** @typedef {(body?: string) => Promise<import("@playwright/test").Page>} Open */
/** @typedef {{ atLeast?: number, atMost?: number }} Target */

/** @type {(value: number) => string} */
export const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @type {(name: string, value: number, unit: string, target?: Target, note?: string) => void} */
export function report(name, value, unit, { atLeast, atMost } = {}, note = "") {
  const bound = atLeast ?? atMost;
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const verdict =
    bound === undefined
      ? ""
      : `${met ? "ok" : "MISSED"} ${atLeast === undefined ? "≤" : "≥"} ${bound}`;
  const figure = (rounded(value) + unit).padStart(11);
  console.log(`  ${name.padEnd(50)}${figure}  ${verdict.padEnd(14)}${note}`.trimEnd());
}

/** @type {(name: string, ours: number, baseline: number, atLeast?: number) => void} */
export function reportSpeed(name, ours, baseline, atLeast) {
  const times = `${rounded(ours)} ms against ${rounded(baseline)} ms`;
  report(name, baseline / ours, "×", { atLeast }, times);
}

/**
 * The best time of each measure. They take turns, so that a busy spell slows them all alike.
 * @type {(runs: number, ...measures: (() => number | Promise<number>)[]) => Promise<number[]>}
 */
export async function race(runs, ...measures) {
  const best = measures.map(() => Infinity);
  for (let run = 0; run < runs; run++) {
    for (const [at, measure] of measures.entries()) best[at] = Math.min(best[at], await measure());
  }
  return best;
}

/** Headers that give `performance.now` its finest grain. */
export const ISOLATED = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};
