// Changes the board's rule, and tells of any cells that it has no state for.

import type { State } from "../../element/state.js";
import { TEXT } from "../../text/element.js";
import { RULE } from "../../text/rules.js";

export function changeRule(state: State, rule: string): void {
  const { game, ui } = state;
  const before = game.summary.population;
  game.apply({ setRule: rule });
  const count = before - game.summary.population;
  if (count > 0)
    state.tell({ text: () => ui.say(RULE.cleared, { count }), offer: [TEXT.undo, "undoEdit"] });
}
