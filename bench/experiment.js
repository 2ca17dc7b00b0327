// What an experiment costs beyond its steps.
import { readFileSync } from "node:fs";
import { ISOLATED, race, report, rounded } from "./report.js";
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

/**
 * From the press of the real button until the page says that it is done.
 * @type {(button: HTMLElement) => Promise<number>}
 */
function timeExperiment(button) {
  const [status, start] = [button.getRootNode().querySelector("[role=status]"), performance.now()];
  return new Promise((resolve) => {
    const hear = () =>
      status.textContent.startsWith("500 runs") && resolve(performance.now() - start);
    new MutationObserver(hear).observe(status, { subtree: true, characterData: true });
    button.click();
  });
}

export default async function run(/** @type {import("./report.js").Open} */ open, site) {
  const page = await open();
  await page.goto(site.add("/app.html", readFileSync("dist/index.html"), ISOLATED));
  const app = page.locator("#game");
  await app.getByRole("button", { name: "Pause", exact: true }).click();
  await app.getByRole("tab", { name: "Explore" }).click();
  await app.getByText("Experiment", { exact: true }).click();
  await app.getByRole("textbox", { name: "Densities" }).fill(DENSITIES.join(" "));
  await app.getByRole("spinbutton", { name: "Repeats" }).fill(String(REPEATS));
  const census = app.getByRole("checkbox", { name: "Count the objects too" });
  await census.uncheck();
  const experiment = () =>
    app.getByRole("button", { name: "Run the experiment" }).evaluate(timeExperiment);
  const [ours, bare] = await race(7, experiment, () =>
    page.evaluate(timeBareSteps, [DENSITIES, REPEATS]),
  );
  const times = `${rounded(ours)} ms against ${rounded(bare)} ms`;
  report("500 runs of 60×40 to 500, over bare steps", ours / bare, "×", { atMost: 1.5 }, times);
  report("Longest task in them", await longestTask(page, experiment), " ms", { atMost: 50 });
  await census.check();
  report("Longest task, with their census", await longestTask(page, experiment), " ms", {
    atMost: 50,
  });
}
