// What history, noticing and the census cost.
import { raceQuickLife } from "./golly.js";
import { race, report, reportSpeed, rounded } from "./report.js";
import { soupText, warmUp } from "./soup.js";
import { longestTask } from "./tasks.js";

/** Under the second rule a soup never settles, so noticing never rests. */
const RUNS = [
  { side: 200, rule: "B3/S23", generations: 3000, runs: 15 },
  { side: 200, rule: "B34/S34", generations: 200_000, runs: 4 },
  { side: 2048, rule: "B3/S23", generations: 5000, runs: 4 },
  { side: 2048, rule: "B34/S34", generations: 3000, runs: 4 },
];

/**
 * Milliseconds for a run on the app's own board, with its history and noticing but no drawing,
 * or else on a bare `Universe`.
 * @type {(run: { side: number, rule: string, generations: number, bare: boolean }) => Promise<number>}
 */
async function timeRun({ side, rule, generations, bare }) {
  const life = document.querySelector("#game");
  const universe = bare ? new Vida.Universe(1, 1) : life.universe;
  universe.resize(side, side);
  universe.rule = rule;
  universe.randomize(30, 1);
  life.refresh();
  await new Promise((resolve) => setTimeout(resolve, 150));
  const start = performance.now();
  await (bare ? universe : life).step(generations);
  const elapsed = performance.now() - start;
  // Otherwise noticing would go on through the next measure.
  universe.clear();
  universe.free();
  life.refresh();
  return elapsed;
}

/** @type {() => Promise<number>} */
async function timeCensus() {
  const start = performance.now();
  if (!life.universe.census().length) throw new Error("The census is empty.");
  return performance.now() - start;
}

export default async function run(/** @type {import("./report.js").Open} */ open, site) {
  let page = await open();
  await page.goto(site.origin);
  await page.evaluate(async () => {
    const life = document.querySelector("#game");
    await life.ready;
    // Drawing has a suite of its own.
    const { state } = life[Symbol.for("vida.seam")];
    state.painters.length = 0;
  });
  for (const run of RUNS) {
    await warmUp(page, run);
    const timed = (bare) => () => page.evaluate(timeRun, { ...run, bare });
    const [ours, bare] = await race(run.runs, timed(false), timed(true));
    const times = `${rounded(ours)} ms against ${rounded(bare)} ms`;
    report(
      `History and noticing, ${run.side}², ${run.rule}`,
      100 * (1 - bare / ours),
      "%",
      { atMost: 15 },
      times,
    );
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
