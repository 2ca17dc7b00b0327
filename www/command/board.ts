// A board with no page: the game that a tag would have, from its attributes or from options.

import { existsSync } from "node:fs";
import type { Settings } from "../element/api.js";
import { readSettings } from "../element/core/attributes.js";
import { checkLength } from "../engine/arguments.js";
import type { Game, Request } from "../engine/game.js";
import type { Edges } from "../engine/types.js";
import { Universe } from "../engine/universe.js";
import { gameFor } from "../share/headless.js";
import { choiceOption, complain, type Options, Refusal, readInput } from "./command.js";
import { WORDS } from "./words.js";

export const EDGES: Edges[] = ["torus", "fixed", "infinite"];

export const SHAPE_OPTIONS = {
  rule: { type: "string" },
  edges: { type: "string" },
  size: { type: "string" },
} as const;

export async function finish(game: Game, request: Request): Promise<void> {
  const task = game.run(request);
  task.finish();
  await task.done;
}

function settingsOf(options: Options): Settings {
  const [, columns, rows] = String(options.size).match(/^([1-9]\d{0,4})[x×]([1-9]\d{0,4})$/i) ?? [];
  if (options.size !== undefined && !rows) throw new Refusal(WORDS.notSize);
  return {
    ...readSettings({ getAttribute: () => null }).settings,
    columns: columns ? Number(columns) : null,
    rows: rows ? Number(rows) : null,
    edges: choiceOption(options, "edges", EDGES) ?? null,
    rule: options.rule === undefined ? null : String(options.rule),
  };
}

/** A file, a name from the library, or "-". */
export async function openPattern(subject: string, options: Options): Promise<Game> {
  const game = gameFor(settingsOf(options));
  const isName = subject !== "-" && !/[./\\]/.test(subject) && !existsSync(subject);
  game.open(
    isName ? Universe.named(subject) : Universe.parse(await readInput(subject, checkLength)),
    "load",
  );
  for (const warning of game.universe.warnings) await complain(warning);
  return game;
}
