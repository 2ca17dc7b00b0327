// Judges attempts at one challenge, as its own Check button would, on a board that nobody sees.

import type { Settings } from "../../element/api.js";
import { allowanceOf, allows, goalOf } from "../../element/challenge/goal.js";
import { readSettings } from "../../element/core/attributes.js";
import { readPatternAttribute } from "../../element/core/sources.js";
import { isVidaError } from "../../engine/errors.js";
import type { Game } from "../../engine/game.js";
import { gameFor } from "../../share/headless.js";
import type { Tag } from "../../share/quiz.js";

export const elementOf = ({ attributes }: Tag) => ({
  getAttribute: (name: string) => attributes[name] ?? null,
});

export class Judge {
  readonly settings: Settings;
  readonly #verdicts = new Map<string, boolean>();
  #game: Game | undefined;

  constructor(tag: Tag) {
    this.settings = readSettings(elementOf(tag)).settings;
  }

  /** The author's, as a pupil first sees it. */
  async board(): Promise<Game> {
    const { pattern, density, seed, startAt, goal } = this.settings;
    this.#game ??= gameFor(this.settings);
    const game = this.#game;
    if (pattern) game.open(readPatternAttribute(pattern), "load");
    else await game.run({ loadSoup: { percent: density, seed } }).done;
    await game.run({ setUp: startAt ?? 0 }).done;
    game.apply({ predict: goal === "predict" });
    return game;
  }

  /** One at a time. */
  async accepts(cells: number[]): Promise<boolean> {
    const known = this.#verdicts.get(cells.join());
    if (known !== undefined) return known;
    const [game, { goal, goalCells, startAt }] = [await this.board(), this.settings];
    let isRight = false;
    try {
      if (cells.length) game.apply({ paint: cells });
      const found = await game.ask(
        { check: { goal: goalOf(goal), startAt: startAt ?? 0 } },
        "checked",
      ).answer;
      isRight = Boolean(
        found?.verdict?.isMet && allows(allowanceOf(goalCells), found.used.length / 3),
      );
    } catch (error) {
      // Cells that no board of this challenge could have are simply wrong.
      if (!isVidaError(error) || error.code === "out-of-memory") throw error;
    }
    this.#verdicts.set(cells.join(), isRight);
    return isRight;
  }
}
