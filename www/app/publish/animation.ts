// Turns the frames that the engine films into a GIF.

import type { Core } from "../../element/core/feature.js";
import { contextOf } from "../../element/core/painter.js";
import { GifWriter } from "../../engine/gif.js";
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

export function film(
  core: Core,
  shot: Shot,
  area: Rect | null,
  progress: (done: number) => void,
): Filming {
  const { state, appearance } = core;
  const [{ stride, game }, { generation }] = [state, state.summary];
  const writer = new GifWriter(state.topSpeed ? 0 : state.interval);
  const context = contextOf(document.createElement("canvas"), { willReadFrequently: true });
  // The cells' colours go first, before the labels' many can fill the palette.
  const { isColoured: hasStates, states } = game.ruleInfo;
  const palette = appearance.paletteOf({ isTinted: shot.trail, hasStates });
  for (const pixel of palette?.subarray(0, hasStates ? states : game.tints.length) ?? [])
    writer.indexed.indexOf(pixel);

  let [filmed, cellSize] = [0, 0];
  let animation: Animation | null = null;
  const output = (made: Output) => {
    if (made.type === "picture") {
      const { frame, shades } = made;
      core.pictures.paint(context, { ...frame, shades }, shot.grid, generation + stride * filmed++);
      cellSize = frame.scale / frame.block;
      const { width, height } = context.canvas;
      writer.add(context.getImageData(0, 0, width, height));
    } else if (made.type === "film") {
      animation = {
        gif: writer.finish(),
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
