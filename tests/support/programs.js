// Life programs, right and wrong, as functions on rows of 0 and 1.

const life = (alive, count) => count === 3 || (alive && count === 2);

/** `wraps` is for the left, right, top and bottom. */
function stepper({ wraps = [0, 0, 0, 0], inPlace, itself, rim, lives = life }) {
  return (grid) => {
    const [rows, columns] = [grid.length, grid[0].length];
    const next = grid.map((row) => row.map((cell) => (rim === "blank" ? 0 : cell)));
    const seen = inPlace ? next : grid;
    const index = (at, side, [before, after]) =>
      at < 0 ? (before ? side - 1 : -1) : at === side && after ? 0 : at;
    const margin = rim ? 1 : 0;
    for (let y = margin; y < rows - margin; y++)
      for (let x = margin; x < columns - margin; x++) {
        let count = 0;
        for (const dy of [-1, 0, 1])
          for (const dx of [-1, 0, 1])
            if (dx || dy || itself)
              count +=
                seen[index(y + dy, rows, wraps.slice(2))]?.[index(x + dx, columns, wraps)] ?? 0;
        next[y][x] = Number(lives(grid[y][x] === 1, count));
      }
    return next;
  };
}

/** Each generation, from the first. */
export function run({ edges, ...program }, grid, generations) {
  const room = edges === "infinite" ? generations : 0;
  const step = stepper({ wraps: edges === "torus" ? [1, 1, 1, 1] : undefined, ...program });
  const frames = [
    Array.from({ length: grid.length + 2 * room }, (_, y) =>
      Array.from({ length: grid[0].length + 2 * room }, (_, x) => grid[y - room]?.[x - room] ?? 0),
    ),
  ];
  while (frames.length <= generations) frames.push(step(frames.at(-1)));
  return frames.map((frame) =>
    frame.slice(room, room + grid.length).map((row) => row.slice(room, room + grid[0].length)),
  );
}

export const EDGES = ["torus", "fixed", "infinite"];
const sidesOf = (bits) => [0, 1, 2, 3].map((side) => (bits >> side) & 1);

/** Each with what `check` must say of it. */
export const PROGRAMS = [
  ...EDGES.map((edges) => [{ edges }, { edges: [edges], slip: null, rule: null }]),
  ...EDGES.slice(0, 2).map((edges) => [{ edges, inPlace: true }, { slip: "in-place" }]),
  ...EDGES.map((edges) => [{ edges, itself: true }, { slip: "counts-itself" }]),
  ...["kept", "blank"].map((rim) => [{ rim }, { slip: "frozen-border" }]),
  ...Array.from({ length: 14 }, (_, at) => [{ wraps: sidesOf(at + 1) }, { slip: "one-way-wrap" }]),
  ...EDGES.flatMap((edges) => [
    [
      { edges, lives: (_, count) => count === 3 },
      { slip: "other-rule", rule: "B3/S3" },
    ],
    [
      { edges, lives: (_, count) => count === 2 || count === 3 },
      { slip: "other-rule", rule: "B23/S23" },
    ],
  ]),
].map(([program, verdict]) => [program, { edges: [], rule: null, ...verdict }]);
