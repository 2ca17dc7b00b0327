// `vida picture`: a PNG that carries its pattern, or an animated GIF.

import { writeFile } from "node:fs/promises";
import { MAX_PIXELS } from "../element/core/painter.js";
import { CLASSIC } from "../element/core/preferences.js";
import type { Game, ViewFrame } from "../engine/game.js";
import { GifWriter } from "../engine/gif.js";
import type { Output } from "../engine/tasks.js";
import { padded } from "../engine/types.js";
import { finish, openPattern, SHAPE_OPTIONS } from "./board.js";
import { type Command, Refusal, wholeOption } from "./command.js";
import { Raster } from "./raster.js";
import { HELP, WORDS } from "./words.js";

const [CELL_SIZE, MARGIN] = [10, 2];
const [USUAL_FRAMES, MAX_FRAMES] = [60, 10_000];

const rasterOf = (game: Game, frame: ViewFrame) =>
  new Raster(frame.columns * frame.scale, frame.rows * frame.scale, game).cells(frame, true);

async function png(game: Game, generations: number): Promise<Uint8Array> {
  await finish(game, { setUp: game.universe.generation + generations });
  const { edges, bounds } = game.universe;
  const area = edges === "infinite" && bounds ? padded(bounds, MARGIN) : null;
  const chunk = game.pngChunk().slice();
  const frame = game.frame({
    picture: { cellSize: CELL_SIZE, maxPixels: MAX_PIXELS, area, trail: null },
  });
  return rasterOf(game, frame).png(chunk);
}

async function gif(game: Game, frames: number): Promise<Uint8Array> {
  const writer = new GifWriter(CLASSIC.interval);
  const output = (made: Output) =>
    made.type === "picture" && writer.add(rasterOf(game, { ...made.frame, shades: made.shades }));
  const task = game.run(
    { film: { frames, stride: 1, cellSize: CELL_SIZE, area: null, trail: null } },
    { output },
  );
  task.finish();
  await task.done;
  return new Uint8Array(await writer.finish().arrayBuffer());
}

export const picture: Command = {
  help: HELP.picture,
  options: {
    ...SHAPE_OPTIONS,
    generations: { type: "string" },
    output: { type: "string", short: "o" },
  },
  async act(subject, options) {
    const file = String(options.output);
    if (!/\.(png|gif)$/i.test(file)) throw new Refusal(WORDS.noOutput);
    const isFilm = /gif$/i.test(file);
    const generations = wholeOption(
      options,
      "generations",
      Number(isFilm),
      isFilm ? MAX_FRAMES : Number.MAX_SAFE_INTEGER,
    );
    const game = await openPattern(subject, options);
    await writeFile(
      file,
      await (isFilm ? gif(game, generations ?? USUAL_FRAMES) : png(game, generations ?? 0)),
    );
    return 0;
  },
};
