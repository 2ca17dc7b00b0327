// What the page says, for as long as it is true, of the board on screen: that it is shared, or not kept.
import type { Core, Feature } from "../../element/core/feature.js";
import { TEXT } from "../../element/core/words.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { APP_ICONS } from "../common/icons.js";
import { showSaveDialog } from "../patterns/save.js";
import { PATTERNS } from "../patterns/words.js";
import type { Autosave } from "./autosave.js";
import styles from "./boards.css";
import { changes, listBoards, purge } from "./database.js";
import { keeping } from "./in-page.js";
import type { Visit } from "./visit.js";
import { visiting } from "./visit.js";
import { BOARDS } from "./words.js";

/** A shared board has its own way back. */
export function wayBackButton({ state, stage }: Core, autosave: Autosave): HTMLElement {
  const goBack = () => {
    stage.canvas.focus({ preventScroll: true });
    state.act("goBack");
    state.announce(state.ui.say(BOARDS.cameBack));
  };
  const attributes = {
    class: "way-back",
    "aria-label": TEXT.goBack,
    title: TEXT.goBack,
    hidden: () => !state.hasWayBack || Boolean(autosave.current.shared),
  };
  return button(
    state.ui,
    attributes,
    goBack,
    icon(APP_ICONS.wayBack),
    state.ui.h("span", {}, TEXT.goBack),
  );
}

function notKeptBanner(core: Core, autosave: Autosave): HTMLElement {
  const { state } = core;
  const { ui } = state;
  const own = () => (state.loaded ? autosave.current.failure : null);
  const earlier = () => (state.loaded && !own() ? autosave.earlierFailure : undefined);
  const sentence = () => {
    const failure = own() ?? (earlier() && "earlier");
    return failure ? BOARDS[failure] : null;
  };
  // What was deleted still takes room, and only the visitor may give up bringing it back.
  const deleted = ui.observe({ count: 0 });
  const isFull = () => (own() ?? earlier()?.failure) === "storage";
  const count = async () => {
    deleted.count = isFull() ? ((await listBoards().catch(() => null))?.deleted ?? 0) : 0;
  };
  ui.watch(isFull, count);
  changes.addEventListener("change", count);
  // The sentence may be below the fold, so the board itself is marked too.
  core.stage.element.append(
    ui.h(
      "p",
      { class: "badge", hidden: () => !sentence() },
      icon(APP_ICONS.warning),
      BOARDS.notKept,
    ),
  );
  return ui.h(
    "div",
    { class: () => (sentence() ? "row spread" : "unseen") },
    ui.h("p", { class: "problem", "aria-live": "polite" }, sentence),
    ui.h(
      "div",
      { class: "row" },
      button(
        ui,
        { hidden: () => !deleted.count },
        () => state.act(() => purge(0)),
        () => ui.say(BOARDS.purge, deleted),
      ),
      button(ui, { hidden: () => !own() }, () => showSaveDialog(core), PATTERNS.save),
      button(
        ui,
        { hidden: () => !earlier()?.description },
        () => state.act({ openParked: earlier()?.document ?? 0 }),
        BOARDS.goToIt,
      ),
      button(
        ui,
        { hidden: () => !earlier() },
        () => state.act(() => Object.assign(earlier() ?? {}, { isGivenUp: true })),
        BOARDS.leaveAnyway,
      ),
    ),
  );
}

function sharedBanner({ state, stage }: Core, autosave: Autosave, visit: Visit): HTMLElement {
  const { ui } = state;
  const shared = () => (state.loaded ? autosave.current.shared : null);
  const link = () => shared()?.link;
  const differs = () => (shared() && autosave.current.isKept) || state.status?.isEdited;
  // Each button is about to be hidden or disabled.
  const leaving = (command: () => void) => () => {
    stage.canvas.focus();
    command();
  };
  return ui.h(
    "div",
    { class: "row spread shared", hidden: () => !shared() },
    BOARDS.visiting,
    ui.h(
      "div",
      { class: "row" },
      button(
        ui,
        { hidden: () => !link(), "aria-disabled": () => !differs() },
        leaving(() => visit.backToSent(link() ?? "")),
        BOARDS.asSent,
      ),
      button(
        ui,
        {},
        leaving(() => visit.backToOwn()),
        BOARDS.leave,
      ),
    ),
  );
}

export const banners: Feature = {
  styles,
  add(core) {
    core.place("above", sharedBanner(core, core.need(keeping), core.need(visiting)));
    core.place("after", notKeptBanner(core, core.need(keeping)));
  },
};
