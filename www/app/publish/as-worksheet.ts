// A sheet to print: the board, blank grids for its next generations, and the answers overleaf.
import type { Core } from "../../element/core/feature.js";
import type { RuleInfo } from "../../engine/game.js";
import { button } from "../../ui/controls.js";
import { svg } from "../../ui/icons.js";
import { numberField } from "../../ui/number-field.js";
import { Ui } from "../../ui/ui.js";
import { wordsField } from "./as-challenge.js";
import type { Choices, Task } from "./choices.js";
import { type Beyond, type Exercise, exerciseOf, MAX_SIDE } from "./exercise.js";
import { Latest } from "./latest.js";
import { TEACHING } from "./teaching-words.js";
import { PUBLISH } from "./words.js";

const MAX_GRIDS = 8;
/** Millimetres that the grids have on both A4 and Letter, and that each needs beside its cells. */
const [WIDTH, HEIGHT, GAP, CAPTION] = [180, 190, 5, 7];
/** So many grids always share a page. More do only if their cells get so many millimetres. */
const [GRIDS_A_PAGE, ROOMY_CELL] = [5, 4];

// Under B0 the cells shown are not those that the rule speaks of.
const suitsPaper = ({ states, surface, hasB0 }: RuleInfo) =>
  states === 2 && surface === "plain" && !hasB0;

function grid({ across, down }: Exercise, cells: [number, number][]): SVGElement {
  const [columns, rows] = [across.length, down.length];
  let lines = "";
  for (let column = 0; column <= columns; column++) lines += `M${column} 0v${rows}`;
  for (let row = 0; row <= rows; row++) lines += `M0 ${row}h${columns}`;
  const sides = (kind: Beyond) =>
    [
      across.before === kind && `M0 0v${rows}`,
      across.after === kind && `M${columns} 0v${rows}`,
      down.before === kind && `M0 0h${columns}`,
      down.after === kind && `M0 ${rows}h${columns}`,
    ]
      .filter(Boolean)
      .join("");
  const bold = { stroke: "#000", "stroke-width": 0.18 };
  return svg(
    "svg",
    { class: "grid", viewBox: `-.2 -.2 ${columns + 0.4} ${rows + 0.4}`, "aria-hidden": "true" },
    svg("path", {
      d: cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join(""),
      fill: "#444",
      stroke: "none",
    }),
    svg("path", { d: lines, stroke: "#888", "stroke-width": 0.05 }),
    svg("path", { class: "wall", d: sides("wall"), ...bold, "stroke-linecap": "square" }),
    svg("path", { class: "joined", d: sides("joined"), ...bold, "stroke-dasharray": ".5" }),
  );
}

/** How many grids side by side give the largest cells, and the millimetres of those. */
function layoutOf({ across, down }: Exercise, count: number): { abreast: number; cell: number } {
  const layouts = Array.from({ length: count }, (_, at) => {
    const [abreast, stacked] = [at + 1, Math.ceil(count / (at + 1))];
    const [width, height] = [WIDTH / abreast - GAP, HEIGHT / stacked - GAP - CAPTION];
    return { abreast, cell: Math.min(width / across.length, height / down.length) };
  });
  return layouts.reduce((best, layout) => (layout.cell > best.cell ? layout : best));
}

/** A page of grids each. */
function figures(ui: Ui, exercise: Exercise, isKey: boolean): HTMLElement[] {
  const drawn = exercise.generations.map((cells, generation) =>
    ui.h(
      "figure",
      {},
      grid(exercise, isKey || !generation ? cells : []),
      ui.h("figcaption", {}, ui.say(TEACHING.numbered, { generation })),
    ),
  );
  const isOnePage =
    drawn.length <= GRIDS_A_PAGE || layoutOf(exercise, drawn.length).cell >= ROOMY_CELL;
  const count = isOnePage ? drawn.length : Math.ceil(drawn.length / 2);
  const { abreast, cell } = layoutOf(exercise, count);
  return [drawn.slice(0, count), drawn.slice(count)]
    .filter((page) => page.length)
    .map((page) => {
      const grids = ui.h("div", { class: "grids" }, ...page);
      grids.style.setProperty("--abreast", String(abreast));
      grids.style.setProperty("--width", `${Math.min(cell, 12) * exercise.across.length}mm`);
      return grids;
    });
}

/** The page prints this alone, for as long as it is there. */
function print({ state }: Core, exercise: Exercise, { words }: Task): void {
  const ui = new Ui(state.ui.language);
  const { rule } = state.summary;
  const sides = [exercise.across, exercise.down].flatMap(({ before, after }) => [before, after]);
  const notes = [
    ui.say(TEACHING.task),
    ui.say(rule === "B3/S23" ? TEACHING.life : TEACHING.rule, { rule }),
    sides.includes("wall") ? ui.say(TEACHING.walled) : "",
    sides.includes("joined") ? ui.say(TEACHING.wraps) : "",
  ];
  const sheet = ui.h(
    "div",
    { id: "worksheet" },
    ui.h(
      "section",
      {},
      ui.h("p", { class: "pupil" }, TEACHING.pupil),
      ui.h("h2", { class: words.length > 80 ? "long" : "" }, words || TEACHING.sheetTitle),
      ui.h("p", {}, notes.join(" ")),
      ...figures(ui, exercise, false),
    ),
    ui.h("section", {}, ui.h("h2", {}, TEACHING.key), ...figures(ui, exercise, true)),
  );
  document.querySelector("#worksheet")?.remove();
  document.body.prepend(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  window.print();
}

export function asWorksheet(core: Core, ui: Ui, { task }: Choices): Node[] {
  const { state } = core;
  const exercise = new Latest(
    core,
    ui,
    () => task.grids,
    async () => {
      const { ruleInfo, summary, universe } = state.game;
      const canTry =
        suitsPaper(ruleInfo) && summary.population && summary.population <= MAX_SIDE ** 2;
      return canTry ? exerciseOf(universe, task.grids, ruleInfo.range) : null;
    },
  );
  const problem = () => {
    if (exercise.value !== null) return "";
    if (!suitsPaper(state.game.ruleInfo)) return TEACHING.notOnPaper;
    return state.summary.population
      ? ui.say(TEACHING.tooLarge, { limit: MAX_SIDE })
      : TEACHING.blank;
  };
  const press = () =>
    state.act(async () => {
      const latest = await exercise.fresh();
      if (latest) print(core, latest, task);
    });
  return [
    wordsField(ui, task),
    numberField(ui, {
      label: PUBLISH.generations,
      min: 1,
      max: MAX_GRIDS,
      sliderMax: 0,
      read: () => task.grids,
      write: (grids) => Object.assign(task, { grids }),
    }),
    button(
      ui,
      { class: "primary", "aria-disabled": () => exercise.value === null },
      press,
      TEACHING.print,
    ),
    ui.h("p", { class: "problem", "aria-live": "polite" }, problem),
    ui.fill(
      ui.h("div"),
      () => exercise.value,
      (ui) => (exercise.value ? figures(ui, exercise.value, false) : []),
    ),
  ];
}
