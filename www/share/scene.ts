// A board with all that is needed to see it again: what a saved record and a link hold.

import type { Parts } from "../element/parts.js";
import type { Content } from "../engine/arguments.js";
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

/** Takes the board's text, and gives null if it was too long to have one. */
export function captureScene({ state }: Parts, pattern: string | undefined): Scene | null {
  const { game, density, interval, topSpeed, stride, preview } = state;
  const { columns, rows } = state.universe;
  const area = game.status.movedView;
  const view = area ? [area.x, area.y, area.columns, area.rows] : [];
  return pattern
    ? { pattern, columns, rows, view, density, interval, topSpeed, stride, preview }
    : null;
}

/** Throws, and changes nothing, if the fields are not a scene's. */
export function restoreScene(
  { state, loader, engine }: Parts,
  fields: Record<string, unknown>,
): void {
  const number = (name: keyof Scene, min: number, max: number) => {
    const value = fields[name];
    if (typeof value === "number" && value >= min && value <= max) return value;
    throw new RangeError(name);
  };
  const settings = {
    density: number("density", 0, 100),
    interval: number("interval", 1, 3_600_000),
    stride: Math.round(number("stride", 1, MAX_STRIDE)),
    topSpeed: fields.topSpeed === true,
    preview: fields.preview === true || state.settings.preview,
  };
  const [columns, rows] = [number("columns", 1, Infinity), number("rows", 1, Infinity)];
  const view = rectOf(Array.isArray(fields.view) ? fields.view : []);
  const pattern = engine.Universe.parse(fields.pattern as Content);
  loader.replace(() => state.game.open(pattern, { reopen: { columns, rows, view } }));
  Object.assign(state, settings);
  state.drawNow();
}
