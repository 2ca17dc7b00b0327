// The exported PNG, which carries its pattern as text.
import { asNumber } from "../engine/arguments.js";
import { failure, isVidaError } from "../engine/errors.js";
import type { ViewFrame } from "../engine/game.js";
import { PngWriter } from "../engine/png.js";
import type { Output } from "../engine/tasks.js";
import type { Rect } from "../engine/types.js";
import { drawMarks, marksAt } from "./author/marks.js";
import { asArea } from "./author/read.js";
import { contextOf, MAX_PIXELS, paint } from "./painter.js";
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

function framing(options?: PictureOptions): {
  cellSize: number;
  maxPixels: number;
  area: Rect | null;
} {
  const area = options?.area === undefined ? null : asArea(options.area);
  return { cellSize: asNumber(options?.cellSize ?? 10), maxPixels: MAX_PIXELS, area };
}

/** @internal A frame of a picture or a film, with the marks of a generation, on a canvas of its size. */
export function paintPicture(
  { state, appearance, children }: Subject,
  context: CanvasRenderingContext2D,
  frame: ViewFrame,
  grid: boolean,
  generation: number,
): void {
  const { canvas } = context;
  Object.assign(canvas, { width: frame.columns * frame.scale, height: frame.rows * frame.scale });
  paint(context, frame, appearance.colours, grid, appearance.paletteOf(frame));
  const marks = marksAt(state, children.marks, generation);
  const locate = (x: number, y: number) => ({
    left: (x / frame.block - frame.x) * frame.scale,
    top: (y / frame.block - frame.y) * frame.scale,
    size: frame.scale / frame.block,
  });
  // A large picture is seen reduced, and its labels must still be read.
  const ratio = Math.max(1, canvas.width / LABELLED_WIDTH);
  if (marks.length) drawMarks({ context, ratio, locate }, marks, appearance);
}

function draw(
  subject: Subject,
  options?: PictureOptions,
): { canvas: HTMLCanvasElement; cellSize: number } {
  const { game, trailLength } = subject.state;
  subject.children.catchUp();
  const frame = game.frame({
    picture: { ...framing(options), trail: options?.trail ? trailLength || 1 : null },
  });
  const context = contextOf(document.createElement("canvas"));
  // Painting may call the engine, which would spoil a view into its memory.
  paintPicture(
    subject,
    context,
    { ...frame, shades: frame.shades.slice() },
    options?.grid ?? true,
    game.universe.generation,
  );
  return { canvas: context.canvas, cellSize: frame.scale / frame.block };
}

/** @internal At once, for `toDataURL`. */
export function pictureUrl(subject: Subject, options?: PictureOptions): string {
  const [{ game }, { canvas }] = [subject.state, draw(subject, options)];
  const url = canvas.toDataURL("image/png");
  if (!url.startsWith(PREFIX)) throw failure("too-large", "no-picture");
  const chunk = game.pngChunk();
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
  /** In pixels. It is less than was asked for where the picture would have been too large. */
  cellSize: number;
}

/** @internal The same picture, made as a task. Undefined if that is cancelled. */
export async function exportPicture(
  subject: Subject,
  options?: PictureOptions,
): Promise<Picture | undefined> {
  const { game } = subject.state;
  if (subject.children.marks.length || options?.trail) return exportLabelled(subject, options);
  const context = contextOf(document.createElement("canvas"), { willReadFrequently: true });
  const grid = options?.grid ?? true;
  let [writer, cellSize] = [new PngWriter(), 0];
  const output = (band: Output) => {
    if (band.type !== "picture") return;
    // It starts again if the board changes.
    if (!band.rowsAbove) writer = new PngWriter();
    cellSize = band.frame.scale / band.frame.block;
    paintPicture(subject, context, { ...band.frame, shades: band.shades }, grid, 0);
    writer.add(context.getImageData(0, 0, context.canvas.width, context.canvas.height));
  };
  if (!(await game.run({ picture: framing(options) }, { output }).done)) return undefined;
  const { generation } = game.universe;
  const chunk = await chunkOf(subject);
  if (chunk === null) return undefined;
  return { png: await writer.finish(chunk), carries: chunk !== "", generation, cellSize };
}

/** Null if it is cancelled. A reader is told of a pattern past the limit, and still gets the picture. */
function chunkOf({ state }: Subject): Promise<Blob | "" | null> {
  return state.game.write("pngChunk").catch((error) => {
    if (isVidaError(error) && ["too-large", "out-of-memory"].includes(error.code)) return "";
    throw error;
  });
}

/** Labels and trails are laid out over the whole picture at once. */
async function exportLabelled(
  subject: Subject,
  options?: PictureOptions,
): Promise<Picture | undefined> {
  const [{ game }, { canvas, cellSize }] = [subject.state, draw(subject, options)];
  const { generation } = game.universe;
  const [chunk, bare] = await Promise.all([
    chunkOf(subject),
    new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)),
  ]);
  if (!bare) throw failure("too-large", "no-picture");
  if (chunk === null) return undefined;
  const parts = [bare.slice(0, HEADER_BYTES), chunk, bare.slice(HEADER_BYTES)];
  const png = new Blob(parts, { type: "image/png" });
  return { png, carries: chunk !== "", generation, cellSize };
}
