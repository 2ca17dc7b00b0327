// The line under the board. It says, unasked, how the run has ended, and until then what this is.

import type { Core, Feature } from "../../element/core/feature.js";
import type { State } from "../../element/core/state.js";
import type { Ending } from "../../engine/game.js";
import type { Task } from "../../engine/tasks.js";
import type { Phrase } from "../../text/language.js";
import { button } from "../../ui/controls.js";
import { wayBackButton } from "../boards/banners.js";
import { keeping } from "../boards/in-page.js";
import { APP } from "../common/words.js";
import { bylineOf } from "../patterns/caption.js";
import { TEACHING } from "../publish/teaching-words.js";
import { PRESETS } from "../rules/words.js";
import { TRIALS } from "../rules/world-words.js";
import { WORLDS } from "../rules/worlds.js";
import { ENDINGS, EXPLORE } from "./words.js";

export const notice: Feature = {
  add: (core) => core.place("after", line(core, wayBackButton(core, core.need(keeping)))),
};

function line(core: Core, wayBack: Node): HTMLElement {
  const { state, playback, stage } = core;
  const { ui } = state;
  let noticing: Task | undefined;
  ui.watch(
    () => state.loaded && state.onScreen,
    (isSeen) => {
      noticing?.cancel();
      noticing = isSeen ? state.game.start("notice") : undefined;
    },
  );
  const ending = () => state.status?.ending;
  const sentence = () => {
    const found = ending();
    return found ? describe(state, found) : "";
  };
  state.describers.push(sentence);

  const isPast = () => {
    const found = ending();
    return (
      found &&
      found.outcome !== "fires" &&
      found.outcome !== "moves" &&
      (playback.playing || found.since < state.summary.generation)
    );
  };
  const pauseThere = () => {
    stage.canvas.focus();
    state.act(() => playback.goTo(ending()?.since ?? 0).then(() => playback.announceGeneration()));
  };
  const isAiming = () => state.tool === "glider";
  const otherwise = () => {
    if (isAiming()) return playback.playing ? APP.aim : APP.aimPaused;
    const world = WORLDS.find(({ rule }) => rule === state.summary.rule);
    if (world)
      return `${state.patternName ? "" : `${ui.say(world.name)}. `}${ui.say(world.about)} ${ui.say(TRIALS[world.id])}`;
    return ending() ? "" : (bylineOf(state) ?? (state.patternName ? "" : invitation(state)));
  };
  return ui.h(
    "div",
    { class: "row notice" },
    ui.h(
      "p",
      {},
      ui.h("b", {}, () => (isAiming() ? "" : state.patternName)),
      " ",
      ui.h("span", { class: "otherwise" }, otherwise),
      " ",
      ui.h("span", { "aria-live": "polite" }, sentence),
    ),
    button(ui, { hidden: () => !isPast() }, pauseThere, EXPLORE.pauseThere),
    wayBack,
  );
}

/** Life's own sentence would be untrue under another rule. */
function invitation({ ui, summary: { rule } }: State): Phrase | string {
  if (rule === "B3/S23") return APP.invitation;
  const known = PRESETS.find((it) => it.rule === rule);
  return known ? `${ui.say(known.name)}. ${ui.say(known.about)}` : ui.say(TEACHING.rule, { rule });
}

function describe({ ui }: State, ending: Ending): string {
  const { outcome, since, period, dx: x, dy: y, ships, areGliders } = ending;
  if (outcome === "fires") return ui.say(areGliders ? ENDINGS.gliderGun : ENDINGS.gun, { period });
  if (outcome === "leaves") {
    if (ships === null) return ui.say(ENDINGS.someShips, { since });
    return ui.say(areGliders ? ENDINGS.gliders : ENDINGS.ships, { since, ships });
  }
  if (outcome !== "moves") return ui.say(ENDINGS[outcome], { period, since });
  const across = x && ui.say(x > 0 ? ENDINGS.right : ENDINGS.left, { cells: Math.abs(x) });
  const along = y && ui.say(y > 0 ? ENDINGS.down : ENDINGS.up, { cells: Math.abs(y) });
  const way = [across, along].filter(Boolean).join(ui.say(ENDINGS.and));
  return ui.say(period > 1 ? ENDINGS.moves : ENDINGS.movesAtOnce, { way, period });
}
