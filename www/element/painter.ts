// Turns a frame's bytes into pixels, for the screen and for exported pictures.
import type { Frame } from "../engine/game.js";
import { bytesAt } from "../engine/init.js";

/** CSS colours, in whatever notation the page used. */
export interface Colours {
  alive: string;
  dead: string;
  grid: string;
}

const GRID_FROM_PIXELS = 4;
const GRID_SOLID_FROM_PIXELS = 8;

/** One pixel a byte. Every board of the page takes turns with it. */
let scratch: CanvasRenderingContext2D | undefined;
let mask: ImageData | undefined;

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas.");
  return context;
}

export function paint(
  context: CanvasRenderingContext2D,
  frame: Frame,
  colours: Colours,
  grid: boolean,
): void {
  const { columns, rows, left, top, scale } = frame;
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if (!columns) return;
  context.imageSmoothingEnabled = false;
  context.drawImage(colour(frame, colours), left, top, columns * scale, rows * scale);
  if (grid && scale >= GRID_FROM_PIXELS) paintGrid(context, frame, colours.grid);
}

// Life goes in as opacity and the canvas tints it, so that no colour has to be parsed.
function colour({ pointer, columns, rows }: Frame, colours: Colours): HTMLCanvasElement {
  scratch ??= contextOf(document.createElement("canvas"));
  if (mask?.width !== columns || mask.height !== rows) {
    mask = new ImageData(columns, rows);
    Object.assign(scratch.canvas, { width: columns, height: rows });
  }
  const [shades, { data }] = [bytesAt(pointer, columns * rows), mask];
  for (let cell = 0; cell < shades.length; cell++) data[4 * cell + 3] = (shades[cell] ?? 0) * 255;
  scratch.putImageData(mask, 0, 0);
  scratch.globalCompositeOperation = "source-in";
  scratch.fillStyle = colours.alive;
  scratch.fillRect(0, 0, columns, rows);
  scratch.globalCompositeOperation = "destination-over";
  scratch.fillStyle = colours.dead;
  scratch.fillRect(0, 0, columns, rows);
  return scratch.canvas;
}

function paintGrid(context: CanvasRenderingContext2D, frame: Frame, colour: string): void {
  const { columns, rows, left, top, scale } = frame;
  const fade = (scale - GRID_FROM_PIXELS + 1) / (GRID_SOLID_FROM_PIXELS - GRID_FROM_PIXELS + 1);
  context.globalAlpha = Math.min(1, fade);
  context.fillStyle = colour;
  for (let x = 0; x < columns; x++) context.fillRect(left + x * scale, top, 1, rows * scale);
  for (let y = 0; y < rows; y++) context.fillRect(left, top + y * scale, columns * scale, 1);
  context.globalAlpha = 1;
}
