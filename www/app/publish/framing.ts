// Which cells are published: what a picture covers, and what a link or a tag opens on.
import type { Parts } from "../../element/parts.js";
import type { State } from "../../element/state.js";
import { around, type Rect } from "../../engine/types.js";
import { annotationsOf } from "../../share/annotations.js";
import type { Framing } from "../../share/scene.js";

export type Subject = "view" | "selection" | "everything";

/** Cells of room around a pattern on the plane. */
const [PICTURE_MARGIN, SNIPPET_MARGIN] = [2, 3];
/** Up to so many cells are tried out, to see whether they fly off. */
const MAX_TRIED = 2000;

export function padded({ x, y, columns, rows }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, columns: columns + 2 * margin, rows: rows + 2 * margin };
}

function covers(outer: Rect, inner: Rect): boolean {
  const both = around(outer, inner);
  return both.columns === outer.columns && both.rows === outer.rows;
}

function whole({ summary: { edges, columns, rows }, universe }: State): Rect {
  return (edges === "infinite" && universe.bounds) || { x: 0, y: 0, columns, rows };
}

export function isAllInView(state: State): boolean {
  return covers(state.game.status.framedView, whole(state));
}

/** Null stands for all that a film comes to cover. */
export function areaOf(state: State, subject: Subject, isFilm: boolean): Rect | null {
  const { framedView, selection } = state.game.status;
  if (subject === "view") return framedView;
  if (subject === "selection" && selection) return selection;
  return isFilm || state.summary.edges !== "infinite" ? null : padded(whole(state), PICTURE_MARGIN);
}

/** What a tag or an iframe opens on. */
export async function framingOf(parts: Parts): Promise<Framing> {
  return (await tightView(parts)) ?? seenFraming(parts);
}

export function seenFraming(parts: Parts): Framing {
  return { view: viewOf(parts), follow: parts.state.game.status.following };
}

/** The area that the author sees, or null where that is simply the board. */
function viewOf({ state }: Parts): Rect | null {
  const { framedView, chosenView } = state.game.status;
  return chosenView || state.summary.edges === "infinite" || !isAllInView(state)
    ? framedView
    : null;
}

/** For a tag: a small pattern that nobody has framed is framed tightly, and followed if it flies. */
async function tightView({ state }: Parts): Promise<Framing | null> {
  const { edges, population } = state.summary;
  if (
    edges !== "infinite" ||
    state.game.status.chosenView ||
    state.game.status.following ||
    !population ||
    population > MAX_TRIED
  )
    return null;
  if (!isAllInView(state) || annotationsOf(state.game).marks.length) return null;
  const frame = state.game.status.framedView;
  const { room, departs = false } = (await state.game.ask("roaming", "roaming").answer) ?? {};
  return { view: room ? padded(room, SNIPPET_MARGIN) : frame, follow: departs };
}
