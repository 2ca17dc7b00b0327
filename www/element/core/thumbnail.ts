import type { Rect } from "../../engine/types.js";
import type { Universe } from "../../engine/universe.js";
import { icon } from "../../ui/icons.js";

/** Small patterns all get one scale, so that they can be compared. */
const SMALLEST_SIDE = 6;

/** A picture of a universe's cells. It frees the universe. */
export function thumbnail(universe: Universe): SVGElement {
  const [cells, { bounds, states }] = [universe.liveCells(), universe];
  const picture = pictureOf(cells, bounds);
  if (states > 2) {
    // State 1 stands out from the rest.
    const isFirst = (at: number) => universe.getState(cells[at] ?? 0, cells[at + 1] ?? 0) === 1;
    picture.firstElementChild?.setAttribute("opacity", "0.4");
    picture.append(
      ...pictureOf(
        cells.filter((_, at) => isFirst(at & ~1)),
        bounds,
      ).children,
    );
  }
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
