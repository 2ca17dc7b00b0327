// A 30% soup on a torus, against QuickLife.
import { raceQuickLife } from "./golly.js";
import { reportSpeed } from "./report.js";

const SOUPS = [
  { side: 200, generations: 1000, atLeast: 2 },
  { side: 2048, generations: 200 },
];

/** @type {(soup: { side: number, generations: number }) => number} */
function timeSoup({ side, generations }) {
  const universe = new Vida.Universe(side, side);
  universe.randomize(30, 1);
  const start = performance.now();
  universe.step(generations);
  if (!universe.population) throw new Error("The soup died.");
  const elapsed = performance.now() - start;
  universe.free();
  return elapsed;
}

/** @type {(soup: { side: number }) => string} */
function soupText({ side }) {
  const universe = new Vida.Universe(side, side);
  universe.randomize(30, 1);
  return universe.format("rle");
}

export default async function run(/** @type {import("./report.js").Open} */ open) {
  const page = await open();
  for (const soup of SOUPS) {
    const { side, generations, atLeast } = soup;
    const runs = side > 200 ? 5 : 30;
    // The optimising compiler replaces wasm code only between calls.
    await page.evaluate(timeSoup, { ...soup, generations: 200 });
    await page.waitForTimeout(300);
    const text = await page.evaluate(soupText, soup);
    const time = () => page.evaluate(timeSoup, soup);
    const [ours, golly] = await raceQuickLife(runs, time, text, generations);
    reportSpeed(`${side}², ${generations} generations`, ours, golly, atLeast);
  }
}
