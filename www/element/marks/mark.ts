// What a <life-mark> says, and where it is at a generation.

import type { Summary } from "../../engine/game.js";
import type { Rect } from "../../engine/types.js";
import {
  AREA_FORM,
  areaIn,
  attribute,
  refuse,
  type Tag,
  textOf,
  wholes,
} from "../core/children.js";

export interface Mark {
  label: string;
  area: Rect;
  /** The cell that an arrow points to, in place of a box. */
  to: Rect | null;
  /** The generations at which it shows, inclusive. */
  from: number | null;
  until: number;
  moves: { dx: number; dy: number; period: number } | null;
  colour: string | null;
}

export function readMark(element: Tag): Mark {
  const span = attribute(element, "generations", "from to", (text) => {
    const [from = -1, until = Infinity, ...rest] = wholes(text);
    return from >= 0 && until >= from && !rest.length ? { from, until } : null;
  });
  return {
    label: textOf(element),
    area: attribute(element, "area", AREA_FORM, areaIn) ?? refuse(element, "area", AREA_FORM),
    to: attribute(element, "to", "x y", (text) =>
      wholes(text).length === 2 ? areaIn(text) : null,
    ),
    from: span?.from ?? null,
    until: span?.until ?? Infinity,
    moves: attribute(element, "moves", "dx dy period", (text) => {
      const [dx = 0, dy = 0, period = 0, ...rest] = wholes(text);
      return period > 0 && !rest.length ? { dx, dy, period } : null;
    }),
    colour: attribute(element, "color", "#c026d3", (text) =>
      (globalThis.CSS?.supports("color", text) ?? true) ? text : null,
    ),
  };
}

/** `origin` is the generation from which it moves, unless it names its own. */
export function marksAt(
  marks: Mark[],
  { columns, rows, edges }: Summary,
  generation: number,
  origin: number,
): Mark[] {
  return marks
    .filter(({ from, until }) => generation >= (from ?? 0) && generation <= until)
    .map((mark) => {
      if (!mark.moves) return mark;
      const { area, to, moves } = mark;
      const periods = (generation - (mark.from ?? origin)) / moves.period;
      const travelled = (start: number, step: number, side: number) => {
        const end = start + Math.round(periods * step);
        return (edges === "torus" ? ((end % side) + side) % side : end) - start;
      };
      const [dx, dy] = [travelled(area.x, moves.dx, columns), travelled(area.y, moves.dy, rows)];
      const moved = (cells: Rect) => ({ ...cells, x: cells.x + dx, y: cells.y + dy });
      return { ...mark, area: moved(area), to: to && moved(to) };
    });
}
