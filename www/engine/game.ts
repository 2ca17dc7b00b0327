// The records that src/wasm/game.rs returns.

/** A window of the universe, a byte a cell, and where it goes on a canvas, in device pixels. */
export interface Frame {
  pointer: number;
  columns: number;
  rows: number;
  left: number;
  top: number;
  /** Pixels to each side of a byte. */
  scale: number;
}
