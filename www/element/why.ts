// The Why? tool: it points at a cell without changing it, and tells its fate.
import type { Why } from "../engine/game.js";
import type { Rect } from "../engine/types.js";
import { FATES, INSIGHT, SITUATIONS } from "../text/insight.js";
import { ICONS } from "../ui/icons.js";
import { on, type Ui } from "../ui/ui.js";
import { ARROWS, type Keymap } from "./keyboard.js";
import type { Point, Stage } from "./stage.js";
import type { State } from "./state.js";
import type { Tools } from "./tools.js";

export function addWhyTool(state: State, stage: Stage, tools: Tools, keymap: Keymap): void {
  const { ui } = state;
  const isChosen = () => state.tool === "why";
  const cell = () => (isChosen() && state.status?.cursor) || null;
  const sentence = () => {
    const pointed = cell();
    return pointed ? tellFate(ui, state.game.why(pointed.x, pointed.y)) : ui.say(INSIGHT.point);
  };

  const point = (at: Point) => state.look({ pointAt: at });
  tools.add(
    { name: "why", key: "w", label: INSIGHT.why, outline: ICONS.why, control: "why" },
    (at) => {
      point(at);
      return { move: point, end: () => state.announce(sentence()) };
    },
  );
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
        state.announce(ui.say(INSIGHT.cellFate, { x: pointed.x, y: pointed.y, fate: sentence() }));
      }
    };
  }

  stage.element.after(
    ui.optional(isChosen, () => {
      markNeighbourhood(state, stage, cell);
      return ui.h("p", { class: "tray fate" }, sentence);
    }),
  );
}

function markNeighbourhood(state: State, stage: Stage, cell: () => Rect | null): void {
  let neighbours: Rect[] = [];
  state.painters.push(() => {
    const pointed = cell();
    neighbours = pointed ? state.game.why(pointed.x, pointed.y).neighbours : [];
  });
  for (let index = 0; index < 8; index++) stage.mark("neighbour", () => neighbours[index] ?? null);
  stage.mark("pointed", cell);
}

export function tellFate(ui: Ui, { explanation, byArrangement }: Why): string {
  const { alive, neighbours: count, cause } = explanation;
  const situation = ui.say(alive ? SITUATIONS.alive : SITUATIONS.dead, { count });
  return `${byArrangement ? ui.say(SITUATIONS.arranged, { situation }) : situation}: ${ui.say(FATES[cause])}`;
}
