// Which board the page shows: the visitor's own, or that of the link in the address.
import type { Parts } from "../element/parts.js";
import { isLink, openLink } from "../share/link.js";
import { PUBLISH } from "../text/publish.js";
import { button } from "../ui/controls.js";
import { Keeper } from "./keeper.js";

export function followAddress(parts: Parts): void {
  const { state, loader, playback, stage } = parts;
  const { ui } = state;
  const keeper = new Keeper(parts);
  const showing = ui.observe<{ link: string | null }>({ link: null });

  const show = async () => {
    const link = isLink(location.hash) ? location.hash : "";
    if (!state.loaded || link === showing.link) return;
    const isFirst = showing.link === null;
    if (!isFirst) playback.pause();
    const resume = keeper.release();
    let fault: unknown;
    try {
      if (link) await openLink(parts, link);
    } catch (error) {
      fault = error;
    }
    if (fault && !isFirst) resume();
    else {
      showing.link = fault ? "" : link;
      // Work on a shared board survives a reload, in this tab alone.
      if (showing.link) keeper.use(() => sessionStorage, `vida:link:${link.slice(-16)}`);
      else keeper.use(() => localStorage, "vida:board");
      // Undo must not carry one board into the record of the other.
      state.look("forget");
    }
    if (fault) state.fail(fault);
  };
  const follow = () => loader.holdReady(loader.settled.then(show));
  addEventListener("hashchange", follow);
  follow();

  const leave = () => {
    history.pushState(null, "", location.pathname + location.search);
    stage.canvas.focus();
    follow();
  };
  stage.element.parentElement?.append(
    ui.h(
      "div",
      { class: "row spread hint", hidden: () => !showing.link },
      PUBLISH.visiting,
      button(ui, {}, leave, PUBLISH.leave),
    ),
  );
}
