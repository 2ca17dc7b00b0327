// Exported pictures. A PNG carries its pattern as text.

import { asNumber } from "../../engine/arguments.js";
import { failure, isVidaError } from "../../engine/errors.js";
import type { ViewFrame } from "../../engine/game.js";
import { PngWriter } from "../../engine/png.js";
import type { Output } from "../../engine/tasks.js";
import type { Rect } from "../../engine/types.js";
import { around } from "../../engine/types.js";
import type { PictureOptions } from "../api.js";
import type { Appearance } from "./appearance.js";
import { asArea } from "./children.js";
import { contextOf, MAX_PIXELS, paint } from "./painter.js";
import type { State } from "./state.js";

const CELL_SIZE = 10;
const LABELLED_WIDTH = 900;
const PREFIX = "data:image/png;base64,";

/** The signature and the header chunk, which must come first. */
const HEADER_BYTES = 33;

/** Where an overlay is drawn. */
export interface Surface {
  context: CanvasRenderingContext2D;
  /** Its pixels to a CSS pixel. */
  ratio: number;
  locate(x: number, y: number): { left: number; top: number; size: number };
}

/** What a feature draws over the cells of a picture. */
export interface Overlay {
  /** The cells that it takes up in the view now, with their room at so many pixels a cell. */
  extent(cellSize: number): Rect | null;
  isEmpty(): boolean;
  draw(surface: Surface, generation: number): void;
}

export interface Picture {
  png: Blob;
  /** Whether the pattern is inside. */
  carries: boolean;
  generation: number;
  /** In pixels. It is less than was asked for where the picture would have been too large. */
  cellSize: number;
}

export class Pictures {
  readonly overlays: Overlay[] = [];
  /** Each gives whole chunks for an exported PNG to carry. */
  readonly attachments: (() => Promise<BlobPart>)[] = [];

  constructor(
    private readonly state: State,
    private readonly appearance: Appearance,
  ) {}

  /** An area, widened to take in the overlays that are in view. */
  around(area: Rect, cellSize = CELL_SIZE): Rect {
    return this.overlays.reduce(
      (all, overlay) => around(all, overlay.extent(cellSize) ?? all),
      area,
    );
  }

  #framing(options?: PictureOptions): { cellSize: number; maxPixels: number; area: Rect | null } {
    const [cellSize, { columns, rows }] = [
      asNumber(options?.cellSize ?? CELL_SIZE),
      this.state.summary,
    ];
    const hasOverlay = this.state.isPlane && this.overlays.some((it) => it.extent(cellSize));
    const whole = hasOverlay
      ? this.around(this.state.universe.bounds ?? { x: 0, y: 0, columns, rows }, cellSize)
      : null;
    return {
      cellSize,
      maxPixels: MAX_PIXELS,
      area: options?.area === undefined ? whole : asArea(options.area),
    };
  }

  /** A frame of a picture or a film, with the overlays of a generation, on a canvas of its size. */
  paint(
    context: CanvasRenderingContext2D,
    frame: ViewFrame,
    grid: boolean,
    generation: number,
  ): void {
    const [{ canvas }, appearance] = [context, this.appearance];
    Object.assign(canvas, { width: frame.columns * frame.scale, height: frame.rows * frame.scale });
    paint(context, frame, appearance.colours, grid, appearance.paletteOf(frame));
    const locate = (x: number, y: number) => ({
      left: (x / frame.block - frame.x) * frame.scale,
      top: (y / frame.block - frame.y) * frame.scale,
      size: frame.scale / frame.block,
    });
    // A large picture is seen reduced, and its labels must still be read.
    const ratio = Math.max(1, canvas.width / LABELLED_WIDTH);
    for (const overlay of this.overlays) overlay.draw({ context, ratio, locate }, generation);
  }

  #drawWhole(options?: PictureOptions): { canvas: HTMLCanvasElement; cellSize: number } {
    const { game, trailLength } = this.state;
    const trail = options?.trail ? trailLength || 1 : null;
    const frame = game.frame({ picture: { ...this.#framing(options), trail } });
    const context = contextOf(document.createElement("canvas"));
    // Painting may call the engine, which would spoil a view into its memory.
    const copy = { ...frame, shades: frame.shades.slice() };
    this.paint(context, copy, options?.grid ?? true, game.universe.generation);
    return { canvas: context.canvas, cellSize: frame.scale / frame.block };
  }

  /** At once, for `toDataURL`. */
  url(options?: PictureOptions): string {
    const url = this.#drawWhole(options).canvas.toDataURL("image/png");
    if (!url.startsWith(PREFIX)) throw failure("too-large", "no-picture");
    const chunk = this.state.game.pngChunk();
    const png = atob(url.slice(PREFIX.length));
    let carried = "";
    for (let at = 0; at < chunk.length; at += 8192)
      carried += String.fromCharCode(...chunk.subarray(at, at + 8192));
    return PREFIX + btoa(png.slice(0, HEADER_BYTES) + carried + png.slice(HEADER_BYTES));
  }

  /** The same picture, made as a task. Undefined if that is cancelled. */
  async export(options?: PictureOptions): Promise<Picture | undefined> {
    const { game } = this.state;
    if (options?.trail || this.overlays.some((it) => !it.isEmpty()))
      return this.#exportWhole(options);
    const context = contextOf(document.createElement("canvas"), { willReadFrequently: true });
    let [writer, cellSize] = [new PngWriter(), 0];
    const output = (band: Output) => {
      if (band.type !== "picture") return;
      // It starts again if the board changes.
      if (!band.rowsAbove) writer = new PngWriter();
      cellSize = band.frame.scale / band.frame.block;
      this.paint(context, { ...band.frame, shades: band.shades }, options?.grid ?? true, 0);
      writer.add(context.getImageData(0, 0, context.canvas.width, context.canvas.height));
    };
    if (!(await game.run({ picture: this.#framing(options) }, { output }).done)) return undefined;
    const { generation } = game.universe;
    const chunks = await this.#chunks();
    if (chunks === null) return undefined;
    return { png: await writer.finish(chunks), carries: chunks !== "", generation, cellSize };
  }

  /** Overlays and trails are laid out over the whole picture at once. */
  async #exportWhole(options?: PictureOptions): Promise<Picture | undefined> {
    const [{ generation }, { canvas, cellSize }] = [this.state.universe, this.#drawWhole(options)];
    const [chunks, bare] = await Promise.all([
      this.#chunks(),
      new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)),
    ]);
    if (!bare) throw failure("too-large", "no-picture");
    if (chunks === null) return undefined;
    const png = new Blob([bare.slice(0, HEADER_BYTES), chunks, bare.slice(HEADER_BYTES)], {
      type: "image/png",
    });
    return { png, carries: chunks !== "", generation, cellSize };
  }

  /** Null if it is cancelled. A reader is told of a pattern past the limit, and still gets the picture. */
  async #chunks(): Promise<Blob | "" | null> {
    try {
      const [pattern, ...more] = await Promise.all([
        this.state.game.write("pngChunk"),
        ...this.attachments.map((make) => make()),
      ]);
      return pattern && new Blob([pattern, ...more]);
    } catch (error) {
      if (isVidaError(error) && ["too-large", "out-of-memory"].includes(error.code)) return "";
      throw error;
    }
  }
}
