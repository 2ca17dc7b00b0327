// The Why? tool: it points at a cell without changing it, and tells its fate.

import type { Rect } from "../../engine/types.js";
import { ICONS } from "../../ui/icons.js";
import { on } from "../../ui/ui.js";
import type { Core, Feature } from "../core/feature.js";
import { ARROWS } from "../core/keyboard.js";
import type { Point, Stage } from "../core/stage.js";
import type { State } from "../core/state.js";
import styles from "./styles.css";
import { tellFate, WHY } from "./words.js";

/** The rows of the widest neighbourhood that is marked. */
const MAX_BOXES = 41;

function add({ state, stage, tools, keys, place }: Core): void {
  const { ui } = state;
  const isChosen = () => state.tool === "why";
  const cell = () => (isChosen() && state.status?.cursor) || null;
  const sentence = () => {
    const pointed = cell();
    return pointed
      ? tellFate(ui, state.game.ruleInfo, state.game.why(pointed.x, pointed.y))
      : ui.say(WHY.point);
  };

  const point = (at: Point) => state.look({ pointAt: at });
  tools.add(
    { name: "why", key: "w", label: WHY.why, outline: ICONS.why, control: "why", onlyLooks: true },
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
  const tellOfCell = (event: KeyboardEvent, moveCursor: () => void) => {
    moveCursor();
    const pointed = cell();
    if (pointed && !event.shiftKey)
      state.announce(ui.say(WHY.cellFate, { ...pointed, fate: sentence() }));
  };
  for (const key of Object.keys(ARROWS)) keys.bind({ [key]: tellOfCell });
  state.hidesTrails.push(isChosen);

  place(
    "tray",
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
  const kind = () => (state.game.ruleInfo.neighbours > 8 ? "neighbour wide" : "neighbour");
  for (let index = 0; index < MAX_BOXES; index++) stage.box(kind, () => neighbours[index] ?? null);
  stage.box("pointed", cell);
}

export const why: Feature = { styles, controls: ["why"], add };
