// The exported PNG, which carries its pattern as text.
import { asNumber } from "../engine/arguments.js";
import { failure } from "../engine/errors.js";
import { PngWriter } from "../engine/png.js";
import type { Output } from "../engine/tasks.js";
import { type Colours, contextOf, MAX_PIXELS, paint } from "./painter.js";
import type { State } from "./state.js";

export interface PictureOptions {
  /** Pixels a cell: 10 by default, and fewer where the picture would pass its limit. */
  cellSize?: number;
  /** Whether grid lines are drawn, as they are by default. */
  grid?: boolean;
}

const PREFIX = "data:image/png;base64,";

/** The signature and the header chunk, which must come first. */
const HEADER_BYTES = 33;

function sizeOf(options?: PictureOptions): { cellSize: number; maxPixels: number } {
  return { cellSize: asNumber(options?.cellSize ?? 10), maxPixels: MAX_PIXELS };
}

/** @internal At once, for `toDataURL`. */
export function pictureUrl({ game }: State, colours: Colours, options?: PictureOptions): string {
  const frame = game.frame({ picture: sizeOf(options) });
  const canvas = document.createElement("canvas");
  canvas.width = frame.columns * frame.scale;
  canvas.height = frame.rows * frame.scale;
  paint(contextOf(canvas), frame, colours, options?.grid ?? true);
  const url = canvas.toDataURL("image/png");
  if (!url.startsWith(PREFIX)) throw failure("too-large", "no-picture");
  const chunk = game.pngChunk();
  if (!chunk) return url;
  const png = atob(url.slice(PREFIX.length));
  let carried = "";
  for (let at = 0; at < chunk.length; at += 8192)
    carried += String.fromCharCode(...chunk.subarray(at, at + 8192));
  return PREFIX + btoa(png.slice(0, HEADER_BYTES) + carried + png.slice(HEADER_BYTES));
}

/** @internal */
export interface Picture {
  png: Blob;
  /** Whether the pattern is inside. */
  carries: boolean;
  generation: number;
}

/** @internal The same picture, made as a task. Undefined if that is cancelled. */
export async function exportPicture(
  { game }: State,
  colours: Colours,
  options?: PictureOptions,
): Promise<Picture | undefined> {
  const context = contextOf(document.createElement("canvas"), { willReadFrequently: true });
  const grid = options?.grid ?? true;
  let writer = new PngWriter();
  const output = (band: Output) => {
    if (band.type !== "picture") return;
    const { shades, columns, rows, scale } = band;
    // It starts again if the board changes.
    if (!band.top) writer = new PngWriter();

    const { width, height } = Object.assign(context.canvas, {
      width: columns * scale,
      height: rows * scale,
    });
    paint(context, { shades, columns, rows, left: 0, top: 0, scale }, colours, grid);
    writer.add(context.getImageData(0, 0, width, height));
  };
  if (!(await game.run({ picture: sizeOf(options) }, { output }).done)) return undefined;
  const { generation } = game.universe;
  const chunk = await game.write("pngChunk");
  return { png: await writer.finish(chunk ?? ""), carries: chunk !== null, generation };
}
