// The article's plot of what each density leaves. It is measured when it comes near the screen.
import type { Core, Feature } from "../../../element/core/feature.js";
import { CLASSIC } from "../../../element/core/preferences.js";
import type { Plan } from "../../../engine/experiment.js";
import type { Output, Task } from "../../../engine/tasks.js";
import type { Language } from "../../../text/language.js";
import { Ui } from "../../../ui/ui.js";
import { plot, spreadTables } from "./plot.js";
import { Results } from "./results.js";
import { EXPERIMENT } from "./words.js";

const PLAN: Plan = {
  columns: CLASSIC.columns,
  rows: CLASSIC.rows,
  rule: "B3/S23",
  edges: [CLASSIC.edges],
  densities: Array.from({ length: 16 }, (_, at) => 5 * (at + 1)),
  repeats: 30,
  generations: 500,
  seed: 1,
  symmetry: null,
  hasCensus: false,
  hasLifespan: false,
};
const [NARROWEST, WIDEST, HEIGHT] = [240, 660, 260];

export const densityPlot: Feature = { add };

function add({ loader, state }: Core): void {
  const figures = [...document.querySelectorAll<HTMLElement>("[data-densities]")];
  const results = new Results(PLAN, PLAN.rule);
  const output = (made: Output) => {
    if (made.type !== "trials") return;
    results.add(made.trials);
    figures.forEach(draw);
  };
  let experiment: Task | undefined;
  const measure = () => {
    if (state.loaded)
      experiment ??= state.game.start({ ask: { experiment: [PLAN, 0] } }, { output });
    return experiment;
  };
  const draw = (figure: HTMLElement) => {
    const ui = new Ui(() => figure.closest("article")?.lang as Language);
    figure
      .querySelector(".canvas")
      ?.replaceChildren(plot(ui, results, "population", width, HEIGHT).figure);
    if (results.runs.length < PLAN.repeats * PLAN.densities.length || figure.nextElementSibling)
      return;
    const summary = ui.h("summary", {}, EXPERIMENT.table);
    figure.after(
      ui.h("details", { class: "on-screen" }, summary, ...spreadTables(ui, results, "population")),
    );
  };
  const near = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    near.disconnect();
    loader.ready().then(measure);
  });
  let width = WIDEST;
  figures.forEach(draw);
  new ResizeObserver(() => {
    const before = width;
    width = Math.max(NARROWEST, Math.min(WIDEST, document.body.clientWidth - 32));
    // Drawing changes the page's height, which an observer may not do.
    if (width !== before) requestAnimationFrame(() => figures.forEach(draw));
  }).observe(document.body);
  for (const figure of figures) near.observe(figure);
  addEventListener("beforeprint", () => measure()?.finish());
}
