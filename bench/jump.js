// One long jump on the plane.
import { longestTask } from "./tasks.js";

/** @typedef {{ text: string, generations: number, population: number }} Jump */

/** @type {(jump: Jump) => number} */
function timeJump({ text, generations, population }) {
  const universe = Vida.Universe.parse(text);
  const start = performance.now();
  universe.step(generations);
  if (universe.population !== population) throw new Error("The population is wrong.");
  const elapsed = performance.now() - start;
  universe.free();
  return elapsed;
}

export const megabytes = (page) => page.evaluate(() => memory.buffer.byteLength / 2 ** 20);

/** A page that has made the jump once, with ways to time it whole and to make it in slices. */
export async function warmedFor(
  /** @type {import("./report.js").Open} */ open,
  /** @type {Jump} */ jump,
) {
  const page = await open("<game-of-life></game-of-life>");
  const time = () => page.evaluate(timeJump, jump);
  await time();
  await page.waitForTimeout(300);
  const longestSlice = async () => {
    await page.evaluate(async (text) => {
      life.pattern = text;
      await life.ready;
    }, jump.text);
    return longestTask(page, () =>
      page.evaluate((generations) => life.step(generations), jump.generations),
    );
  };
  return { page, time, longestSlice };
}
