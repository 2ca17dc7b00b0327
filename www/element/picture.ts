// The exported PNG.
import { asNumber } from "../engine/arguments.js";
import { failure } from "../engine/errors.js";
import { type Colours, contextOf, paint } from "./painter.js";
import type { State } from "./state.js";

export interface PictureOptions {
  /** Pixels a cell: 10 by default, and fewer where the picture would pass its limit. */
  cellSize?: number;
  /** Whether grid lines are drawn, as they are by default. */
  grid?: boolean;
}

const PREFIX = "data:image/png;base64,";

/** @internal */
export function pictureUrl(state: State, colours: Colours, options?: PictureOptions): string {
  const frame = state.game.picture(asNumber(options?.cellSize ?? 10));
  const canvas = document.createElement("canvas");
  canvas.width = frame.columns * frame.scale;
  canvas.height = frame.rows * frame.scale;
  paint(contextOf(canvas), frame, colours, options?.grid ?? true);
  const url = canvas.toDataURL("image/png");
  if (!url.startsWith(PREFIX)) throw failure("too-large", "no-picture");
  return url;
}
