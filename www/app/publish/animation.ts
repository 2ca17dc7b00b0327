// Turns the frames that the engine films into a GIF.
import { GIFEncoder } from "gifenc";
import { channelsOf } from "../../element/painter.js";
import type { Parts } from "../../element/parts.js";
import type { Output } from "../../engine/tasks.js";

type Picture = Extract<Output, { type: "picture" }>;

export interface Shot {
  generations: number;
  cellSize: number;
  grid: boolean;
}

export interface Animation {
  gif: Blob;
  frames: number;
  /** After how many generations the board is as it began, if it ever is. */
  period: number | null;
}

export interface Filming {
  /** Null if it was cancelled. */
  animation: Promise<Animation | null>;
  cancel(): void;
}

const GRID_FROM_PIXELS = 4;
const [DEAD, ALIVE, GRID] = [0, 1, 2];
/** Browsers play a shorter delay as a tenth of a second, and a longer one does not fit. */
const [MIN_DELAY_MS, MAX_DELAY_MS] = [20, 655_350];
/** A GIF's way of saying that a frame stays until the next covers it. */
const KEEP_FRAME = 1;

export function film(
  { state, appearance }: Parts,
  shot: Shot,
  progress: (done: number) => void,
): Filming {
  const { dead, alive, grid } = appearance.colours;
  const delay = Math.min(MAX_DELAY_MS, Math.max(MIN_DELAY_MS, state.topSpeed ? 0 : state.interval));
  const encoder = GIFEncoder();
  let palette: number[][] | undefined = [dead, alive, grid, "#000"].map((colour) =>
    channelsOf(colour).slice(0, 3),
  );
  let animation: Animation | null = null;
  const output = (made: Output) => {
    if (made.type === "picture") {
      const [width, height] = [made.columns * made.scale, made.rows * made.scale];
      const options = { palette, colorDepth: 2, delay, dispose: KEEP_FRAME };
      encoder.writeFrame(enlarge(made, shot.grid), width, height, options);
      palette = undefined;
    } else if (made.type === "film") {
      encoder.finish();
      const gif = new Blob([encoder.bytes()], { type: "image/gif" });
      animation = { gif, frames: made.frames, period: made.period };
    }
  };
  const { done, cancel } = state.game.start({ film: shot }, { progress, output });
  return { animation: done.then(() => animation), cancel };
}

function enlarge({ shades, columns, rows, scale }: Picture, grid: boolean): Uint8Array {
  const [width, line] = [columns * scale, grid && scale >= GRID_FROM_PIXELS ? 1 : 0];
  const pixels = new Uint8Array(width * rows * scale).fill(GRID);
  for (let row = 0; row < rows; row++) {
    const first = (row * scale + line) * width;
    for (let x = 0; x < width; x++) {
      if (x % scale >= line)
        pixels[first + x] = shades[row * columns + Math.floor(x / scale)] ? ALIVE : DEAD;
    }
    for (let copy = 1; copy < scale - line; copy++)
      pixels.copyWithin(first + copy * width, first, first + width);
  }
  return pixels;
}
