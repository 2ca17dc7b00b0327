// Changes the board's rule, and tells of any cells that it has no state for.

import type { State } from "../../element/core/state.js";
import { TEXT } from "../../element/core/words.js";
import { RULE } from "./words.js";

export function changeRule(state: State, rule: string): void {
  const { game, ui } = state;
  const before = game.summary.population;
  game.apply({ setRule: rule });
  const count = before - game.summary.population;
  if (count > 0) state.tellOfEdit(() => ui.say(RULE.cleared, { count }), [TEXT.undo, "undoEdit"]);
}
