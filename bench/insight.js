// What history, noticing and the census cost.
import { readFileSync } from "node:fs";
import { raceQuickLife } from "./golly.js";
import { ISOLATED, report, reportSpeed, rounded } from "./report.js";
import { soupText, warmUp } from "./soup.js";
import { longestTask } from "./tasks.js";

/** Under the second rule a soup never settles, so noticing never rests. */
const RUNS = [
  { side: 200, rule: "B3/S23", generations: 2000, runs: 30 },
  { side: 200, rule: "B34/S34", generations: 100_000, runs: 15 },
  { side: 2048, rule: "B3/S23", generations: 5000, runs: 15 },
  { side: 2048, rule: "B34/S34", generations: 1500, runs: 15 },
];

/** @typedef {{ side: number, rule: string, generations: number }} Run */

/**
 * The time of the task behind Top speed, with its history, over that of a bare
 * `Universe.step` of as many generations.
 * @type {(run: Run) => number}
 */
function timeHistory({ side, rule, generations }) {
  const [{ game }, bare] = [core.state, new Vida.Universe(1, 1)];
  for (const universe of [life.universe, bare]) {
    universe.resize(side, side);
    universe.rule = rule;
    universe.randomize(30, 1);
  }
  // The page then sees a large soup, and stops counting it for a screen reader.
  life.refresh();
  let start = performance.now();
  const task = game.run({ topSpeed: [{ generations: 1, loop: null, from: 0 }, 1] });
  let spent = performance.now() - start;
  while (life.universe.generation < generations) {
    start = performance.now();
    // The other slices go to noticing, which is measured apart.
    if (game.work().ranForeground) spent += performance.now() - start;
  }
  task.cancel();
  start = performance.now();
  bare.step(life.universe.generation);
  const ratio = spent / (performance.now() - start);
  bare.free();
  life.universe.clear();
  return ratio;
}

/**
 * The share of two seconds at top speed that the real page spends on noticing.
 * @type {(run: Run) => Promise<number>}
 */
async function shareOfNoticing({ side, rule }) {
  const { state } = core;
  const { work } = Object.getPrototypeOf(state.game);
  let spent = 0;
  // With Explore closed, noticing is all that runs beside the game.
  state.game.work = () => {
    const start = performance.now();
    const slice = work.call(state.game);
    if (!slice.ranForeground) spent += performance.now() - start;
    return slice;
  };
  Object.assign(life.universe, { rule }).resize(side, side);
  life.universe.randomize(30, 1);
  state.preferences.bring({ topSpeed: true });
  life.refresh();
  life.play();
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const share = spent / 2000;
  life.pause();
  delete state.game.work;
  life.universe.clear();
  if (!share) throw new Error("Nothing was watched.");
  return share;
}

/** @type {() => Promise<number>} */
async function timeCensus() {
  const start = performance.now();
  if (!life.universe.census().length) throw new Error("The census is empty.");
  return performance.now() - start;
}

export default async function run(/** @type {import("./report.js").Open} */ open, site) {
  let page = await open();
  await page.goto(site.add("/app.html", readFileSync("dist/index.html"), ISOLATED));
  await page.evaluate(() => {
    window.life = document.querySelector("#game");
    window.core = life[Symbol.for("vida.core")];
    return life.ready;
  });
  for (const run of RUNS) {
    const noticing = await page.evaluate(shareOfNoticing, run);
    await warmUp(page, run);
    const ratios = [];
    while (ratios.length < run.runs) ratios.push(await page.evaluate(timeHistory, run));
    // A run ends with a slice, so runs differ in length and only their ratios compare.
    const history = 1 - 1 / ratios.sort((a, b) => a - b)[ratios.length >> 1];
    const note = `history ${rounded(100 * history)}%, noticing ${rounded(100 * noticing)}%`;
    const cost = 100 * (1 - (1 - history) * (1 - noticing));
    report(`History and noticing, ${run.side}², ${run.rule}`, cost, "%", { atMost: 15 }, note);
  }

  page = await open(
    '<game-of-life columns="2048" rows="2048" seed="1" controls="minimal"></game-of-life>',
  );
  const fresh = await page.evaluate(soupText, { side: 2048 });
  await page.evaluate(() => life.step(30_000));
  const [ours, golly] = await raceQuickLife(4, () => page.evaluate(timeCensus), fresh, 1000);
  reportSpeed("Census of a settled 2048², against 1,000 steps", ours, golly, 1);
  const longest = await longestTask(page, async () => {
    await page.evaluate(() => Object.assign(life, { census: true }));
    await page.getByRole("button", { name: /^Blinker/ }).waitFor();
  });
  report("Longest task in that census, on the page", longest, " ms", { atMost: 50 });
}
