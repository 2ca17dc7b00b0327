// Where each mark is at a generation, and how marks are drawn, on screen and in pictures.
import type { Rect } from "../../engine/types.js";
import { AUTHOR } from "../../text/author.js";
import type { Appearance } from "../appearance.js";
import type { Stage } from "../stage.js";
import type { State } from "../state.js";
import type { Children } from "./children.js";
import { type Box, drawLabels } from "./labels.js";
import type { Mark } from "./read.js";

/** In CSS pixels. */
const [LINE, SMALLEST_BOX, ARROWHEAD] = [2, 8, 9];
const DESCRIBED = 20;

export function marksAt(state: State, marks: Mark[], generation: number): Mark[] {
  if (!state.loaded || !marks.length) return [];
  const { columns, rows, edges } = state.summary;
  return marks
    .filter(({ from, until }) => generation >= (from ?? 0) && generation <= until)
    .map((mark) => {
      if (!mark.moves) return mark;
      const { area, to, moves } = mark;
      const periods = (generation - (mark.from ?? state.firstGeneration)) / moves.period;
      const travelled = (start: number, step: number, side: number) => {
        const end = start + Math.round(periods * step);
        return (edges === "torus" ? ((end % side) + side) % side : end) - start;
      };
      const [dx, dy] = [travelled(area.x, moves.dx, columns), travelled(area.y, moves.dy, rows)];
      const moved = (cells: Rect) => ({ ...cells, x: cells.x + dx, y: cells.y + dy });
      return { ...mark, area: moved(area), to: to && moved(to) };
    });
}

export interface Sheet {
  context: CanvasRenderingContext2D;
  /** Its pixels to a CSS pixel. */
  ratio: number;
  locate(x: number, y: number): { left: number; top: number; size: number };
}

export function drawMarks(
  { context, ratio, locate }: Sheet,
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
    const shape = to ? arrow(box, boxOf(to), ratio) : outline(box, ratio, context.canvas);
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
    return { text: label, box, ink };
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

export function addMarks(
  state: State,
  stage: Stage,
  children: Children,
  appearance: Appearance,
): void {
  const now = () => marksAt(state, children.marks, state.summary.generation);
  stage.layer(
    "marks",
    () => children.marks.length,
    (context) => {
      const ratio = context.canvas.width / (stage.canvas.clientWidth || context.canvas.width);
      drawMarks({ context, ratio, locate: (x, y) => state.game.locate(x, y) }, now(), appearance);
    },
  );
  state.describers.push(() => {
    const labelled = now()
      .filter(({ label }) => label)
      .slice(0, DESCRIBED);
    return labelled
      .map(({ label, area, to }) => state.ui.say(AUTHOR.markAt, { label, ...(to ?? area) }))
      .join(" ");
  });
}
