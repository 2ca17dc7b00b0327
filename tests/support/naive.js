/** One generation by the book, on a byte a cell. */
export function naiveStep(cells, columns, rows, edges, birth = [3], survival = [2, 3]) {
  const at = (x, y) => {
    if (edges === "torus") return cells[((y + rows) % rows) * columns + ((x + columns) % columns)];
    return x < 0 || y < 0 || x >= columns || y >= rows ? 0 : cells[y * columns + x];
  };
  return cells.map((alive, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    let neighbours = -alive;
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) neighbours += at(x + dx, y + dy);
    return Number((alive ? survival : birth).includes(neighbours));
  });
}

/** A seeded source of whole numbers below a bound. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
