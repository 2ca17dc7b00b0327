// Says, unasked, how the run has ended.
import { nextTask } from "../../element/jobs.js";
import type { Parts } from "../../element/parts.js";
import type { State } from "../../element/state.js";
import type { Finding } from "../../engine/game.js";
import { EXPLORE, FINDINGS } from "../../text/explore.js";
import { button } from "../../ui/controls.js";

const SLICE_MS = 3;
/** While the game runs, noticing rests this many times as long as it works. */
const REST = 15;
const MIN_REST_MS = 30;

export function noticeLine(parts: Parts): HTMLElement {
  const { state, playback, stage } = parts;
  const { ui } = state;
  keepWatch(parts);
  const finding = (): Finding | null => (state.loaded ? state.game.finding() : null);
  const sentence = () => {
    const found = finding();
    return found ? describe(state, found) : "";
  };
  state.describers.push(sentence);

  const isPast = () => {
    const found = finding();
    return (
      found && !found.x && !found.y && (playback.playing || found.since < state.standing.generation)
    );
  };
  const pauseThere = () => {
    stage.canvas.focus();
    state.act(() => playback.goTo(finding()?.since ?? 0).then(() => playback.announceStanding()));
  };
  return ui.h(
    "div",
    { class: "row notice" },
    ui.h("p", { "aria-live": "polite" }, sentence),
    button(ui, { hidden: () => !isPast() }, pauseThere, EXPLORE.pauseThere),
  );
}

function keepWatch({ state, playback, jobs }: Parts): void {
  let busy = false;
  const watch = async () => {
    if (busy) return;
    busy = true;
    for (let more = true, seen = -1; state.onScreen && (more || seen !== state.boardRevision); ) {
      const start = performance.now();
      seen = state.boardRevision;
      do more = state.game.watch();
      while (more && performance.now() < start + SLICE_MS);
      const taken = performance.now() - start;
      if (!more) state.ui.update();
      if (playback.playing || jobs.busy)
        await new Promise((resolve) => setTimeout(resolve, Math.max(MIN_REST_MS, REST * taken)));
      else await nextTask();
    }
    busy = false;
  };
  state.ui.watch(
    () => state.loaded && state.onScreen && state.boardRevision,
    (shown) => shown && queueMicrotask(watch),
  );
}

function describe(
  { ui, standing }: State,
  { since, period, x, y, leaving, areGliders }: Finding,
): string {
  if (leaving) return ui.say(areGliders ? FINDINGS.gliders : FINDINGS.ships, { since, leaving });
  if (x || y) {
    const across = x && ui.say(x > 0 ? FINDINGS.right : FINDINGS.left, { cells: Math.abs(x) });
    const along = y && ui.say(y > 0 ? FINDINGS.down : FINDINGS.up, { cells: Math.abs(y) });
    const way = [across, along].filter(Boolean).join(ui.say(FINDINGS.and));
    return ui.say(period > 1 ? FINDINGS.moves : FINDINGS.movesAtOnce, { way, period });
  }
  if (period > 1) return ui.say(FINDINGS.repeats, { period, since });
  return ui.say(standing.population ? FINDINGS.still : FINDINGS.dead, { since });
}
