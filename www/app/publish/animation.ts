// Turns the frames that the engine films into a GIF.
import { GIFEncoder } from "gifenc";
import type { Core } from "../../element/core/feature.js";
import { contextOf } from "../../element/core/painter.js";
import { Indexed } from "../../engine/indexed.js";
import type { Output } from "../../engine/tasks.js";
import type { Rect } from "../../engine/types.js";
import { TRAIL } from "../preferences/index.js";

export interface Shot {
  frames: number;
  cellSize: number;
  grid: boolean;
  trail: boolean;
}

export interface Animation {
  gif: Blob;
  frames: number;
  /** After how many generations the board is as it began, if it ever is. */
  period: number | null;
  cellSize: number;
}

export interface Filming {
  /** Null if it was cancelled. */
  animation: Promise<Animation | null>;
  cancel(): void;
}

/** Browsers play a shorter delay as a tenth of a second, and a longer one does not fit. */
const [MIN_DELAY_MS, MAX_DELAY_MS] = [20, 655_350];
/** A GIF's way of saying that a frame stays until the next covers it. */
const KEEP_FRAME = 1;

export function film(
  core: Core,
  shot: Shot,
  area: Rect | null,
  progress: (done: number) => void,
): Filming {
  const { state, appearance } = core;
  const [{ stride, game }, { generation }] = [state, state.summary];
  const delay = Math.min(MAX_DELAY_MS, Math.max(MIN_DELAY_MS, state.topSpeed ? 0 : state.interval));
  const [encoder, indexed] = [GIFEncoder(), new Indexed()];
  const context = contextOf(document.createElement("canvas"), { willReadFrequently: true });
  // The cells' colours go first, before the labels' many can fill the palette.
  const { isColoured: hasStates, states } = game.ruleInfo;
  const palette = appearance.paletteOf({ isTinted: shot.trail, hasStates });
  for (const pixel of palette?.subarray(0, hasStates ? states : game.tints.length) ?? [])
    indexed.indexOf(pixel);

  let [filmed, cellSize] = [0, 0];
  let animation: Animation | null = null;
  const output = (made: Output) => {
    if (made.type === "picture") {
      const { frame, shades } = made;
      core.pictures.paint(context, { ...frame, shades }, shot.grid, generation + stride * filmed++);
      cellSize = frame.scale / frame.block;
      const { width, height } = context.canvas;
      const pixels = indexed.rows(context.getImageData(0, 0, width, height));
      const palette = indexed.colours.map((channels) => channels.slice(0, 3));
      const colorDepth = Math.max(2, Math.ceil(Math.log2(palette.length)));
      while (palette.length < 2 ** colorDepth) palette.push([0, 0, 0]);
      encoder.writeFrame(pixels, width, height, {
        palette,
        colorDepth,
        delay,
        dispose: KEEP_FRAME,
      });
    } else if (made.type === "film") {
      encoder.finish();
      const gif = new Blob([encoder.bytes()], { type: "image/gif" });
      animation = {
        gif,
        frames: made.frames,
        period: made.period && made.period * stride,
        cellSize,
      };
    }
  };
  const trail = shot.trail ? state.trailLength || TRAIL : null;
  const { done, cancel } = game.start(
    { film: { frames: shot.frames, cellSize: shot.cellSize, stride, area, trail } },
    { progress, output },
  );
  return { animation: done.then(() => animation), cancel };
}
