// Writes an animated GIF as its frames come.

import { GIFEncoder } from "gifenc";
import { Indexed, type Pixels } from "./indexed.js";

/** Browsers play a shorter delay as a tenth of a second, and a longer one does not fit. */
const [MIN_DELAY_MS, MAX_DELAY_MS] = [20, 655_350];
/** A GIF's way of saying that a frame stays until the next covers it. */
const KEEP_FRAME = 1;

export class GifWriter {
  readonly indexed = new Indexed();
  readonly #encoder = GIFEncoder();

  constructor(private readonly milliseconds: number) {}

  add(image: Pixels): void {
    const indices = this.indexed.rows(image);
    const palette = this.indexed.colours.map((channels) => channels.slice(0, 3));
    const colorDepth = Math.max(2, Math.ceil(Math.log2(palette.length)));
    while (palette.length < 2 ** colorDepth) palette.push([0, 0, 0]);
    const delay = Math.min(MAX_DELAY_MS, Math.max(MIN_DELAY_MS, this.milliseconds));
    this.#encoder.writeFrame(indices, image.width, image.height, {
      palette,
      colorDepth,
      delay,
      dispose: KEEP_FRAME,
    });
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: "image/gif" });
  }
}
