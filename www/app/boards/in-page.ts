// Ties the keeper to the page: when it stores, and what it says.
import type { Parts } from "../../element/parts.js";
import { BOARDS } from "../../text/boards.js";
import { changes } from "./database.js";
import { Keeper } from "./keeper.js";

/** Changes within this time share a write. */
const GATHERING_MS = 100;

export function keepBoards({ state, playback }: Parts): Keeper {
  const keeper = new Keeper({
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
  let timer = 0;
  const store = () => {
    timer = 0;
    if (!state.loaded || keeper.current.isStoring) return;
    keeper.current.store(!playback.playing && !state.game.status.busy);
  };
  state.listeners.push((news) => keeper.hear(news));
  // Every transaction brings an update, and so does a change of the view or the pace.
  state.ui.always(() => {
    if (!timer) timer = setTimeout(store, GATHERING_MS);
    if (state.loaded) state.title = keeper.current.name;
  });
  let hasAsked = false;
  state.ui.watch(
    () => state.loaded && keeper.current.isKept && !keeper.current.isStoring,
    (hasWork) => {
      // Safari clears the storage of a site that has not been visited for a week.
      if (hasWork && !hasAsked) navigator.storage?.persist?.().catch(() => {});
      hasAsked ||= hasWork;
    },
  );
  changes.addEventListener("change", () => state.loaded && keeper.storageChanged());
  const rescue = () => !state.loaded || keeper.rescue();
  addEventListener("beforeunload", (event) => rescue() || event.preventDefault());
  addEventListener("pagehide", rescue);
  document.addEventListener("visibilitychange", () => document.hidden && rescue());
  return keeper;
}
