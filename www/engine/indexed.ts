// Turns pixels into indices of a palette, which grows as colours come, for a PNG or a GIF.

const MAX_COLOURS = 256;

const channelsOf = (pixel: number) => [0, 8, 16, 24].map((shift) => (pixel >>> shift) & 255);

export type Pixels = Pick<ImageData, "data" | "width" | "height">;

export class Indexed {
  /** Red, green, blue and opacity. */
  readonly colours: number[][] = [];
  readonly #indices = new Map<number, number>();

  /** Once the palette is full, as with lettering, a new colour takes the nearest. */
  indexOf(pixel: number): number {
    let index = this.#indices.get(pixel);
    if (index !== undefined) return index;
    const channels = channelsOf(pixel);
    if (this.colours.length < MAX_COLOURS) index = this.colours.push(channels) - 1;
    else {
      const gaps = this.colours.map((other) =>
        Math.hypot(...other.map((it, at) => it - (channels[at] ?? 0))),
      );
      index = gaps.indexOf(Math.min(...gaps));
    }
    this.#indices.set(pixel, index);
    return index;
  }

  /** Each row may begin with some zeros. */
  rows({ data, width, height }: Pixels, zeros = 0): Uint8Array<ArrayBuffer> {
    const [pixels, indices] = [
      new Uint32Array(data.buffer),
      new Uint8Array((zeros + width) * height),
    ];
    let [last, index] = [-1, 0];
    for (let row = 1, at = 0; row <= height; row++) {
      for (; at < row * width; at++) {
        if (pixels[at] !== last) {
          last = pixels[at] ?? 0;
          index = this.indexOf(last);
        }
        indices[at + row * zeros] = index;
      }
    }
    return indices;
  }
}
