// What an experiment has found, and the way from any of its runs to the board.

import { census } from "../../../element/census/index.js";
import type { Core } from "../../../element/core/feature.js";
import { TEXT } from "../../../element/core/words.js";
import { Universe } from "../../../engine/universe.js";
import type { Phrase } from "../../../text/language.js";
import { button, radioGroup } from "../../../ui/controls.js";
import { ICONS, icon, svg } from "../../../ui/icons.js";
import { slider } from "../../../ui/slider.js";
import { on, type Ui } from "../../../ui/ui.js";
import { SYMMETRY } from "../../common/symmetry.js";
import { EXPLORE } from "../words.js";
import { histogram, histogramTable } from "./lifespans.js";
import { rarest, totals } from "./objects.js";
import { legend, type Plot, plot, spreadTables } from "./plot.js";
import type { Measure, Results, Run } from "./results.js";
import { saveRuns } from "./runs-file.js";
import { EXPERIMENT } from "./words.js";

const [WIDTH, HEIGHT] = [310, 230];
const MAX_STILL_GOING = 5;
const MEASURES = { lifespan: EXPERIMENT.byLifespan, population: EXPERIMENT.byPopulation };

/** `runs` says how many of them to show. */
export function report(core: Core, ui: Ui, results: Results, runs: () => number): Node[] {
  const { columns, rows, generations, hasLifespan, symmetry } = results.plan;
  const chosen = ui.observe<{ index: number; measure: Measure }>({
    index: 0,
    measure: hasLifespan ? "lifespan" : "population",
  });
  const run = (index = chosen.index) => results.runs[index] as Run;
  const open = (index: number, species?: string) => {
    chosen.index = index;
    openRun(core, results, run(), species);
  };
  const refill = (container: HTMLElement, build: (ui: Ui) => Node[], key = () => `${runs()}`) =>
    ui.fill(container, () => `${key()} ${ui.language()} ${chosen.measure}`, build);
  const folded = (title: Phrase, build: (ui: Ui) => Node[]) =>
    ui.h(
      "details",
      {},
      ui.h("summary", {}, title),
      refill(ui.h("div", { class: "section" }), build),
    );

  let drawn: Plot;
  const figure = refill(ui.h("div", { class: "clickable" }), (ui) => {
    drawn = plot(ui, results, chosen.measure, WIDTH, HEIGHT);
    const ring = drawn.figure.appendChild(svg("circle", { r: 5 }));
    ui.watch(run, (it) => ring.setAttribute("transform", `translate(${drawn.place(it)})`));
    return [drawn.figure];
  });
  on(figure, "click", (event) => {
    const nearest = drawn.runAt(event);
    if (nearest !== undefined) open(nearest);
  });

  const named = ({ edges, seed, density }: Run) =>
    ui.say(EXPERIMENT.trial, { density, seed: String(seed), edge: ui.say(TEXT[edges]) });
  const told = () => {
    const { lifespan, population } = run();
    const trial = `${named(run())}: ${ui.say(EXPERIMENT.cells, { population })}`;
    if (!hasLifespan) return trial;
    const fate = lifespan === null ? EXPERIMENT.unsettled : EXPERIMENT.settled;
    return `${trial}. ${ui.say(fate, { generation: lifespan ?? generations })}`;
  };
  const picker = slider(
    ui,
    { min: 0, max: () => runs() - 1, "aria-label": EXPERIMENT.chosen, "aria-valuetext": told },
    { read: () => chosen.index, slide: (index) => Object.assign(chosen, { index }) },
  );
  const items = (ui: Ui, indices: number[]) =>
    indices.map((index) => {
      const { lifespan } = run(index);
      const length =
        lifespan === null ? ui.say(EXPERIMENT.over, { generations }) : ui.number(lifespan);
      return ui.h(
        "li",
        {},
        button(
          ui,
          {},
          () => open(index),
          ui.h("span", {}, named(run(index))),
          " ",
          ui.h("b", {}, length),
        ),
      );
    });
  const list = (title: Phrase, indices: () => number[]) =>
    ui.h(
      "div",
      { class: "section", hidden: () => !(runs() && indices().length) },
      ui.h("h2", {}, title),
      ui.h(
        "div",
        { class: "census longest" },
        refill(
          ui.h("ul", { "aria-label": title }),
          (ui) => items(ui, indices()),
          () => `${runs() && indices()}`,
        ),
      ),
    );
  const lifespans = () => [
    ui.h("h2", {}, EXPERIMENT.distribution),
    refill(ui.h("div", {}), (ui) => [histogram(ui, results, [WIDTH, 0.75 * HEIGHT])]),
    ui.h("p", { class: "hint" }, () =>
      runs() && results.unsettled.length
        ? ui.say(EXPERIMENT.leftOut, { runs: results.unsettled.length, generations })
        : "",
    ),
    list(EXPERIMENT.stillGoing, () => results.unsettled.slice(0, MAX_STILL_GOING)),
    list(EXPERIMENT.longest, () => results.longest),
  ];
  const rarestKey = () => `${runs() && results.finds.slice(-8).map((it) => [it.index, it.count])}`;
  return [
    ui.h("p", { class: "conditions" }, () => {
      const conditions = ui.say(EXPERIMENT.conditions, {
        runs: runs(),
        columns,
        rows,
        rule: results.rule,
        generations,
      });
      return symmetry ? `${conditions}. ${ui.say(SYMMETRY[symmetry])}` : conditions;
    }),
    ...(hasLifespan
      ? [
          radioGroup<Measure>(
            ui,
            EXPERIMENT.measure,
            MEASURES,
            () => chosen.measure,
            (measure) => Object.assign(chosen, { measure }),
          ),
        ]
      : []),
    figure,
    ui.h("p", { class: "row spread hint" }, ...legend(ui, results)),
    ui.h("p", { class: "hint" }, EXPERIMENT.legend, " ", EXPERIMENT.clickHint),
    picker,
    ui.h("p", {}, told),
    ui.h(
      "div",
      { class: "row fill" },
      button(ui, {}, () => open(chosen.index), EXPERIMENT.open),
      button(ui, {}, () => saveRuns(ui, results), icon(ICONS.download), EXPLORE.csv),
    ),
    ...(hasLifespan ? lifespans() : []),
    folded(EXPERIMENT.table, (ui) => [
      ...spreadTables(ui, results, chosen.measure),
      ...(hasLifespan ? [histogramTable(ui, results)] : []),
    ]),
    ui.h(
      "div",
      { class: "section", hidden: () => !(runs() && results.species.length) },
      ui.h("h2", {}, EXPERIMENT.rarest),
      ui.h("p", { class: "hint" }, EXPERIMENT.rarestHint),
      refill(
        ui.h("div", { class: "census" }),
        (ui) => [rarest(ui, results.finds, open)],
        rarestKey,
      ),
      folded(EXPERIMENT.census, (ui) => totals(ui, results.finds)),
    ),
  ];
}

/** It opens as a new board: at its start, or at its end to show an object that it left. */
function openRun(core: Core, { plan }: Results, run: Run, species?: string): void {
  const [{ state, playback }, { columns, rows, rule }] = [core, plan];
  const recipe = { percent: run.density, seed: run.seed, symmetry: plan.symmetry ?? undefined };
  state.act(async (game) => {
    const soup = Object.assign(new Universe(columns, rows), { rule, edges: run.edges });
    soup.randomize(recipe.percent, recipe.seed, recipe.symmetry);
    playback.pause();
    game.open(soup, { reopen: { columns, rows, view: null, follow: false, soup: recipe } });
    state.preferences.bring({ density: run.density, symmetry: recipe.symmetry });
    if (species) await playback.goTo(plan.generations);
    playback.announceGeneration();
    if (species) core.use(census)?.show(species);
    else Object.assign(core.use(census) ?? {}, { chosen: null });
  });
}
