// Trails and the grid, which the visitor chooses once for every board.
import type { Grid } from "../element/attributes.js";
import type { State } from "../element/state.js";
import { GRIDS } from "../text/explore.js";
import { openSlot } from "./storage.js";

/** In generations. */
export const TRAIL = 14;

const look: { trails: boolean; grid: Grid } = { trails: true, grid: "auto" };
const stored = openSlot(
  () => localStorage,
  "vida:look",
  ({ trails, grid }) => {
    look.trails = trails !== false;
    if (typeof grid === "string" && Object.hasOwn(GRIDS, grid)) look.grid = grid as Grid;
  },
);

export function applyLook({ host }: State): void {
  host.setAttribute("trail", String(look.trails ? TRAIL : 0));
  host.setAttribute("grid", look.grid);
}

export function chooseLook(state: State, change: Partial<typeof look>): void {
  stored.write(Object.assign(look, change));
  // An attribute applies a moment later, and the control must not spring back meanwhile.
  Object.assign(state, { trail: look.trails ? TRAIL : 0, grid: look.grid });
  applyLook(state);
}
