// A 30% soup on a torus, against QuickLife.
import { raceQuickLife } from "./golly.js";
import { reportSpeed } from "./report.js";
import { soupText, timeSoup, warmUp } from "./soup.js";

const SOUPS = [
  { side: 200, generations: 1000, rule: "B3/S23", runs: 40, atLeast: 3 },
  { side: 2048, generations: 200, rule: "B3/S23", runs: 7, atLeast: 6 },
  { side: 2048, generations: 5000, rule: "B3/S23", runs: 7, atLeast: 3 },
  { side: 2048, generations: 200, rule: "B36/S23", runs: 7, atLeast: 4 },
  { side: 2048, generations: 200, rule: "B3678/S34678", runs: 5 },
  { side: 2048, generations: 200, rule: "B3/S2-i34q", runs: 5, atLeast: 0.5 },
];

export default async function run(/** @type {import("./report.js").Open} */ open) {
  const page = await open();
  for (const soup of SOUPS) {
    const { side, generations, rule, runs, atLeast } = soup;
    await warmUp(page, soup);
    const text = await page.evaluate(soupText, soup);
    const time = () => page.evaluate(timeSoup, soup);
    const [ours, golly] = await raceQuickLife(runs, time, text, generations);
    reportSpeed(`${side}², ${generations} generations, ${rule}`, ours, golly, atLeast);
  }
}
