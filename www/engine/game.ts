// The records that src/wasm returns.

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

/** How a run ends. */
export interface Finding {
  since: number;
  period: number;
  /** How far the whole pattern moves in a period. */
  x: number;
  y: number;
  /** Or else how many spaceships are leaving what has settled. */
  leaving: number;
  areGliders: boolean;
}
