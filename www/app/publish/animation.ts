// Films a copy of the board, so that the board itself stays where it is.
import type { RawGame } from "#wasm";
import { nextTask } from "../../element/jobs.js";
import { contextOf } from "../../element/painter.js";
import type { Parts } from "../../element/parts.js";
import type { Frame } from "../../engine/game.js";
import type { Rect } from "../../engine/types.js";
import { Gif, type Rgb } from "./gif.js";

export interface Shot {
  generations: number;
  cellSize: number;
  grid: boolean;
}

export interface Animation {
  gif: Blob;
  frames: number;
  /** After how many generations the board is as it began, if it ever is. */
  period: number | null;
}

const MAX_FRAME_PIXELS = 1 << 20;
/** A small board is watched this long for its period, however few generations were asked for. */
const PATIENCE = 256;
const SMALL_POPULATION = 50_000;
const GRID_FROM_PIXELS = 4;
const [DEAD, ALIVE, GRID] = [0, 1, 2];
const SLICE_MS = 10;

/** `report` hears how far it has got, from 0 to 1, and throws to cancel. */
export async function film(
  parts: Parts,
  shot: Shot,
  report: (done: number) => void,
): Promise<Animation> {
  const { state, engine, appearance } = parts;
  const [start, scout] = [state.game.duplicate(), state.game.duplicate()];
  const [scouted, onPlane] = [scout.universe(), state.standing.edges === "infinite"];
  let deadline = 0;
  const step = async (game: RawGame, done: number) => {
    game.start_advance(1);
    do {
      if (performance.now() < deadline) continue;
      report(done);
      await nextTask();
      deadline = performance.now() + SLICE_MS;
    } while (game.work());
  };

  try {
    // A first run finds the period, and on the plane the area that the pattern covers.
    const watched = Math.max(
      shot.generations,
      scouted.population() < SMALL_POPULATION ? PATIENCE : 0,
    );
    const areas = [];
    let period: number | null = null;
    while (!period && areas.length < watched) {
      areas.push(onPlane ? scouted.bounds() : null);
      await step(scout, (0.1 * areas.length) / watched);
      if (scout.has_cells_of(start)) period = areas.length;
    }
    const frames = period ? period * Math.ceil(shot.generations / period) : shot.generations;
    const area = around(areas.slice(0, frames).filter(Boolean));

    const { dead, alive, grid } = appearance.colours;
    let gif: Gif | undefined;
    for (let done = 0; done < frames; done++) {
      const frame: Frame = start.picture(area, shot.cellSize, MAX_FRAME_PIXELS);
      const { pointer, columns, rows, scale } = frame;
      const pixels = enlarge(engine.bytesAt(pointer, columns * rows), frame, shot.grid);
      gif ??= new Gif(columns * scale, rows * scale, [rgb(dead), rgb(alive), rgb(grid), [0, 0, 0]]);
      gif.add(pixels, state.topSpeed ? 0 : state.interval);
      await step(start, 0.1 + (0.9 * done) / frames);
    }
    return { gif: (gif as Gif).finish(), frames, period };
  } finally {
    for (const owned of [start, scout, scouted]) owned.free();
  }
}

/** The four numbers of a rectangle round all of these, with a small margin; none if none. */
function around(areas: Rect[]): Float64Array {
  if (!areas.length) return new Float64Array();
  const left = Math.min(...areas.map(({ x }) => x)) - 2;
  const top = Math.min(...areas.map(({ y }) => y)) - 2;
  const right = Math.max(...areas.map(({ x, columns }) => x + columns)) + 2;
  const bottom = Math.max(...areas.map(({ y, rows }) => y + rows)) + 2;
  return Float64Array.of(left, top, right - left, bottom - top);
}

function enlarge(shades: Uint8Array, { columns, rows, scale }: Frame, grid: boolean): Uint8Array {
  const [width, line] = [columns * scale, grid && scale >= GRID_FROM_PIXELS ? 1 : 0];
  const pixels = new Uint8Array(width * rows * scale).fill(GRID);
  for (let row = 0; row < rows; row++) {
    const first = (row * scale + line) * width;
    for (let x = 0; x < width; x++) {
      if (x % scale >= line)
        pixels[first + x] = shades[row * columns + Math.floor(x / scale)] ? ALIVE : DEAD;
    }
    for (let copy = 1; copy < scale - line; copy++)
      pixels.copyWithin(first + copy * width, first, first + width);
  }
  return pixels;
}

function rgb(colour: string): Rgb {
  const context = contextOf(document.createElement("canvas"));
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return [red, green, blue];
}
