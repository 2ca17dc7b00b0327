// Any rule on any surface, a cell at a time. It shares nothing with the engine but Golly's notation.

const wrap = (at, side) => ((at % side) + side) % side;
const within = (at, side) => at >= 0 && at < side;
const clamp = (at, side) => Math.max(0, Math.min(side - 1, at));

/** Each gives its suffix, and the cell that a place off the board reads. An endless side has none. */
export const SURFACES = {
  torus: (w, h) => [`T${w},${h}`, (x, y) => [wrap(x, w), wrap(y, h)]],
  fixed: (w, h) => [`P${w},${h}`, () => null],
  plane: () => ["", () => null, { x: true, y: true }],
  tube: (w) => [`T${w},0`, (x, y) => [wrap(x, w), y], { y: true }],
  strip: (_, h) => [`P0,${h}`, () => null, { x: true }],
  shifted: (w, h) => [`T${w}+1,${h}`, (x, y) => [wrap(x + Math.floor(y / h), w), wrap(y, h)]],
  klein: (w, h) => [`K${w}*,${h}`, (x, y) => [wrap(within(y, h) ? x : w - 1 - x, w), wrap(y, h)]],
  "klein across": (w, h) => [
    `K${w},${h}*`,
    (x, y) => [wrap(x, w), wrap(within(x, w) ? y : h - 1 - y, h)],
  ],
  cross: (w, h) => [
    `C${w},${h}`,
    (x, y) => {
      if (!within(x, w) && !within(y, h)) return [clamp(x, w), clamp(y, h)];
      return within(y, h) ? [wrap(x, w), h - 1 - y] : [w - 1 - x, wrap(y, h)];
    },
  ],
  sphere: (w) => [
    `S${w}`,
    (x, y) =>
      within(x, w) || within(y, w) ? [clamp(y, w), clamp(x, w)] : [clamp(x, w), clamp(y, w)],
  ],
};

/** `rule.next` gets a cell's state, and a function that gives the state so far from it. */
export function stepOn(cells, columns, rows, beyond, { range = 1, next }) {
  const stride = columns + 2 * range;
  const padded = new Uint8Array(stride * (rows + 2 * range));
  for (let y = -range; y < rows + range; y++)
    for (let x = -range; x < columns + range; x++) {
      const cell = within(x, columns) && within(y, rows) ? [x, y] : beyond(x, y);
      padded[(y + range) * stride + x + range] = cell ? cells[cell[1] * columns + cell[0]] : 0;
    }
  let centre = 0;
  const at = (dx, dy) => padded[centre + dy * stride + dx];
  return cells.map((state, index) => {
    centre = (Math.floor(index / columns) + range) * stride + (index % columns) + range;
    return next(state, at);
  });
}
