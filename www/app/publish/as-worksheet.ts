// A sheet to print: the board, blank grids for its next generations, and the answers overleaf.
import type { Parts } from "../../element/parts.js";
import type { Laws } from "../../engine/game.js";
import { around, type Rect } from "../../engine/types.js";
import { PUBLISH } from "../../text/publish.js";
import { TEACHING } from "../../text/teaching.js";
import { button } from "../../ui/controls.js";
import { svg } from "../../ui/icons.js";
import { numberField } from "../../ui/number-field.js";
import { Ui } from "../../ui/ui.js";
import { wordsField } from "./as-challenge.js";
import type { Choices, Task } from "./choices.js";
import { padded } from "./framing.js";
import { Latest } from "./latest.js";

/** Beyond this, a cell is too small for a pencil. */
const MAX_SIDE = 40;
const MAX_GRIDS = 8;
/** A board this small is printed whole, and a pattern with this much room around it. */
const [SMALL_SIDE, MARGIN] = [12, 2];

interface Exercise {
  area: Rect;
  /** The x, y pairs of each generation. */
  generations: Float64Array[];
  /** Whether the area reaches an edge of the board. */
  meetsEdge: boolean;
}

const suitsPaper = ({ states, surface }: Laws) => states === 2 && surface === "plain";

/** Null if it does not fit. */
function exerciseOf({ state, engine }: Parts, grids: number): Exercise | null {
  const fits = (area: Rect) => Math.max(area.columns, area.rows) <= MAX_SIDE;
  const { columns, rows, edges } = state.summary;
  let covered = state.universe.bounds;
  if (!covered || !fits(covered) || !suitsPaper(state.game.laws)) return null;
  const copy = engine.Universe.parse(state.universe.format("rle"));
  const generations = [copy.liveCells()];
  while (generations.length <= grids && fits(covered)) {
    copy.step();
    covered = around(covered, copy.bounds ?? covered);
    generations.push(copy.liveCells());
  }
  copy.free();
  const room = padded(covered, MARGIN);
  const [right, bottom] = [room.x + room.columns, room.y + room.rows];
  const isInside = room.x >= 0 && room.y >= 0 && right <= columns && bottom <= rows;
  const meetsEdge = edges !== "infinite" && (!isInside || Math.max(columns, rows) <= SMALL_SIDE);
  const board = { x: 0, y: 0, columns, rows };
  const area = meetsEdge && fits(board) ? board : room;
  return fits(area) ? { area, generations, meetsEdge: area === board } : null;
}

function grid({ x, y, columns, rows }: Rect, cells: ArrayLike<number>): SVGElement {
  let [squares, lines] = ["", ""];
  for (let at = 0; at < cells.length; at += 2)
    squares += `M${(cells[at] ?? 0) - x} ${(cells[at + 1] ?? 0) - y}h1v1h-1z`;
  for (let column = 0; column <= columns; column++) lines += `M${column} 0v${rows}`;
  for (let row = 0; row <= rows; row++) lines += `M0 ${row}h${columns}`;
  return svg(
    "svg",
    { class: "grid", viewBox: `-.1 -.1 ${columns + 0.2} ${rows + 0.2}`, "aria-hidden": "true" },
    svg("path", { d: squares, fill: "#333", stroke: "none" }),
    svg("path", { d: lines, stroke: "#888", "stroke-width": 0.05 }),
  );
}

function figures(ui: Ui, { area, generations }: Exercise, isKey: boolean): HTMLElement {
  const drawn = generations.map((cells, generation) =>
    ui.h(
      "figure",
      {},
      grid(area, isKey || !generation ? cells : []),
      ui.h("figcaption", {}, ui.say(TEACHING.numbered, { generation })),
    ),
  );
  const isRoomy = area.columns > SMALL_SIDE + 4 || generations.length <= 4;
  return ui.h("div", { class: `grids ${isRoomy ? "roomy" : ""}` }, ...drawn);
}

/** The page prints this alone, for as long as it is there. */
function print({ state }: Parts, exercise: Exercise, { words }: Task): void {
  const ui = new Ui(state.ui.language);
  const { rule, edges } = state.summary;
  const notes = [
    ui.say(TEACHING.task),
    ui.say(rule === "B3/S23" ? TEACHING.life : TEACHING.rule, { rule }),
    exercise.meetsEdge ? ui.say(edges === "torus" ? TEACHING.wraps : TEACHING.walled) : "",
  ];
  const sheet = ui.h(
    "div",
    { id: "worksheet" },
    ui.h(
      "section",
      {},
      ui.h("p", { class: "pupil" }, TEACHING.pupil),
      ui.h("h2", {}, words || TEACHING.sheetTitle),
      ui.h("p", {}, notes.join(" ")),
      figures(ui, exercise, false),
    ),
    ui.h("section", {}, ui.h("h2", {}, TEACHING.key), figures(ui, exercise, true)),
  );
  document.querySelector("#worksheet")?.remove();
  document.body.prepend(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  window.print();
}

export function asWorksheet(parts: Parts, ui: Ui, { task }: Choices): Node[] {
  const { state } = parts;
  const exercise = new Latest(
    parts,
    ui,
    () => task.grids,
    async () => exerciseOf(parts, task.grids),
  );
  const problem = () => {
    if (exercise.value !== null) return "";
    if (!suitsPaper(state.game.laws)) return TEACHING.notOnPaper;
    return state.summary.population
      ? ui.say(TEACHING.tooLarge, { limit: MAX_SIDE })
      : TEACHING.blank;
  };
  const press = () =>
    state.act(async () => {
      const latest = await exercise.fresh();
      if (latest) print(parts, latest, task);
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
      (ui) => (exercise.value ? [figures(ui, exercise.value, false)] : []),
    ),
  ];
}
