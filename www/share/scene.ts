// A board with all that is needed to see it again: what a saved record and a link hold.

import type { Grid } from "../element/api.js";
import type { Core } from "../element/core/feature.js";
import type { Preferences } from "../element/core/preferences.js";
import type { Game } from "../engine/game.js";
import type { SoupSymmetry } from "../engine/types.js";
import { numbersOf, type Rect, rectOf } from "../engine/types.js";
import { type Annotations, annotate, annotationsOf, checkedAnnotations } from "./annotations.js";

export interface Scene extends Partial<Annotations> {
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
  /** Where these two are left out, the reader's own stay. */
  trail?: number | "all";
  grid?: Grid;
  follow?: boolean;
  /** That of the soup which the board began as, if it is unedited. */
  seed?: number;
  symmetry?: SoupSymmetry;
}

/** What a scene is read from, and opened in. */
export interface Player {
  game: Game;
  preferences: Preferences;
}

export const MAX_STRIDE = 2 ** 40;
export const SYMMETRIES = ["C2", "C4", "D2", "D4", "D8"] as const;
export const MAX_SEED = 2 ** 32 - 1;

export interface Framing {
  view: Rect | null;
  follow: boolean;
  /** Whether to leave out what would give an answer away, or pass over it: trails, the preview and long steps. */
  isPlain?: boolean;
}

export interface Capture extends Framing {
  /** The most bytes of pattern text. */
  limit: number;
  wrapped?: boolean;
  marks?: boolean;
}

/** The scene as it is published. Null if its text is too long. */
export async function captureScene(
  { state }: Core,
  { limit, view, follow, isPlain, ...layout }: Capture,
): Promise<Scene | null> {
  const [setting, { runStart }] = [settingOf(state), state.game.status];
  // A tour runs from the start, which lies at the last edit.
  const tour = setting.tour?.filter(({ generation }) => Number(generation ?? runStart) >= runStart);
  const pattern = await state.game.textWithin(limit, {
    ...layout,
    instant: tour?.length ? "start" : "present",
  });
  const look = isPlain && { preview: false, trail: 0, stride: 1, topSpeed: false };
  return pattern ? { pattern, ...setting, ...look, tour, view: numbersOf(view), follow } : null;
}

/** All of a scene but its cells, for the open document or a parked one. */
export function settingOf(
  { game, preferences }: Player,
  document = game.status.document,
): Omit<Scene, "pattern"> {
  const { columns = 1, rows = 1, chosenView = null, soup } = game.describe(document) ?? {};
  return {
    columns,
    rows,
    view: numbersOf(chosenView),
    density: preferences.get("density", document),
    interval: preferences.get("interval", document),
    topSpeed: preferences.get("topSpeed", document),
    stride: preferences.get("stride", document),
    preview: preferences.get("preview", document),
    trail: preferences.get("trail", document) ?? 0,
    grid: preferences.get("grid", document),
    seed: soup?.[1],
    symmetry: soup?.[2] ?? undefined,
    ...annotationsOf(game, document),
  };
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
    follow: fields.follow === true,
    trail:
      fields.trail === undefined || fields.trail === "all"
        ? fields.trail
        : Math.round(number("trail", 0, 1e6)),
    grid: (["auto", "none", "tens"] as const).find((grid) => grid === fields.grid),
    seed: fields.seed === undefined ? undefined : Math.round(number("seed", 0, MAX_SEED)),
    symmetry: SYMMETRIES.find((it) => it === fields.symmetry),
  };
}

/** Throws, and changes nothing, if the fields are not a scene's. */
export function restoreScene({ game, preferences }: Player, fields: Record<string, unknown>): void {
  const {
    pattern,
    columns,
    rows,
    view,
    preview,
    follow = false,
    seed,
    ...pace
  } = checkedScene(fields);
  const soup = seed === undefined ? null : { percent: pace.density, seed, symmetry: pace.symmetry };
  game.open(game.parse(pattern), { reopen: { columns, rows, view: rectOf(view), follow, soup } });
  preferences.bring({ ...pace, ...(preview && { preview }) });
  annotate(game, checkedAnnotations(fields), true);
}
