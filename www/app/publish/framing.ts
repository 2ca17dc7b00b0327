// Which cells are published: what a picture covers, and what a link or a tag opens on.

import type { Core } from "../../element/core/feature.js";
import type { State } from "../../element/core/state.js";
import { around, overlap, padded, type Rect } from "../../engine/types.js";
import { annotationsOf } from "../../share/annotations.js";
import type { Framing } from "../../share/scene.js";

export type Subject = "view" | "selection" | "everything";

/** Cells of room around a pattern on the plane. */
const [PICTURE_MARGIN, SNIPPET_MARGIN] = [2, 3];
/** Up to so many cells are tried out, to see whether they fly off. */
const MAX_TRIED = 2000;

function covers(outer: Rect, inner: Rect): boolean {
  const both = around(outer, inner);
  return both.columns === outer.columns && both.rows === outer.rows;
}

function whole({ summary: { columns, rows }, isPlane, universe }: State): Rect {
  return (isPlane && universe.bounds) || { x: 0, y: 0, columns, rows };
}

export function isAllInView(core: Core): boolean {
  return covers(viewOnScreen(core), whole(core.state));
}

/** The frame that was asked for, widened to all the cells and marks that the screen shows beside it. */
export function viewOnScreen({ state, pictures }: Core): Rect {
  const [{ framedView, visible }, { bounds }] = [state.game.status, state.universe];
  const seen = bounds && overlap(bounds, visible);
  const all = pictures.around(
    seen && !covers(framedView, seen) ? around(framedView, padded(seen, 1)) : framedView,
    state.game.locate(0, 0).size / devicePixelRatio,
  );
  return around(framedView, overlap(all, wholeCellsOf(visible, state)) ?? framedView);
}

/** Without those that the canvas cuts through. */
function wholeCellsOf({ x, y, columns, rows }: Rect, { game }: State): Rect {
  const { left, top } = game.locate(x, y);
  const [dx, dy] = [Number(left < 0), Number(top < 0)];
  return { x: x + dx, y: y + dy, columns: columns - dx - 1, rows: rows - dy - 1 };
}

/** Null stands for all that a film comes to cover. */
export function areaOf(core: Core, subject: Subject, isFilm: boolean): Rect | null {
  const { state, pictures } = core;
  const { selection } = state.game.status;
  if (subject === "view") return viewOnScreen(core);
  if (subject === "selection" && selection) return selection;
  return isFilm || !state.isPlane ? null : pictures.around(padded(whole(state), PICTURE_MARGIN));
}

/** What a tag or an iframe opens on. */
export async function framingOf(core: Core): Promise<Framing> {
  return (await tightView(core)) ?? seenFraming(core);
}

export function seenFraming(core: Core): Framing {
  return { view: viewOf(core), follow: core.state.game.status.following };
}

/** The area that the author sees, or null where that is simply the board. */
function viewOf(core: Core): Rect | null {
  const { state } = core;
  return state.game.status.chosenView || state.isPlane || !isAllInView(core)
    ? viewOnScreen(core)
    : null;
}

/** For a tag: a small pattern that nobody has framed is framed tightly, and followed if it flies. */
async function tightView(core: Core): Promise<Framing | null> {
  const { state } = core;
  const { population } = state.summary;
  if (
    !state.isPlane ||
    state.game.status.chosenView ||
    state.game.status.following ||
    !population ||
    population > MAX_TRIED
  )
    return null;
  if (!isAllInView(core) || annotationsOf(state.game).marks.length) return null;
  const frame = viewOnScreen(core);
  const { room, departs = false } = (await state.game.ask("roaming", "roaming").answer) ?? {};
  return { view: room ? padded(room, SNIPPET_MARGIN) : frame, follow: departs };
}
