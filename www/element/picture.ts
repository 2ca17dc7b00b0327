// The exported PNG, which carries its pattern as text.
import { asNumber } from "../engine/arguments.js";
import { failure } from "../engine/errors.js";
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

/** @internal */
export function exportPicture(
  state: State,
  colours: Colours,
  options?: PictureOptions,
): { url: string; carries: boolean } {
  const { game } = state;
  const frame = game.frame({
    picture: { cellSize: asNumber(options?.cellSize ?? 10), maxPixels: MAX_PIXELS },
  });
  const canvas = document.createElement("canvas");
  canvas.width = frame.columns * frame.scale;
  canvas.height = frame.rows * frame.scale;
  paint(contextOf(canvas), frame, colours, options?.grid ?? true);
  const url = canvas.toDataURL("image/png");
  if (!url.startsWith(PREFIX)) throw failure("too-large", "no-picture");
  const chunk = game.pngChunk();
  if (!chunk) return { url, carries: false };
  const png = atob(url.slice(PREFIX.length));
  let carried = "";
  for (let at = 0; at < chunk.length; at += 8192)
    carried += String.fromCharCode(...chunk.subarray(at, at + 8192));
  return {
    url: PREFIX + btoa(png.slice(0, HEADER_BYTES) + carried + png.slice(HEADER_BYTES)),
    carries: true,
  };
}
