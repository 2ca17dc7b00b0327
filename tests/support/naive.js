/** Clockwise from north. */
const RING = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** One generation by the book, on a byte a cell. `lives` gets a cell and its ring of neighbours. */
export function naiveStepBy(cells, columns, rows, edges, lives) {
  const at = (x, y) => {
    if (edges === "torus") return cells[((y + rows) % rows) * columns + ((x + columns) % columns)];
    return x < 0 || y < 0 || x >= columns || y >= rows ? 0 : cells[y * columns + x];
  };
  return cells.map((alive, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const ring = RING.map((offset) => at(x + offset[0], y + offset[1]));
    return Number(lives(alive, ring));
  });
}

export const count = (cells) => cells.reduce((sum, alive) => sum + alive);

/** The same under a Life-like rule. */
export function naiveStep(cells, columns, rows, edges, birth = [3], survival = [2, 3]) {
  const lives = (alive, ring) => (alive ? survival : birth).includes(count(ring));
  return naiveStepBy(cells, columns, rows, edges, lives);
}

/** A seeded source of whole numbers below a bound. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
