// Changes the board's rule, and tells of any cells that it has no state for.

import type { State } from "../../element/core/state.js";
import { TEXT } from "../../element/core/words.js";
import { RULE } from "./words.js";

export function changeRule(state: State, rule: string): void {
  const { game, ui } = state;
  const before = game.summary;
  game.apply({ setRule: rule });
  const { columns, rows, population } = game.summary;
  const count = before.population - population;
  if (columns > before.columns || rows > before.rows)
    state.tellOfEdit(() => ui.say(RULE.widened, { columns, rows }), [TEXT.undo, "undoEdit"]);
  if (count > 0) state.tellOfEdit(() => ui.say(RULE.cleared, { count }), [TEXT.undo, "undoEdit"]);
}
