// `vida run`: a pattern, so many generations on.

import { around, type Format, type Rect } from "../engine/types.js";
import type { Universe } from "../engine/universe.js";
import { openPattern, SHAPE_OPTIONS } from "./board.js";
import { type Command, choiceOption, print, wholeOption } from "./command.js";
import { HELP } from "./words.js";

const FORMATS: Format[] = ["rle", "cells", "macrocell", "grid"];

/** The board, and all that a run comes to cover beyond it. */
function windowOn(universe: Universe, generations: number): Rect {
  const [copy, { columns, rows }] = [universe.clone(), universe];
  let window = { x: 0, y: 0, columns, rows };
  for (let left = generations; ; left--, copy.step()) {
    window = around(window, copy.bounds ?? window);
    if (!left) return window;
  }
}

function gridOf(universe: Universe, { x, y, columns, rows }: Rect): string {
  const digits = Buffer.from(
    universe.cells(x, y, columns, rows).map((cell) => cell + "0".charCodeAt(0)),
  );
  return Array.from({ length: rows }, (_, row) =>
    digits.toString("latin1", row * columns, (row + 1) * columns),
  ).join("\n");
}

export const run: Command = {
  help: HELP.run,
  options: {
    ...SHAPE_OPTIONS,
    generations: { type: "string" },
    format: { type: "string" },
    every: { type: "boolean" },
  },
  async act(subject, options) {
    const generations = wholeOption(options, "generations", 0, Number.MAX_SAFE_INTEGER) ?? 0;
    const format = choiceOption(options, "format", FORMATS) ?? "rle";
    const universe = (await openPattern(subject, options)).universe.clone();
    // On the plane a grid grows with its pattern, and the frames of a run should be of one size.
    const grows =
      options.every && format === "grid" && universe.edges === "infinite" && universe.states === 2;
    const window = grows && windowOn(universe, generations);
    const text = () => (window ? gridOf(universe, window) : universe.format(format).trimEnd());
    if (!options.every) universe.step(generations);
    for (let left = options.every ? generations : 0; left; left--, universe.step())
      await print(`${text()}\n`);
    await print(text());
    return 0;
  },
};
