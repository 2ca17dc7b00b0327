// The part of a board that a worksheet shows. All that decides its generations must be on the sheet.
import type { Edges } from "../../engine/types.js";
import type { Universe } from "../../engine/universe.js";

/** Beyond this, a cell is too small for a pencil. */
export const MAX_SIDE = 40;
/** A board this small is printed whole, and a pattern with this much room around it. */
const [SMALL_SIDE, MARGIN] = [12, 2];

/** What lies past a side of the grid: empty cells that stay so, nothing, or the opposite side. */
export type Beyond = "open" | "wall" | "joined";

/** The grid along one axis. On a torus it may run across the seam. */
export interface Span {
  first: number;
  length: number;
  before: Beyond;
  after: Beyond;
}

export interface Exercise {
  across: Span;
  down: Span;
  /** The live cells of each generation, from the grid's corner. */
  generations: [x: number, y: number][][];
}

/** Null if it does not fit. `range` is how far away a neighbour may lie. */
export function exerciseOf(universe: Universe, steps: number, range: number): Exercise | null {
  const { columns, rows, edges } = universe;
  const phases: Float64Array[] = [];
  const copy = universe.clone();
  try {
    for (; phases.length <= steps; copy.step()) {
      if (copy.population > MAX_SIDE ** 2) return null;
      phases.push(copy.liveCells());
    }
  } finally {
    copy.free();
  }
  const isSmall = Math.max(columns, rows) <= SMALL_SIDE;
  const [across, down] = [columns, rows].map((side, axis) => {
    const places = phases.flatMap((cells) => [...cells].filter((_, at) => at % 2 === axis));
    return spanOf(places, side, edges, isSmall ? side : MARGIN, range);
  });
  if (!across || !down) return null;
  const from = ({ first }: Span, side: number, at = 0) =>
    edges === "torus" ? (at - first + side) % side : at - first;
  const generations = phases.map((cells) =>
    Array.from({ length: cells.length / 2 }, (_, at): [number, number] => [
      from(across, columns, cells[2 * at]),
      from(down, rows, cells[2 * at + 1]),
    ]),
  );
  return { across, down, generations };
}

/** Around some places, with as much of the margin as fits. */
function spanOf(
  places: number[],
  side: number,
  edges: Edges,
  margin: number,
  range: number,
): Span | null {
  const [first, last] = endsOf(places, edges === "torus" ? side : Infinity);
  for (let room = edges === "infinite" ? MARGIN : margin; room >= 0; room--) {
    const reach = Math.max(room, range);
    const meetsItself = edges === "torus" && last - first + 1 + 2 * reach > side;
    const [isWalled, isEnded] = [first <= reach, side - 1 - last <= reach].map(
      (isNear) => isNear && edges === "fixed",
    );
    const [start, end] = [isWalled ? 0 : first - room, isEnded ? side : last + 1 + room];
    const span: Span = meetsItself
      ? { first: 0, length: side, before: "joined", after: "joined" }
      : {
          first: start,
          length: end - start,
          before: isWalled ? "wall" : "open",
          after: isEnded ? "wall" : "open",
        };
    if (span.length <= MAX_SIDE) return span;
  }
  return null;
}

/** The shortest stretch that holds them all. Round a ring, it may end past the ring's length. */
function endsOf(places: number[], ring: number): [first: number, last: number] {
  const sorted = [...new Set(places)].sort((one, other) => one - other);
  let [first, last] = [sorted[0] ?? 0, sorted.at(-1) ?? 0];
  sorted.forEach((place, at) => {
    const end = (sorted[at - 1] ?? Infinity) + ring;
    if (end - place < last - first) [first, last] = [place, end];
  });
  return [first, last];
}
