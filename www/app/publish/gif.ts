// Writes an animated GIF of up to four colours.

export type Rgb = [red: number, green: number, blue: number];

const PIXEL_BITS = 2;
const CLEAR = 1 << PIXEL_BITS;
const END = CLEAR + 1;
const MAX_CODES = 4096;
const BLOCK_BYTES = 255;

const ascii = (text: string) => [...text].map((letter) => letter.charCodeAt(0));
const word = (value: number) => [value & 255, value >> 8];

export class Gif {
  readonly #pieces: Uint8Array<ArrayBuffer>[] = [];
  readonly #size: number[];

  constructor(width: number, height: number, palette: [Rgb, Rgb, Rgb, Rgb]) {
    this.#size = [...word(width), ...word(height)];
    const screen = [...ascii("GIF89a"), ...this.#size, 0xf1, 0, 0, ...palette.flat()];
    const loopForEver = [0x21, 0xff, 11, ...ascii("NETSCAPE2.0"), 3, 1, 0, 0, 0];
    this.#pieces.push(Uint8Array.of(...screen, ...loopForEver));
  }

  /** Each pixel is an index into the palette. */
  add(pixels: Uint8Array, milliseconds: number): void {
    // Browsers play a delay under two hundredths of a second as ten.
    const delay = Math.min(0xffff, Math.max(2, Math.round(milliseconds / 10)));
    const frame = [
      0x21,
      0xf9,
      4,
      4,
      ...word(delay),
      0,
      0,
      0x2c,
      0,
      0,
      0,
      0,
      ...this.#size,
      0,
      PIXEL_BITS,
    ];
    const packed = compress(pixels);
    for (let at = 0; at < packed.length; at += BLOCK_BYTES) {
      const block = packed.slice(at, at + BLOCK_BYTES);
      frame.push(block.length, ...block);
    }
    frame.push(0);
    this.#pieces.push(Uint8Array.from(frame));
  }

  finish(): Blob {
    return new Blob([...this.#pieces, ";"], { type: "image/gif" });
  }
}

/** LZW, with codes packed lowest bit first. */
function compress(pixels: Uint8Array): number[] {
  const bytes: number[] = [];
  /** For each code and next pixel, the code of the longer run. */
  const longer = new Uint16Array(MAX_CODES << PIXEL_BITS);
  let [held, heldBits, width, nextCode] = [0, 0, PIXEL_BITS + 1, END + 1];
  const write = (code: number) => {
    held |= code << heldBits;
    for (heldBits += width; heldBits >= 8; heldBits -= 8, held >>= 8) bytes.push(held & 255);
    if (nextCode >= 1 << width && nextCode < MAX_CODES) width++;
  };
  write(CLEAR);
  let code = pixels[0] ?? 0;
  for (let at = 1; at < pixels.length; at++) {
    const pixel = pixels[at] as number;
    const key = (code << PIXEL_BITS) | pixel;
    const known = longer[key];
    if (known) {
      code = known;
      continue;
    }
    write(code);
    code = pixel;
    if (nextCode < MAX_CODES) longer[key] = nextCode++;
    else {
      write(CLEAR);
      longer.fill(0);
      [width, nextCode] = [PIXEL_BITS + 1, END + 1];
    }
  }
  write(code);
  write(END);
  if (heldBits) bytes.push(held);
  return bytes;
}
