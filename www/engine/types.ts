/** What lies beyond the board. */
export type Edges = "torus" | "fixed" | "infinite";

/** A half turn, a quarter turn, a mirror from left to right, both mirrors, or all of them. */
export type SoupSymmetry = "C2" | "C4" | "D2" | "D4" | "D8";

/** A text format that a universe can be written in. */
export type Format = "rle" | "cells" | "macrocell" | "grid";

/** A rectangle of cells. */
export interface Rect {
  x: number;
  y: number;
  columns: number;
  rows: number;
}

/** How a pattern lies when it is placed. */
export interface Orientation {
  /** Whether it is first mirrored left to right. */
  flip?: boolean;
  /** How many quarter turns clockwise it is then given. */
  turn?: number;
}

/** One cell's fate. */
export interface Explanation {
  alive: boolean;
  neighbours: number;
  /** Whether it is alive in the next generation. */
  next: boolean;
  /** A death is "loneliness" below every surviving count, and "overpopulation" above them all. */
  cause: "survival" | "birth" | "empty" | "loneliness" | "overpopulation" | "death";
}

/** What all the cells of a universe are, taken together. */
export interface Identity {
  /** It is "unsettled" if it is none of the others within 1,024 generations. */
  kind: "empty" | "still" | "oscillator" | "spaceship" | "gun" | "unsettled";
  /** The least one, or null if it is empty or unsettled. */
  period: number | null;
  /** A spaceship's move in a period. */
  dx: number;
  dy: number;
  /** The mean number of cells that change in a generation, for an oscillator or a spaceship. */
  heat: number | null;
  /** The share of an oscillator's ever-live cells that are not always alive. */
  volatility: number | null;
}

/** One kind of object in a census. */
export interface Species {
  /** Its apgcode, or "active" for clusters that have not settled. */
  code: string;
  /** Its English name, if it has one and the rule is B3/S23. */
  name: string | null;
  count: number;
}

/** @internal Four numbers are a rectangle, and any other count is none. */
export function rectOf(numbers: unknown[]): Rect | null {
  const [x = 0, y = 0, columns = 0, rows = 0] = numbers.map(Number);
  return numbers.length === 4 ? { x, y, columns, rows } : null;
}

/** @internal The rectangle around two others. */
export function around(one: Rect, other: Rect): Rect {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  const right = Math.max(one.x + one.columns, other.x + other.columns);
  const bottom = Math.max(one.y + one.rows, other.y + other.rows);
  return { x, y, columns: right - x, rows: bottom - y };
}

/** The reverse of `rectOf`. */
export function numbersOf(area: Rect | null): number[] {
  return area ? [area.x, area.y, area.columns, area.rows] : [];
}

/** @internal The cells that two rectangles share, if any. */
export function overlap(one: Rect, other: Rect): Rect | null {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const columns = Math.min(one.x + one.columns, other.x + other.columns) - x;
  const rows = Math.min(one.y + one.rows, other.y + other.rows) - y;
  return columns > 0 && rows > 0 ? { x, y, columns, rows } : null;
}

/** @internal */
export function padded({ x, y, columns, rows }: Rect, across: number, down = across): Rect {
  return { x: x - across, y: y - down, columns: columns + 2 * across, rows: rows + 2 * down };
}
