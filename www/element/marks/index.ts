// An author's boxes, arrows and labels, on screen and in pictures.

import type { Rect } from "../../engine/types.js";
import { around, numbersOf, overlap, padded } from "../../engine/types.js";
import type { Phrases } from "../../text/language.js";
import type { Appearance } from "../core/appearance.js";
import { Children } from "../core/children.js";
import type { Core, Feature } from "../core/feature.js";
import type { Surface } from "../core/picture.js";
import { type Box, drawLabels } from "./labels.js";
import type { Mark } from "./mark.js";
import { marksAt, readMark } from "./mark.js";

const MARKS = {
  markAt: ["“{label}” at column {x}, row {y}.", "«{label}» en la columna {x}, fila {y}."],
  outside: [
    "The mark with area=“{area}” lies outside the board of {columns} × {rows}.",
    "La marca con area=«{area}» queda fuera del tablero de {columns} × {rows}.",
  ],
} as const satisfies Phrases;

/** In CSS pixels. */
const [LINE, SMALLEST_BOX, ARROWHEAD] = [2, 8, 9];
/** What a picture leaves for a label: beside its mark, and above and below. */
const [ROOM_ACROSS, ROOM_DOWN] = [50, 44];
const DESCRIBED = 20;

function drawMarks(
  { context, ratio, locate }: Surface,
  marks: Mark[],
  appearance: Appearance,
): void {
  const boxOf = ({ x, y, columns, rows }: Rect): Box => {
    const { left, top, size } = locate(x, y);
    const [width, height] = [columns, rows].map((cells) =>
      Math.max(SMALLEST_BOX * ratio, cells * size),
    ) as [number, number];
    return {
      x: left + (columns * size - width) / 2,
      y: top + (rows * size - height) / 2,
      width,
      height,
    };
  };
  const { mark: usual, dead } = appearance.trailColours;
  const labels = marks.map(({ label, area, to, colour }) => {
    const [box, ink] = [boxOf(area), colour ? appearance.resolve(colour) : usual];
    const target = to && boxOf(to);
    const shape = target ? arrow(box, target, ratio) : outline(box, ratio, context.canvas);
    // A rim of the board's own colour keeps it apart from any cell.
    for (const [strokeStyle, width] of [
      [dead, LINE + 2],
      [ink, LINE],
    ] as const) {
      Object.assign(context, {
        strokeStyle,
        lineWidth: width * ratio,
        lineJoin: "round",
        lineCap: "round",
      });
      context.stroke(shape);
    }
    return { text: label, box, target, ink };
  });
  drawLabels(context, labels, ratio, appearance.dark);
}

function outline({ x, y, width, height }: Box, ratio: number, canvas: HTMLCanvasElement): Path2D {
  // A path loses its precision far off the canvas.
  const near = (at: number, side: number) => Math.min(side + 100, Math.max(-100, Math.round(at)));
  const [left, top] = [near(x - ratio, canvas.width), near(y - ratio, canvas.height)];
  const path = new Path2D();
  path.rect(
    left,
    top,
    near(x + width + ratio, canvas.width) - left,
    near(y + height + ratio, canvas.height) - top,
  );
  return path;
}

/** From the rim of one box to the middle of another. */
function arrow(from: Box, to: Box, ratio: number): Path2D {
  const [x, y] = [to.x + to.width / 2, to.y + to.height / 2];
  const [dx, dy] = [from.x + from.width / 2 - x, from.y + from.height / 2 - y];
  const inside = Math.min(0.5, from.width / 2 / Math.abs(dx), from.height / 2 / Math.abs(dy));
  const path = new Path2D();
  path.moveTo(x + dx * (1 - inside), y + dy * (1 - inside));
  path.lineTo(x, y);
  for (const angle of [-0.5, 0.5].map((spread) => Math.atan2(dy, dx) + spread)) {
    path.moveTo(x, y);
    path.lineTo(x + ARROWHEAD * ratio * Math.cos(angle), y + ARROWHEAD * ratio * Math.sin(angle));
  }
  return path;
}

function add({ state, stage, appearance, pictures, loader }: Core): void {
  const children = new Children(state, "life-mark", readMark);
  /** The first generation of each scene. */
  const origins = new Map<number, number>();
  state.listeners.push(() => {
    const { scene, runStart } = state.game.status;
    if (!origins.has(scene)) origins.set(scene, runStart);
  });
  const at = (generation = state.summary.generation) =>
    state.status
      ? marksAt(children.latest, state.summary, generation, origins.get(state.status.scene) ?? 0)
      : [];

  const draw = (context: CanvasRenderingContext2D) => {
    const ratio = context.canvas.width / (stage.canvas.clientWidth || context.canvas.width);
    drawMarks({ context, ratio, locate: (x, y) => state.game.locate(x, y) }, at(), appearance);
  };
  // A mark that does not move is the same object at every generation.
  stage.layer(
    "marks",
    () => children.all.length,
    draw,
    () => [appearance.revision, ...at()],
  );
  pictures.overlays.push({
    isEmpty: () => !children.latest.length,
    draw: (surface, generation) =>
      children.latest.length && drawMarks(surface, at(generation), appearance),
    extent(cellSize) {
      const [across, down] = [Math.ceil(ROOM_ACROSS / cellSize), Math.ceil(ROOM_DOWN / cellSize)];
      const seen = at().flatMap(({ area, to, label }) => {
        const whole = around(area, to ?? area);
        if (!overlap(whole, state.game.status.visible)) return [];
        return [around(padded(whole, 1), label ? padded(area, across, down) : area)];
      });
      return seen.length ? seen.reduce(around) : null;
    },
  });
  state.describers.push(() =>
    at()
      .filter(({ label }) => label)
      .slice(0, DESCRIBED)
      .map(({ label, area, to }) => state.ui.say(MARKS.markAt, { label, ...(to ?? area) }))
      .join(" "),
  );

  const isOff = ({ area }: Mark) => !state.isPlane && !overlap(area, state.game.status.outline);
  loader.listeners.push((isChanged) => {
    const stray = (isChanged("pattern") || isChanged("src")) && children.latest.find(isOff);
    if (stray)
      state.warnAuthor(() =>
        state.ui.say(MARKS.outside, { ...state.summary, area: numbersOf(stray.area).join(" ") }),
      );
  });
}

export const marks: Feature = {
  elements: { "life-mark": () => class extends HTMLElement {} },
  add,
};
