// A board with all that is needed to see it again: what a saved record and a link hold.

import type { Parts } from "../element/parts.js";
import type { State } from "../element/state.js";
import { rectOf } from "../engine/types.js";

export interface Scene {
  /** RLE or macrocell, with the rule, edges, position and generation. */
  pattern: string;
  /** On the plane, the home area. */
  columns: number;
  rows: number;
  /** x, y, columns and rows, or nothing where the view fits the board. */
  view: number[];
  density: number;
  interval: number;
  topSpeed: boolean;
  stride: number;
  /** Whether births and deaths are marked. */
  preview: boolean;
}

export const MAX_STRIDE = 2 ** 40;

/** Null if the board's text is longer than `limit`. */
export async function captureScene(
  { state }: Parts,
  limit: number,
  layout?: { wrapped?: boolean; marks?: boolean },
): Promise<Scene | null> {
  const setting = settingOf(state);
  const pattern = await state.game.textWithin(limit, layout);
  return pattern ? { pattern, ...setting } : null;
}

/** All of a scene but its cells. */
export function settingOf(state: State): Omit<Scene, "pattern"> {
  const { game, density, interval, topSpeed, stride, preview } = state;
  const { columns, rows } = state.universe;
  const area = game.status.chosenView;
  const view = area ? [area.x, area.y, area.columns, area.rows] : [];
  return { columns, rows, view, density, interval, topSpeed, stride, preview };
}

/** Throws if the fields are not a scene's. Its pattern is not read here. */
export function checkedScene(fields: Record<string, unknown>): Scene {
  const number = (name: keyof Scene, min: number, max: number) => {
    const value = fields[name];
    if (typeof value === "number" && value >= min && value <= max) return value;
    throw new RangeError(name);
  };
  if (typeof fields.pattern !== "string") throw new RangeError("pattern");
  return {
    pattern: fields.pattern,
    columns: number("columns", 1, Infinity),
    rows: number("rows", 1, Infinity),
    view: Array.isArray(fields.view) ? fields.view.map(Number) : [],
    density: number("density", 0, 100),
    interval: number("interval", 1, 3_600_000),
    stride: Math.round(number("stride", 1, MAX_STRIDE)),
    topSpeed: fields.topSpeed === true,
    preview: fields.preview === true,
  };
}

/** Throws, and changes nothing, if the fields are not a scene's. */
export function restoreScene(
  { state, loader, engine }: Parts,
  fields: Record<string, unknown>,
): void {
  const { pattern, columns, rows, view, preview, ...pace } = checkedScene(fields);
  const universe = engine.Universe.parse(pattern);
  loader.replace(() =>
    state.game.open(universe, { reopen: { columns, rows, view: rectOf(view) } }),
  );
  Object.assign(state, pace, { preview: preview || state.settings.preview });
  state.drawNow();
}
