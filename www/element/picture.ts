// The exported PNG, which carries its pattern as text.
import { asNumber } from "../engine/arguments.js";
import { failure } from "../engine/errors.js";
import { PngWriter } from "../engine/png.js";
import type { Output } from "../engine/tasks.js";
import type { Rect } from "../engine/types.js";
import { drawMarks, marksNow } from "./author/marks.js";
import { asArea } from "./author/read.js";
import { contextOf, MAX_PIXELS, paint } from "./painter.js";
import { Palette } from "./palette.js";
import type { Parts } from "./parts.js";

export interface PictureOptions {
  /** Pixels a cell: 10 by default, and fewer where the picture would pass its limit. */
  cellSize?: number;
  /** Whether grid lines are drawn, as they are by default. */
  grid?: boolean;
  /** That area alone, as a rectangle or as "x y columns rows". */
  area?: Rect | string;
  /** Whether the trails that the board has are drawn. */
  trail?: boolean;
}

const LABELLED_WIDTH = 900;
const PREFIX = "data:image/png;base64,";

/** The signature and the header chunk, which must come first. */
const HEADER_BYTES = 33;

/** @internal */
type Subject = Pick<Parts, "state" | "appearance" | "children">;

function sizeOf(options?: PictureOptions): { cellSize: number; maxPixels: number } {
  return { cellSize: asNumber(options?.cellSize ?? 10), maxPixels: MAX_PIXELS };
}

function draw(
  { state, appearance, children }: Subject,
  options?: PictureOptions,
): HTMLCanvasElement {
  const { game } = state;
  children.catchUp();
  const marks = marksNow(state, children.marks);
  const area = options?.area === undefined ? null : asArea(options.area);
  const trail = options?.trail ? (state.trail === "all" ? Infinity : state.trail || 1) : null;
  const tints = trail ? game.tints : [];
  const frame = game.frame({ picture: { ...sizeOf(options), area, trail } });
  const canvas = document.createElement("canvas");
  canvas.width = frame.columns * frame.scale;
  canvas.height = frame.rows * frame.scale;
  const context = contextOf(canvas);
  const palette = frame.isTinted
    ? new Palette().pixels(tints, appearance.trailColours, 1)
    : undefined;
  paint(context, frame, appearance.colours, options?.grid ?? true, palette);
  const locate = (x: number, y: number) => ({
    left: (x / frame.block - frame.x) * frame.scale,
    top: (y / frame.block - frame.y) * frame.scale,
    size: frame.scale / frame.block,
  });
  // A large picture is seen reduced, and its labels must still be read.
  const ratio = Math.max(1, canvas.width / LABELLED_WIDTH);
  if (marks.length) drawMarks({ context, ratio, locate }, marks, appearance);
  return canvas;
}

/** @internal At once, for `toDataURL`. */
export function pictureUrl(subject: Subject, options?: PictureOptions): string {
  const [{ game }, canvas] = [subject.state, draw(subject, options)];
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
  subject: Subject,
  options?: PictureOptions,
): Promise<Picture | undefined> {
  const [{ game }, { colours }] = [subject.state, subject.appearance];
  if (subject.children.marks.length) return exportLabelled(subject, options);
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

/** Lettering has more colours than a palette holds. */
async function exportLabelled(subject: Subject, options?: PictureOptions): Promise<Picture> {
  const [{ game }, canvas] = [subject.state, draw(subject, options)];
  const { generation } = game.universe;
  const [chunk, bare] = await Promise.all([
    game.write("pngChunk"),
    new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)),
  ]);
  if (!bare) throw failure("too-large", "no-picture");
  const parts = [bare.slice(0, HEADER_BYTES), chunk ?? "", bare.slice(HEADER_BYTES)];
  return { png: new Blob(parts, { type: "image/png" }), carries: chunk !== null, generation };
}
