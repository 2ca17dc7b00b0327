// Life as a student might write it, with the slip that the first argument names.
import { readFileSync } from "node:fs";

const slip = process.argv[2];
let grid = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => [...line].map((mark) => mark === "1"));
const at = (y, x) =>
  Number((slip === "one-way-wrap" ? grid[(y + grid.length) % grid.length] : grid[y])?.[x] ?? 0);

for (let generation = 0; generation < 5; generation++) {
  console.log(grid);
  const next = slip === "in-place" ? [...grid] : structuredClone(grid);
  const margin = slip === "frozen-border" ? 1 : 0;
  for (let y = margin; y < grid.length - margin; y++)
    for (let x = margin; x < grid[y].length - margin; x++) {
      let count = slip === "counts-itself" ? 0 : -at(y, x);
      for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) count += at(y + dy, x + dx);
      next[y][x] = count === 3 || (count === 2 && grid[y][x] && slip !== "other-rule");
    }
  grid = next;
}
