import type { Rect } from "../engine/types.js";
import type { Universe } from "../engine/universe.js";
import { icon } from "./icons.js";

/** Small patterns all get one scale, so that they can be compared. */
const SMALLEST_SIDE = 6;

/** A picture of a universe's cells. It frees the universe. */
export function thumbnail(universe: Universe): SVGElement {
  const picture = pictureOf(universe.liveCells(), universe.bounds);
  universe.free();
  return picture;
}

/** Takes x, y pairs. */
export function pictureOf(cells: ArrayLike<number>, bounds: Rect | null): SVGElement {
  const { x = 0, y = 0, columns = 0, rows = 0 } = bounds ?? {};
  const side = Math.max(SMALLEST_SIDE, columns, rows);
  const square = side > 20 ? "h1v1h-1z" : "m.06 .06h.88v.88h-.88z";
  let outline = "";
  for (let at = 0; at < cells.length; at += 2) outline += `M${cells[at]} ${cells[at + 1]}${square}`;
  const picture = icon(outline);
  picture.setAttribute(
    "viewBox",
    [x + (columns - side) / 2, y + (rows - side) / 2, side, side].join(" "),
  );
  picture.classList.add("thumbnail");
  return picture;
}
