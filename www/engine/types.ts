/** What lies beyond the board. */
export type Edges = "torus" | "fixed" | "infinite";

/** A text format that a universe can be written in. */
export type Format = "rle" | "cells" | "macrocell";

/** A rectangle of cells. */
export interface Rect {
  x: number;
  y: number;
  columns: number;
  rows: number;
}
