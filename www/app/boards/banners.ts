// What the page says, for as long as it is true, of the board on screen: that it is shared, or not kept.
import type { Parts } from "../../element/parts.js";
import { BOARDS } from "../../text/boards.js";
import { TEXT } from "../../text/element.js";
import { PATTERNS } from "../../text/patterns.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { APP_ICONS } from "../icons.js";
import { showSaveDialog } from "../patterns/save.js";
import { changes, listBoards, purge } from "./database.js";
import type { Keeper } from "./keeper.js";
import type { Visit } from "./visit.js";

/** Asks first if the board is not kept. */
export function beforeLeaving(
  { state }: Parts,
  { current }: Keeper,
  leave: () => unknown,
  stay?: () => void,
): unknown {
  if (!current.failure) return leave();
  const giveUp = () => {
    current.isGivenUp = true;
    return leave();
  };
  state.question = {
    text: () => state.ui.say(BOARDS.wouldLeave),
    answers: [[BOARDS.leaveAnyway, giveUp]],
    cancelled: stay,
  };
  return undefined;
}

/** A shared board has its own way back. */
export function wayBackButton({ state, stage }: Parts, keeper: Keeper): HTMLElement {
  const goBack = () => {
    stage.canvas.focus({ preventScroll: true });
    state.act("goBack");
    state.announce(state.ui.say(BOARDS.cameBack));
  };
  const attributes = {
    class: "way-back",
    "aria-label": TEXT.goBack,
    title: TEXT.goBack,
    hidden: () => !state.hasWayBack || Boolean(keeper.current.shared),
  };
  return button(
    state.ui,
    attributes,
    goBack,
    icon(APP_ICONS.wayBack),
    state.ui.h("span", {}, TEXT.goBack),
  );
}

export function notKeptBanner(parts: Parts, keeper: Keeper): HTMLElement {
  const { state } = parts;
  const { ui } = state;
  const own = () => (state.loaded ? keeper.current.failure : null);
  const earlier = () => (state.loaded && !own() ? keeper.earlierFailure : undefined);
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
  parts.stage.element.append(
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
      button(ui, { hidden: () => !own() }, () => showSaveDialog(parts), PATTERNS.save),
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

export function sharedBanner({ state, stage }: Parts, keeper: Keeper, visit: Visit): HTMLElement {
  const { ui } = state;
  const shared = () => (state.loaded ? keeper.current.shared : null);
  const link = () => shared()?.link;
  const differs = () => (shared() && keeper.current.isKept) || state.status?.isEdited;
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
