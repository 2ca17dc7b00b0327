// Rules that tell arrangements apart, from nearly Life to far from it, against QuickLife.
import { raceQuickLife } from "./golly.js";
import { report, reportSpeed } from "./report.js";
import { soupText, timeSoup, warmUp } from "./soup.js";

const RULES = [
  "B3/S2-i34q",
  "B2ce3aiy4w/S1e2-k3-nq5r",
  "B2i34cj6a8/S2-i3-a4ceit6in",
  "B2-ak3ce4aikqr5jn/S1c2ace3-jqy4ekntw5ai",
  "B2-a/S12",
];

export default async function run(/** @type {import("./report.js").Open} */ open) {
  const page = await open();
  let product = 1;
  for (const rule of RULES) {
    const soup = { side: 1024, generations: 200, rule };
    await warmUp(page, soup);
    const text = await page.evaluate(soupText, soup);
    const time = () => page.evaluate(timeSoup, soup);
    const [ours, golly] = await raceQuickLife(5, time, text, soup.generations);
    reportSpeed(rule, ours, golly, 0.5);
    product *= golly / ours;
  }
  report("Geometric mean", product ** (1 / RULES.length), "×", { atLeast: 0.8 });
}
