// What an experiment has found, and the way from any of its runs to the board.

import { census } from "../../../element/census/index.js";
import { CENSUS, titleOf } from "../../../element/census/words.js";
import type { Core } from "../../../element/core/feature.js";
import { thumbnail } from "../../../element/core/thumbnail.js";
import { TEXT } from "../../../element/core/words.js";
import { Universe } from "../../../engine/universe.js";
import type { Phrase } from "../../../text/language.js";
import { button } from "../../../ui/controls.js";
import { ICONS, icon, svg } from "../../../ui/icons.js";
import { slider } from "../../../ui/slider.js";
import { on, type Ui } from "../../../ui/ui.js";
import { saveCsv, withLetters } from "../../common/csv.js";
import { APP } from "../../common/words.js";
import { EXPLORE } from "../words.js";
import { legend, type Plot, plot, spreadTables } from "./plot.js";
import type { Conditions, Find, Results, Run } from "./results.js";
import { EXPERIMENT } from "./words.js";

const [WIDTH, HEIGHT] = [310, 230];
const [RAREST, MAX_LISTED] = [4, 100];

/** `runs` says how many of them to show. */
export function report(core: Core, ui: Ui, results: Results, runs: () => number): Node[] {
  const { columns, rows, rule, generations } = results.conditions;
  const chosen = ui.observe({ index: 0 });
  const run = () => results.runs[chosen.index] as Run;
  const open = (opened: Run, species?: string) => {
    chosen.index = results.runs.indexOf(opened);
    openRun(core, results.conditions, opened, species);
  };
  const refill = (container: HTMLElement, build: (ui: Ui) => Node[]) =>
    ui.fill(container, () => `${runs()} ${ui.language()}`, build);
  const folded = (title: Phrase, build: (ui: Ui) => Node[]) =>
    ui.h(
      "details",
      {},
      ui.h("summary", {}, title),
      refill(ui.h("div", { class: "section" }), build),
    );

  let drawn: Plot;
  const figure = refill(ui.h("div", { class: "clickable" }), (ui) => {
    drawn = plot(ui, results, WIDTH, HEIGHT);
    const ring = drawn.figure.appendChild(svg("circle", { r: 5 }));
    ui.watch(run, (it) => ring.setAttribute("transform", `translate(${drawn.place(it)})`));
    return [drawn.figure];
  });
  on(figure, "click", (event) => {
    const nearest = drawn.runAt(event);
    if (nearest) open(nearest);
  });

  const told = () => {
    const { edges, seed, lifespan, ...numbers } = run();
    const edge = ui.say(TEXT[edges]);
    const trial = ui.say(EXPERIMENT.trial, { ...numbers, seed: String(seed), edge });
    if (!results.conditions.hasLifespan) return trial;
    const fate = lifespan === null ? EXPERIMENT.unsettled : EXPERIMENT.settled;
    return `${trial}. ${ui.say(fate, { generation: lifespan ?? generations })}`;
  };
  const picker = slider(
    ui,
    { min: 0, max: () => runs() - 1, "aria-label": EXPERIMENT.chosen, "aria-valuetext": told },
    { read: () => chosen.index, slide: (index) => Object.assign(chosen, { index }) },
  );
  const hasFinds = () => runs() && results.finds.length > 0;
  return [
    ui.h("p", { class: "conditions" }, () =>
      ui.say(EXPERIMENT.conditions, { runs: runs(), columns, rows, rule, generations }),
    ),
    figure,
    ui.h("p", { class: "row spread hint" }, ...legend(ui, results)),
    ui.h("p", { class: "hint" }, EXPERIMENT.legend, " ", EXPERIMENT.clickHint),
    picker,
    ui.h("p", {}, told),
    ui.h(
      "div",
      { class: "row fill" },
      button(ui, {}, () => open(run()), EXPERIMENT.open),
      button(ui, {}, () => saveRuns(ui, results), icon(ICONS.download), EXPLORE.csv),
    ),
    folded(EXPERIMENT.table, (ui) => spreadTables(ui, results)),
    ui.h(
      "div",
      { class: "section", hidden: () => !hasFinds() },
      ui.h("h2", {}, EXPERIMENT.rarest),
      ui.h("p", { class: "hint" }, EXPERIMENT.rarestHint),
      refill(ui.h("div", { class: "census" }), (ui) => [rarest(ui, results.finds, open)]),
      folded(EXPERIMENT.census, (ui) => totals(ui, results.finds)),
    ),
  ];
}

/** It opens as a new board, at its last generation, with its whole past on the timeline. */
function openRun(core: Core, conditions: Conditions, run: Run, species?: string): void {
  const { state, playback } = core;
  const { columns, rows, ruleText: rule, generations } = conditions;
  state.act(async (game) => {
    const soup = Object.assign(new Universe(columns, rows), { rule, edges: run.edges });
    soup.randomize(run.density, run.seed);
    playback.pause();
    const recipe = { percent: run.density, seed: run.seed };
    game.open(soup, { reopen: { columns, rows, view: null, follow: false, soup: recipe } });
    state.preferences.bring({ density: run.density });
    await playback.goTo(generations);
    playback.announceGeneration();
    Object.assign(core.use(census) ?? {}, { chosen: species ?? null });
  });
}

function rarest(ui: Ui, finds: Find[], open: (run: Run, species: string) => void): HTMLElement {
  const pictured = finds
    .filter(({ row }) => row.hasCells)
    .slice(-RAREST)
    .reverse();
  const items = pictured.map(({ row, count, first }) =>
    button(
      ui,
      {},
      () => open(first, row.species.code),
      thumbnail(Universe.parse(row.species.code)),
      ui.h(
        "span",
        {},
        titleOf(ui, row),
        ui.h("small", {}, row.species.name ? "" : row.species.code),
      ),
      ui.h("b", {}, ui.number(count)),
    ),
  );
  return ui.h(
    "ul",
    { "aria-label": EXPERIMENT.rarest },
    ...items.map((item) => ui.h("li", {}, item)),
  );
}

function totals(ui: Ui, finds: Find[]): Node[] {
  const rows = finds.slice(0, MAX_LISTED).map(({ row, count }) => {
    const code = row.species.name || row.kind === "active" ? "" : ` (${row.species.code})`;
    return ui.h(
      "tr",
      {},
      ui.h("th", { scope: "row" }, titleOf(ui, row) + code),
      ui.h("td", {}, ui.number(count)),
    );
  });
  const save = () =>
    saveCsv(ui.say(EXPERIMENT.censusFile), [
      [ui.say(EXPERIMENT.object), "apgcode", ui.say(EXPERIMENT.count)],
      ...finds.map(({ row, count }) => [titleOf(ui, row), row.species.code, count]),
    ]);
  const heads = [EXPERIMENT.object, EXPERIMENT.count].map((name) =>
    ui.h("th", { scope: "col" }, name),
  );
  const unlisted = finds.length - rows.length;
  return [
    ui.h(
      "table",
      { class: "numbers named" },
      ui.h("thead", {}, ui.h("tr", {}, ...heads)),
      ui.h("tbody", {}, ...rows),
    ),
    ui.h("p", { class: "hint" }, unlisted ? ui.say(CENSUS.more, { count: unlisted }) : ""),
    button(ui, {}, save, icon(ICONS.download), EXPERIMENT.censusCsv),
  ];
}

function saveRuns(ui: Ui, { runs, conditions }: Results): void {
  const { columns, rows, rule, generations } = conditions;
  const heads = [EXPERIMENT.density, TEXT.edge, APP.seed, TEXT.population];
  const ifAsked = <Field>(field: Field) => (conditions.hasLifespan ? [field] : []);
  const shared = [TEXT.generation, TEXT.columns, TEXT.rows, APP.rule];
  saveCsv(ui.say(EXPERIMENT.runsFile), [
    [...heads, ...shared, ...ifAsked(EXPERIMENT.lifespan)].map((head) => ui.say(head)),
    ...runs.map((it) => [
      it.density,
      ui.say(TEXT[it.edges]),
      it.seed,
      it.population,
      generations,
      columns,
      rows,
      withLetters(rule),
      ...ifAsked(it.lifespan ?? ""),
    ]),
  ]);
}
