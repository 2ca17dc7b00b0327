// The records that src/wasm/game.rs returns.

/** A window of the universe, as shades from 0 to 255, and where it goes in device pixels. */
export interface Frame {
  pointer: number;
  columns: number;
  rows: number;
  left: number;
  top: number;
  /** Pixels to each side of a byte. */
  scale: number;
}
