// A search of 16 × 16 soups on the plane, against a script's loop, and on two cores against one.
import { experimentForm } from "./experiment-form.js";
import { race, report, reportSpeed, rounded } from "./report.js";

const [SOUPS, GENERATIONS] = [2000, 5000];

/** @type {(work: [soups: number, generations: number, hasCensus: boolean]) => number} */
function timeLoop([soups, generations, hasCensus]) {
  const universe = Object.assign(new Vida.Universe(16, 16), { edges: "infinite" });
  const start = performance.now();
  for (let seed = 1; seed <= soups; seed++) {
    universe.randomize(50, seed);
    universe.step(generations);
    if (hasCensus) universe.census();
  }
  universe.free();
  return performance.now() - start;
}

export default async function run(/** @type {import("./report.js").Open} */ open, site) {
  const board = "x = 16, y = 16, rule = B3/S23:T16,16\n!";
  const { page, form, time } = await experimentForm(open, site, {
    cores: 1,
    densities: [50],
    repeats: SOUPS,
    board,
  });
  await form.getByRole("checkbox", { name: "infinite" }).check();
  await form.getByRole("checkbox", { name: "toroidal" }).uncheck();
  const length = form.getByRole("spinbutton", { name: "Generations" });
  await length.fill(String(GENERATIONS));
  await length.blur();
  const loop = (hasCensus) => () => page.evaluate(timeLoop, [SOUPS, GENERATIONS, hasCensus]);
  const [one, two, looped, stepped] = await race(3, time, () => time(2), loop(true), loop(false));
  const rate = (ms) => `${rounded((1000 * SOUPS) / ms)} a second`;
  reportSpeed("An experiment on two cores, against one", two, one, 1.6);
  report(
    "Soups counted, against step and census",
    looped / one,
    "×",
    { atLeast: 3 },
    `${rate(one)} against ${rate(looped)}`,
  );
  report("  against their steps alone", stepped / one, "×", {}, rate(stepped));

  await form.getByRole("checkbox", { name: "Find when each run settles" }).check();
  const [settled] = await race(2, time);
  report(
    "  with their lifespans, against step and census",
    looped / settled,
    "×",
    {},
    rate(settled),
  );
}
