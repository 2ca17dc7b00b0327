// Keys that tell, to someone who cannot see the board, what is where.

import type { Rect } from "../../engine/types.js";
import type { Phrases } from "../../text/language.js";
import type { Feature } from "../core/feature.js";
import { announceCursor } from "../core/keyboard.js";
import type { State } from "../core/state.js";
import { nameOfState } from "../core/states.js";
import { SURFACE_NAMES, TEXT } from "../core/words.js";

const SURVEY = {
  keys: [
    "I describes the board, N goes to the next live cell, and L reads the row.",
    "I describe el tablero, N va a la siguiente célula viva y L lee la fila.",
  ],
  size: [
    "{columns} columns by {rows} rows, counted from 0.",
    "{columns} columnas por {rows} filas, contadas desde 0.",
  ],
  plane: ["A plane with no edge.", "Un plano sin bordes."],
  edge: ["Edge: {edge}.", "Borde: {edge}."],
  spread: [
    "Cells lie in columns {x} to {right}, and rows {y} to {bottom}.",
    "Hay células en las columnas {x} a {right} y en las filas {y} a {bottom}.",
  ],
  row: [
    "Row {y}: {count|column|columns} {places}.",
    "Fila {y}: {count|columna|columnas} {places}.",
  ],
  emptyRow: ["Row {y} is empty.", "La fila {y} está vacía."],
  run: ["{first} to {last}", "{first} a {last}"],
  more: ["and {count} more", "y {count} más"],
  none: ["No live cells.", "No hay células vivas."],
  tooMany: ["There are too many cells to list.", "Hay demasiadas células para enumerarlas."],
} as const satisfies Phrases;

/** Live cells: in a board that is read out whole, and in one that is searched. Then runs in a row. */
const [MAX_READ, MAX_SEARCHED, MAX_RUNS] = [60, 1_000_000, 30];

type Cell = [x: number, y: number];

/** By row and then column. Null if there are too many. */
function liveCells({ summary, universe }: State): Cell[] | null {
  if (summary.population > MAX_SEARCHED) return null;
  const pairs = universe.liveCells();
  return Array.from({ length: pairs.length / 2 }, (_, at) => [
    pairs[2 * at] ?? 0,
    pairs[2 * at + 1] ?? 0,
  ]);
}

function tellRow({ ui, universe, game: { ruleInfo } }: State, cells: Cell[], y: number): string {
  const runs: { first: number; last: number; state: number }[] = [];
  const columns = cells.filter((cell) => cell[1] === y).map(([x]) => x);
  for (const x of columns) {
    const [run, state] = [runs.at(-1), universe.getState(x, y)];
    if (run?.last === x - 1 && run.state === state) run.last = x;
    else runs.push({ first: x, last: x, state });
  }
  const places = runs.slice(0, MAX_RUNS).map((run) => {
    const place = run.first < run.last ? ui.say(SURVEY.run, run) : ui.number(run.first);
    return ruleInfo.states > 2 ? `${place} (${nameOfState(ui, ruleInfo, run.state)})` : place;
  });
  if (runs.length > MAX_RUNS) places.push(ui.say(SURVEY.more, { count: runs.length - MAX_RUNS }));
  return ui.say(runs.length ? SURVEY.row : SURVEY.emptyRow, {
    y,
    count: columns.length,
    places: places.join("; "),
  });
}

function tellBoard(state: State): string {
  const { ui, summary, game, universe } = state;
  const [{ surface }, { bounds }] = [game.ruleInfo, universe];
  const edge = ui.say(surface === "plain" ? TEXT[summary.edges] : SURFACE_NAMES[surface]);
  const cells = summary.population <= MAX_READ ? liveCells(state) : null;
  const rows = cells && [...new Set(cells.map(([, y]) => y))].map((y) => tellRow(state, cells, y));
  const spread =
    bounds &&
    ui.say(SURVEY.spread, {
      ...bounds,
      right: bounds.x + bounds.columns - 1,
      bottom: bounds.y + bounds.rows - 1,
    });
  return [
    ...(state.isPlane
      ? [ui.say(SURVEY.plane)]
      : [ui.say(SURVEY.size, { ...summary }), ui.say(SURVEY.edge, { edge })]),
    `${ui.say(TEXT.counters, { ...summary })}.`,
    ...(rows ?? [spread]),
  ].join(" ");
}

export const survey: Feature = {
  add({ state, keys }) {
    /** With the live cells, and the cursor, which it shows if it did not. */
    const withCells = (use: (cells: Cell[], cursor: Rect) => void) => {
      state.look({ moveCursor: [0, 0] });
      const [cells, { cursor }] = [liveCells(state), state.game.status];
      if (cells && cursor) use(cells, cursor);
      else state.announce(state.ui.say(SURVEY.tooMany));
    };
    const goToNext = ({ shiftKey }: KeyboardEvent) =>
      withCells((cells, { x, y }) => {
        const way = shiftKey ? -1 : 1;
        if (shiftKey) cells.reverse();
        const next = cells.find(([column, row]) => way * (row - y || column - x) > 0) ?? cells[0];
        if (!next) return state.announce(state.ui.say(SURVEY.none));
        state.look({ moveCursor: [next[0] - x, next[1] - y] });
        announceCursor(state);
      });
    keys.bind({
      i: () => state.announce(tellBoard(state)),
      l: () => withCells((cells, { y }) => state.announce(tellRow(state, cells, y))),
      n: goToNext,
    });
    state.describers.push(() => state.ui.say(SURVEY.keys));
  },
};
