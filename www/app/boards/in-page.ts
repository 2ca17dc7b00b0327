// Ties the autosave to the page: when it stores, and what it says.

import type { Core, Feature } from "../../element/core/feature.js";
import { slugOf } from "../../ui/controls.js";
import { Autosave } from "./autosave.js";
import { changes } from "./database.js";
import { BOARDS } from "./words.js";

/** Changes within this time share a write. */
const GATHERING_MS = 100;

export const keeping: Feature<Autosave> = { add };

function add({ state, playback }: Core): Autosave {
  const autosave = new Autosave({
    get game() {
      return state.game;
    },
    get language() {
      return state.language;
    },
    preferences: state.preferences,
    changed: () => state.statusChanged(),
    tell: (what, board) =>
      state.tell({
        text: () => state.ui.say(BOARDS[what], { count: 1 }),
        offer: what === "deleted" ? [BOARDS.keepIt, () => board.undelete()] : undefined,
        lasting: true,
      }),
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const store = () => {
    timer = undefined;
    if (!state.loaded || autosave.current.isStoring) return;
    autosave.current.store(!playback.playing && !state.game.status.busy);
  };
  state.listeners.push((news) => autosave.hear(news));
  // Every transaction brings an update, and so does a change of the view or the pace.
  state.ui.always(() => {
    if (!timer) timer = setTimeout(store, GATHERING_MS);
  });
  let hasAsked = false;
  state.ui.watch(
    () => state.loaded && autosave.current.isKept && !autosave.current.isStoring,
    (hasWork) => {
      // Safari clears the storage of a site that has not been visited for a week.
      if (hasWork && !hasAsked) navigator.storage?.persist?.().catch(() => {});
      hasAsked ||= hasWork;
    },
  );
  changes.addEventListener("change", () => state.loaded && autosave.storageChanged());
  const rescue = () => !state.loaded || autosave.rescue();
  addEventListener("beforeunload", (event) => rescue() || event.preventDefault());
  addEventListener("pagehide", rescue);
  document.addEventListener("visibilitychange", () => document.hidden && rescue());
  return autosave;
}

/** A name that every file system takes, from the board's or the pattern's. */
export function fileName(core: Core, extension: string): string {
  return `${slugOf(core.use(keeping)?.current.name ?? core.state.patternName)}.${extension}`;
}

/** Asks first if the board is not kept. */
export function beforeLeaving(
  { state }: Core,
  { current }: Autosave,
  leave: () => unknown,
  stay?: () => void,
): unknown {
  if (!current.failure) return leave();
  const giveUp = () => {
    current.isGivenUp = true;
    return leave();
  };
  state.ask({
    text: () => state.ui.say(BOARDS.wouldLeave),
    answers: [[BOARDS.leaveAnyway, giveUp]],
    cancelled: stay,
  });
  return undefined;
}
