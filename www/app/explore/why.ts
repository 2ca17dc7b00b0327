// The Why? tool: it points at a cell without changing it, and tells its fate.
import { ARROWS } from "../../element/keyboard.js";
import type { Parts } from "../../element/parts.js";
import type { Point } from "../../element/stage.js";
import type { State } from "../../element/state.js";
import type { Rect } from "../../engine/types.js";
import { EXPLORE, FATES, STANDINGS } from "../../text/explore.js";
import { on } from "../../ui/ui.js";
import { APP_ICONS } from "../icons.js";

const SOME_ARRANGEMENTS = 1;

export function addWhyTool({ state, stage, tools, keymap }: Parts): void {
  const { ui } = state;
  const isChosen = () => state.tool === "why";
  const cell = () => (isChosen() && state.loaded ? state.game.cursor() : null);
  const sentence = () => {
    const pointed = cell();
    return pointed ? fateOf(state, pointed) : ui.say(EXPLORE.point);
  };

  const point = (at: Point) => state.look((game) => game.point_at(...at));
  tools.add("why", "w", EXPLORE.why, APP_ICONS.why, (at) => {
    point(at);
    return { move: point, end: () => state.announce(sentence()) };
  });
  on(
    stage.canvas,
    "pointermove",
    (event) => isChosen() && !event.buttons && point(stage.pointOf(event)),
  );
  for (const key of Object.keys(ARROWS)) {
    const moveCursor = keymap[key];
    keymap[key] = (event) => {
      moveCursor?.(event);
      if (isChosen() && !event.shiftKey)
        state.announce(`${state.announcement.split(":")[0]}. ${sentence()}`);
    };
  }

  let neighbours: Rect[] = [];
  state.painters.push(() => {
    neighbours = cell() ? state.game.neighbours() : [];
  });
  for (let index = 0; index < 8; index++) stage.mark("neighbour", () => neighbours[index] ?? null);
  stage.mark("pointed", cell);
  stage.element.after(ui.h("p", { class: "tray fate", hidden: () => !isChosen() }, sentence));
}

function fateOf({ universe, game, ui }: State, { x, y }: Rect): string {
  const { alive, neighbours: count, cause } = universe.explain(x, y);
  const standing = ui.say(alive ? STANDINGS.alive : STANDINGS.dead, { count });
  // Under a Hensel rule, the number alone may not decide.
  const byArrangement = game.rule_shares()[(alive ? 9 : 0) + count] === SOME_ARRANGEMENTS;
  return `${byArrangement ? ui.say(STANDINGS.arranged, { standing }) : standing}: ${ui.say(FATES[cause])}`;
}
