// Turns a frame's bytes into pixels, for the screen and for exported pictures.
import type { Frame } from "../engine/game.js";

/** @internal The largest canvas that every browser allows. */
export const MAX_PIXELS = 16_777_216;

/** CSS colours, in whatever notation the page used. */
export interface Colours {
  alive: string;
  dead: string;
  grid: string;
}

const GRID_FROM_PIXELS = 4;
const GRID_SOLID_FROM_PIXELS = 8;
const STRIP_PIXELS = 48;

type Scratch = "cells" | "grid";

/** Every board of the page takes turns with these. */
const scratches: { [name in Scratch]?: CanvasRenderingContext2D } = {};
let mask: ImageData | undefined;
let lastStrip: { of: string; image: HTMLCanvasElement } | undefined;

export function contextOf(
  canvas: HTMLCanvasElement,
  options?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", options);
  if (!context) throw new Error("The browser gave no canvas.");
  return context;
}

/** The canvas must be blank there. */
export function paint(
  context: CanvasRenderingContext2D,
  frame: Frame,
  colours: Colours,
  grid: boolean,
): void {
  const { columns, rows, left, top, scale } = frame;
  const [width, height] = [columns * scale, rows * scale];
  if (!columns) return;
  context.imageSmoothingEnabled = false;
  context.drawImage(colour(frame, colours), left, top, width, height);
  if (!grid || scale < GRID_FROM_PIXELS) return;
  const strip = gridStrip(width, scale, colours.grid);
  for (let y = 0; y < height; y += strip.height) {
    const tall = Math.min(strip.height, height - y);
    context.drawImage(strip, 0, 0, width, tall, left, top + y, width, tall);
  }
}

// Life goes in as opacity and the canvas tints it, so that no colour has to be parsed.
function colour({ shades, columns, rows }: Frame, colours: Colours): HTMLCanvasElement {
  const context = scratch("cells", columns, rows);
  if (mask?.width !== columns || mask.height !== rows) mask = new ImageData(columns, rows);
  const pixels = new Uint32Array(mask.data.buffer);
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
function gridStrip(width: number, scale: number, colour: string): HTMLCanvasElement {
  const of = `${width} ${scale} ${colour}`;
  if (lastStrip?.of === of) return lastStrip.image;
  const height = scale * Math.ceil(STRIP_PIXELS / scale);
  const context = scratch("grid", width, height);
  const fade = (scale - GRID_FROM_PIXELS + 1) / (GRID_SOLID_FROM_PIXELS - GRID_FROM_PIXELS + 1);
  context.globalAlpha = Math.min(1, fade);
  context.fillStyle = colour;
  for (let x = 0; x < width; x += scale) context.fillRect(x, 0, 1, height);
  for (let y = 0; y < height; y += scale) context.fillRect(0, y, width, 1);
  lastStrip = { of, image: context.canvas };
  // A reset of the graphics card blanks it.
  context.canvas.oncontextrestored = () => {
    lastStrip = undefined;
  };
  return context.canvas;
}

function scratch(name: Scratch, width: number, height: number): CanvasRenderingContext2D {
  scratches[name] ??= contextOf(document.createElement("canvas"));
  const context = scratches[name];
  const { canvas } = context;
  if (canvas.width === width && canvas.height === height) context.clearRect(0, 0, width, height);
  else Object.assign(canvas, { width, height });
  return context;
}
