// The board over the whole screen, or over the whole window where the browser will not give that.

import { button } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import { on } from "../../ui/ui.js";
import type { Keys } from "./keyboard.js";
import type { Store } from "./state.js";
import { TEXT } from "./words.js";

/** Gives its button. */
export function addFullscreen(
  state: Store,
  root: ShadowRoot,
  frame: HTMLElement,
  keys: Keys,
): HTMLElement {
  const { ui } = state;
  // It keeps the board's place in the page, which would otherwise close up and scroll.
  const stand = ui.h("div");
  // A modal dialog lies over all else, wherever the tag is, and keeps the focus.
  const cover = ui.h("dialog", { class: "cover", "aria-label": TEXT.fullscreen });
  /** Moves the frame, and leaves the focus where it was. */
  const keepingFocus = (move: () => void) => {
    const focused = root.activeElement as HTMLElement | null;
    move();
    focused?.focus({ preventScroll: true });
  };

  const fillWindow = () =>
    keepingFocus(() => {
      stand.after(cover);
      cover.append(frame);
      cover.showModal();
    });
  const enter = async () => {
    stand.style.height = `${frame.offsetHeight}px`;
    frame.after(stand);
    state.fullscreen = true;
    try {
      await frame.requestFullscreen();
      // It was left again before the browser had answered.
      if (!state.fullscreen) leave();
    } catch {
      if (state.fullscreen) fillWindow();
    }
  };
  const restore = () => {
    if (cover.isConnected)
      keepingFocus(() => {
        cover.close();
        cover.replaceWith(frame);
      });
    stand.remove();
    state.fullscreen = false;
  };
  const leave = () => {
    if (root.fullscreenElement) state.host.ownerDocument.exitFullscreen().catch(() => {});
    restore();
  };
  const toggle = () => (state.fullscreen ? leave() : enter());

  on(frame, "fullscreenchange", () => root.fullscreenElement !== frame && restore());
  on(cover, "close", () => cover.isConnected && !cover.open && restore());
  // The board has its own use for the key, which keeps the dialog from hearing of it.
  on(
    cover,
    "keydown",
    ({ key, target }) =>
      key === "Escape" && (target as Element).closest("dialog") === cover && leave(),
  );
  keys.bind({ m: ({ repeat }) => !repeat && state.shows("fullscreen") && toggle() });
  // A tag that leaves the page is no longer on screen.
  ui.watch(
    () => state.fullscreen && !(state.shows("fullscreen") && state.host.isConnected),
    (mustLeave) => mustLeave && leave(),
  );

  const name = () => (state.fullscreen ? TEXT.windowed : TEXT.fullscreen);
  const attributes = {
    class: () => `icon fullscreen ${state.fullscreen ? "on" : "off"}`,
    part: "button fullscreen",
    "aria-label": name,
    title: name,
    hidden: () => !state.shows("fullscreen"),
  };
  return button(ui, attributes, toggle, icon(ICONS.fullscreen), icon(ICONS.windowed));
}
