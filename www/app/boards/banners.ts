// What the page says, for as long as it is true, of the board on screen: that it is shared, or not kept.
import type { Parts } from "../../element/parts.js";
import { BOARDS } from "../../text/boards.js";
import { PATTERNS } from "../../text/patterns.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { APP_ICONS } from "../icons.js";
import { showSaveDialog } from "../patterns/save.js";
import type { Keeper } from "./keeper.js";
import type { Visit } from "./visit.js";

export function notKeptBanner(parts: Parts, keeper: Keeper): HTMLElement {
  const { ui } = parts.state;
  const sentence = () => {
    const failure = keeper.current?.failure ?? (keeper.hasEarlierFailure ? "earlier" : null);
    return failure && BOARDS[failure];
  };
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
    button(
      ui,
      { hidden: () => !keeper.current?.failure },
      () => showSaveDialog(parts),
      PATTERNS.save,
    ),
    button(
      ui,
      { hidden: () => sentence() !== BOARDS.earlier },
      () => keeper.giveUpEarlier(),
      BOARDS.leaveAnyway,
    ),
  );
}

export function sharedBanner({ state, stage }: Parts, keeper: Keeper, visit: Visit): HTMLElement {
  const { ui } = state;
  const link = () => keeper.current?.shared?.link;
  const differs = () => keeper.current?.isKept || state.status?.isEdited;
  // Each button is about to be hidden or disabled.
  const leaving = (command: () => void) => () => {
    stage.canvas.focus();
    command();
  };
  return ui.h(
    "div",
    { class: "row spread shared", hidden: () => !keeper.current?.shared },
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
