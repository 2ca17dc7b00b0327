// Turns a frame's bytes into pixels, for the screen and for exported pictures.
import type { Frame, ViewFrame } from "../../engine/game.js";

/** @internal The largest canvas that every browser allows. */
export const MAX_PIXELS = 16_777_216;

/** CSS colours, in whatever notation the page used. */
export interface Colours {
  alive: string;
  dead: string;
  grid: string;
}

const GRID_FROM_PIXELS = 4;
/** @internal */
export const GRID_SOLID_FROM_PIXELS = 8;
const STRIP_PIXELS = 48;

const TENS_FROM_PIXELS = 2;
/** It shows on any board, whether light, dark or coloured. */
const TENS_COLOUR = "#80808099";

/** Every board of the page takes turns with these. */
let scratch: CanvasRenderingContext2D | undefined;
let mask: ImageData | undefined;
/** Each board has its own, by its canvas. */
const strips = new WeakMap<HTMLCanvasElement, { of: string; image: HTMLCanvasElement }>();

export function contextOf(
  canvas: HTMLCanvasElement,
  options?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", options);
  if (!context) throw new Error("The browser gave no canvas.");
  return context;
}

/** The canvas must be blank there. With a `palette` of pixels, each byte is an index into it. */
export function paint(
  context: CanvasRenderingContext2D,
  frame: Frame,
  colours: Colours,
  grid: boolean,
  palette?: Uint32Array,
): void {
  const { columns, rows, left, top, scale } = frame;
  const [width, height] = [columns * scale, rows * scale];
  if (!columns) return;
  context.imageSmoothingEnabled = false;
  context.drawImage(colour(frame, colours, palette), left, top, width, height);
  if (!grid || scale < GRID_FROM_PIXELS) return;
  const strip = gridStrip(context.canvas, width, scale, colours.grid);
  for (let y = 0; y < height; y += strip.height) {
    const tall = Math.min(strip.height, height - y);
    context.drawImage(strip, 0, 0, width, tall, left, top + y, width, tall);
  }
}

/** A heavier line before every tenth column and row. */
export function paintTens(context: CanvasRenderingContext2D, frame: ViewFrame): void {
  const { x, y, columns, rows, left, top, scale } = frame;
  if (scale < TENS_FROM_PIXELS || frame.block > 1) return;
  const weight = scale < GRID_SOLID_FROM_PIXELS ? 1 : 2;
  const lines = new Path2D();
  for (let column = (10 - (x % 10)) % 10; column < columns; column += 10)
    lines.rect(Math.round(left + column * scale) + 1 - weight, top, weight, rows * scale);
  for (let row = (10 - (y % 10)) % 10; row < rows; row += 10)
    lines.rect(left, Math.round(top + row * scale) + 1 - weight, columns * scale, weight);
  context.fillStyle = TENS_COLOUR;
  context.fill(lines);
}

function colour(
  { shades, columns, rows }: Frame,
  colours: Colours,
  palette?: Uint32Array,
): HTMLCanvasElement {
  scratch ??= contextOf(document.createElement("canvas"));
  const context = scratch;
  if (mask?.width !== columns || mask.height !== rows) {
    mask = new ImageData(columns, rows);
    Object.assign(context.canvas, { width: columns, height: rows });
  }
  const pixels = new Uint32Array(mask.data.buffer);
  if (palette) {
    for (let cell = 0; cell < shades.length; cell++) pixels[cell] = palette[shades[cell] ?? 0] ?? 0;
    context.putImageData(mask, 0, 0);
    return context.canvas;
  }
  // Life goes in as opacity and the canvas tints it, so that no colour has to be parsed.
  for (let cell = 0; cell < shades.length; cell++) pixels[cell] = (shades[cell] ?? 0) << 24;
  context.putImageData(mask, 0, 0);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = colours.alive;
  context.fillRect(0, 0, columns, rows);
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = colours.dead;
  context.fillRect(0, 0, columns, rows);
  return context.canvas;
}

/** A few rows of the grid, which fades as cells get small. Copying them beats drawing each line. */
function gridStrip(
  board: HTMLCanvasElement,
  width: number,
  scale: number,
  colour: string,
): HTMLCanvasElement {
  const [of, last] = [`${scale} ${colour}`, strips.get(board)];
  if (last?.of === of && last.image.width >= width) return last.image;
  const height = scale * Math.ceil(STRIP_PIXELS / scale);
  const context = contextOf(
    Object.assign(last?.image ?? document.createElement("canvas"), { width, height }),
  );
  const fade = (scale - GRID_FROM_PIXELS + 1) / (GRID_SOLID_FROM_PIXELS - GRID_FROM_PIXELS + 1);
  context.globalAlpha = Math.min(1, fade);
  context.fillStyle = colour;
  for (let x = 0; x < width; x += scale) context.fillRect(x, 0, 1, height);
  for (let y = 0; y < height; y += scale) context.fillRect(0, y, width, 1);
  strips.set(board, { of, image: context.canvas });
  // A reset of the graphics card blanks it.
  context.canvas.oncontextrestored = () => strips.delete(board);
  return context.canvas;
}

let sampler: CanvasRenderingContext2D | undefined;

/** Red, green, blue and opacity, each from 0 to 255. */
export function channelsOf(colour: string): number[] {
  // Our own colours need no canvas, which Node does not have.
  const digits = colour
    .match(/^#([\da-f]{3}|[\da-f]{6})$/)?.[1]
    ?.match(colour.length > 4 ? /../g : /./g);
  if (digits) return [...digits.map((it) => Number.parseInt(it.padEnd(2, it), 16)), 255];
  sampler ??= contextOf(Object.assign(document.createElement("canvas"), { width: 1, height: 1 }), {
    willReadFrequently: true,
  });
  sampler.clearRect(0, 0, 1, 1);
  sampler.fillStyle = colour;
  sampler.fillRect(0, 0, 1, 1);
  return [...sampler.getImageData(0, 0, 1, 1).data];
}
