// The Why? tool: it points at a cell without changing it, and tells its fate.
import { ARROWS } from "../../element/keyboard.js";
import type { Parts } from "../../element/parts.js";
import type { Point } from "../../element/stage.js";
import type { State } from "../../element/state.js";
import type { Rect } from "../../engine/types.js";
import { EXPLORE, FATES, SITUATIONS } from "../../text/explore.js";
import { on } from "../../ui/ui.js";
import { APP_ICONS } from "../icons.js";

export function addWhyTool({ state, stage, tools, keymap }: Parts): void {
  const { ui } = state;
  const isChosen = () => state.tool === "why";
  const cell = () => (isChosen() && state.status?.cursor) || null;
  const sentence = () => {
    const pointed = cell();
    return pointed ? fateOf(state, pointed) : ui.say(EXPLORE.point);
  };

  const point = (at: Point) => state.look({ pointAt: at });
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
      const pointed = cell();
      if (pointed && !event.shiftKey) {
        state.announce(ui.say(EXPLORE.cellFate, { x: pointed.x, y: pointed.y, fate: sentence() }));
      }
    };
  }

  let neighbours: Rect[] = [];
  state.painters.push(() => {
    const pointed = cell();
    neighbours = pointed ? state.game.why(pointed.x, pointed.y).neighbours : [];
  });
  for (let index = 0; index < 8; index++) stage.mark("neighbour", () => neighbours[index] ?? null);
  stage.mark("pointed", cell);
  stage.element.after(ui.h("p", { class: "tray fate", hidden: () => !isChosen() }, sentence));
}

function fateOf({ game, ui }: State, { x, y }: Rect): string {
  const { explanation, byArrangement } = game.why(x, y);
  const { alive, neighbours: count, cause } = explanation;
  const situation = ui.say(alive ? SITUATIONS.alive : SITUATIONS.dead, { count });
  return `${byArrangement ? ui.say(SITUATIONS.arranged, { situation }) : situation}: ${ui.say(FATES[cause])}`;
}
