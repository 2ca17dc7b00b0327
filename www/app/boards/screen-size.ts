import { CLASSIC } from "../../element/core/preferences.js";

/** CSS pixels a cell that a finger can hit. */
const PHONE_CELL = 9;

/** A board that fills a small screen, where the classic one would have tiny cells. */
export function sizeFor(canvas: HTMLElement): { columns: number; rows: number } | null {
  const { width, height } = canvas.getBoundingClientRect();
  const [columns, rows] = [Math.floor(width / PHONE_CELL), Math.floor(height / PHONE_CELL)];
  return (columns < CLASSIC.columns || rows < CLASSIC.rows) && Math.min(columns, rows) >= 10
    ? { columns, rows }
    : null;
}
