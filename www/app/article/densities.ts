// The article's plot of what each density leaves. It is measured when it comes near the screen.
import type { Parts } from "../../element/parts.js";
import { EXPERIMENT } from "../../text/experiment.js";
import type { Language } from "../../text/language.js";
import { Ui } from "../../ui/ui.js";
import { plot, spreadTables } from "../explore/experiment/plot.js";
import { Results } from "../explore/experiment/results.js";

const [COLUMNS, ROWS, GENERATIONS, REPEATS] = [60, 40, 500, 30];
const DENSITIES = Array.from({ length: 16 }, (_, at) => 5 * (at + 1));
const [WIDEST, HEIGHT] = [660, 260];

export function addDensityPlot({ engine, loader, state }: Parts): void {
  const figures = [...document.querySelectorAll<HTMLElement>("[data-densities]")];
  const conditions = {
    columns: COLUMNS,
    rows: ROWS,
    hasLifespan: false,
    generations: GENERATIONS,
    rule: "B3/S23",
    ruleText: "B3/S23",
  };
  const results = new Results({ ...conditions, edges: ["torus"], densities: DENSITIES });
  let seed = 0;
  const measure = (repeats: number) => {
    const universe = new engine.Universe(COLUMNS, ROWS);
    for (const last = Math.min(REPEATS, seed + repeats); seed < last; ) {
      seed++;
      for (const density of DENSITIES) {
        universe.randomize(density, seed);
        universe.step(GENERATIONS);
        results.add({
          edges: "torus",
          density,
          seed,
          population: universe.population,
          lifespan: null,
          census: [],
        });
      }
    }
    universe.free();
    figures.forEach(draw);
  };
  const draw = (figure: HTMLElement) => {
    const ui = new Ui(() => figure.closest("article")?.lang as Language);
    const width = Math.min(WIDEST, document.body.clientWidth - 32);
    figure.querySelector(".canvas")?.replaceChildren(plot(ui, results, width, HEIGHT).figure);
    if (seed < REPEATS || figure.nextElementSibling) return;
    const summary = ui.h("summary", {}, EXPERIMENT.table);
    figure.after(ui.h("details", { class: "on-screen" }, summary, ...spreadTables(ui, results)));
  };
  const fillIn = () => {
    measure(1);
    if (seed < REPEATS) requestAnimationFrame(fillIn);
  };
  const near = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    near.disconnect();
    loader.ready().then(() => state.loaded && fillIn());
  });
  for (const figure of figures) near.observe(figure);
  addEventListener("beforeprint", () => state.loaded && measure(REPEATS));
}
