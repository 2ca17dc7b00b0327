// What an experiment costs beyond its steps.
import { availableParallelism } from "node:os";
import { experimentForm } from "./experiment-form.js";
import { race, report, rounded } from "./report.js";
import { longestTask } from "./tasks.js";

const [DENSITIES, REPEATS] = [[10, 20, 30, 40, 50, 60, 70, 80, 25, 35], 50];

/** @type {(plan: [number[], number]) => number} */
function timeBareSteps([densities, repeats]) {
  const [universe, start] = [new Vida.Universe(60, 40), performance.now()];
  for (let seed = 1; seed <= repeats; seed++) {
    for (const density of densities) {
      universe.randomize(density, seed);
      universe.step(500);
    }
  }
  universe.free();
  return performance.now() - start;
}

export default async function run(/** @type {import("./report.js").Open} */ open, site) {
  const {
    page,
    form,
    time: experiment,
  } = await experimentForm(open, site, {
    cores: availableParallelism(),
    densities: DENSITIES,
    repeats: REPEATS,
  });
  const census = form.getByRole("checkbox", { name: "Count the objects too" });
  await census.uncheck();
  const [ours, alone, bare] = await race(
    7,
    experiment,
    () => experiment(1),
    () => page.evaluate(timeBareSteps, [DENSITIES, REPEATS]),
  );
  const times = `${rounded(ours)} ms against ${rounded(bare)} ms`;
  report("500 runs of 60×40 to 500, over bare steps", ours / bare, "×", { atMost: 1.5 }, times);
  report("  on one core", alone / bare, "×");
  report("Longest task in them", await longestTask(page, experiment), " ms", { atMost: 50 });
  await census.check();
  report("Longest task, with their census", await longestTask(page, experiment), " ms", {
    atMost: 50,
  });
}
