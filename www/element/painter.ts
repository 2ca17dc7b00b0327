// Turns a frame's bytes into pixels, for the screen and for exported pictures.
import type { Frame } from "../engine/game.js";
import { bytesAt } from "../engine/init.js";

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

type Scratch = "cells" | "wide" | "uprights";

/** Every board of the page takes turns with these. */
const scratches: { [name in Scratch]?: CanvasRenderingContext2D } = {};
let mask: ImageData | undefined;
let lastUprights: { of: string; image: HTMLCanvasElement } | undefined;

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
  const [width, height] = [columns * scale, rows * scale];
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if (!columns) return;
  const cells = colour(frame, colours);
  if (!grid || scale < GRID_FROM_PIXELS) {
    stretch(context, cells, left, top, width, height);
    return;
  }
  // Upright lines are slow to draw, so they go in while each row is still one pixel tall.
  const wide = scratch("wide", width, rows);
  stretch(wide, cells, 0, 0, width, rows);
  wide.drawImage(uprights(frame, colours.grid), 0, 0);
  stretch(context, wide.canvas, left, top, width, height);
  rule(context, colours.grid, scale, rows, (y) => context.fillRect(left, top + y, width, 1));
}

// Life goes in as opacity and the canvas tints it, so that no colour has to be parsed.
function colour({ pointer, columns, rows }: Frame, colours: Colours): HTMLCanvasElement {
  const context = scratch("cells", columns, rows);
  if (mask?.width !== columns || mask.height !== rows) mask = new ImageData(columns, rows);
  const [shades, pixels] = [bytesAt(pointer, columns * rows), new Uint32Array(mask.data.buffer)];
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

/** The grid's upright lines, which seldom change from one frame to the next. */
function uprights({ columns, rows, scale }: Frame, colour: string): HTMLCanvasElement {
  const of = `${columns} ${rows} ${scale} ${colour}`;
  if (lastUprights?.of !== of) {
    const context = scratch("uprights", columns * scale, rows);
    rule(context, colour, scale, columns, (x) => context.fillRect(x, 0, 1, rows));
    lastUprights = { of, image: context.canvas };
    // A reset of the graphics card blanks it.
    context.canvas.oncontextrestored = () => {
      lastUprights = undefined;
    };
  }
  return lastUprights.image;
}

function scratch(name: Scratch, width: number, height: number): CanvasRenderingContext2D {
  scratches[name] ??= contextOf(document.createElement("canvas"));
  const context = scratches[name];
  const { canvas } = context;
  if (canvas.width === width && canvas.height === height) context.clearRect(0, 0, width, height);
  else Object.assign(canvas, { width, height });
  return context;
}

function stretch(
  context: CanvasRenderingContext2D,
  image: HTMLCanvasElement,
  ...place: [left: number, top: number, width: number, height: number]
): void {
  context.imageSmoothingEnabled = false;
  context.drawImage(image, ...place);
}

/** Draws one direction of the grid, which fades as cells get small. */
function rule(
  context: CanvasRenderingContext2D,
  colour: string,
  scale: number,
  lines: number,
  draw: (offset: number) => void,
): void {
  const fade = (scale - GRID_FROM_PIXELS + 1) / (GRID_SOLID_FROM_PIXELS - GRID_FROM_PIXELS + 1);
  context.globalAlpha = Math.min(1, fade);
  context.fillStyle = colour;
  for (let line = 0; line < lines; line++) draw(line * scale);
  context.globalAlpha = 1;
}
