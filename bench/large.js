// What the largest boards cost.
import { race, report, reportSpeed, rounded } from "./report.js";
import { timeSoup, warmUp } from "./soup.js";
import { longestTask } from "./tasks.js";

const SIDE = 16_384;

/** @type {(side: number) => number} */
function bitsACell(side) {
  const before = memory.buffer.byteLength;
  const universe = new Vida.Universe(side, side);
  universe.randomize(30, 1);
  universe.step(2);
  universe.free();
  return (8 * (memory.buffer.byteLength - before)) / side ** 2;
}

/** @type {(side: number) => number} */
function timeGlider(side) {
  const universe = Vida.Universe.parse(`x = 3, y = 3, rule = B3/S23:T${side}\nbo$2bo$3o!`);
  const start = performance.now();
  universe.step(20_000);
  if (universe.population !== 5) throw new Error("The glider broke.");
  const elapsed = performance.now() - start;
  universe.free();
  return elapsed / 20_000;
}

export default async function run(/** @type {import("./report.js").Open} */ open) {
  let page = await open();
  report("Memory for 16,384², a cell", await page.evaluate(bitsACell, SIDE), " bits", {
    atMost: 3,
  });

  await warmUp(page, { side: 2048 });
  const step = (side, generations) => async () =>
    (await page.evaluate(timeSoup, { side, generations })) / generations;
  const [glider, soup] = await race(2, () => page.evaluate(timeGlider, SIDE), step(SIDE, 20));
  reportSpeed("A glider on 16,384², against a soup there", glider, soup, 1000);

  // As many cells on each side, or the shorter run would find more quiet spells.
  const sixteenSmall = async () => {
    let sum = 0;
    for (let soup = 0; soup < 16; soup++) sum += await step(2048, 100)();
    return sum / 16;
  };
  const [small, large] = await race(4, sixteenSmall, step(8192, 100));
  const times = `${rounded(large)} ms against ${rounded(small)} ms a step`;
  report("Time a cell, 8192² against 2048²", large / 16 / small, "×", { atMost: 1.5 }, times);

  page = await open(`<game-of-life columns="${SIDE}" rows="${SIDE}" seed="1"></game-of-life>`);
  await page.getByRole("checkbox", { name: "Top speed" }).check();
  const longest = await longestTask(page, async () => {
    await page.getByRole("button", { name: "Start" }).click();
    await page.waitForTimeout(4000);
    await page.getByRole("button", { name: "Pause" }).click();
  });
  const reached = `${await page.evaluate(() => life.universe.generation)} generations in 4 s`;
  report("Longest task, 16,384² soup at top speed", longest, " ms", { atMost: 50 }, reached);
}
