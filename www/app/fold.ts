// On a phone the tools share one row, and this button unfolds the rarer ones.
import type { Parts } from "../element/parts.js";
import { APP } from "../text/app.js";
import { iconButton } from "../ui/controls.js";
import { APP_ICONS } from "./icons.js";

export function addFold({ state, tools: { strip } }: Parts): void {
  const fold = state.ui.observe({ isOpen: false });
  const toggle = () => {
    fold.isOpen = strip.classList.toggle("unfolded");
  };
  strip.append(
    iconButton(state.ui, APP_ICONS.more, APP.moreTools, toggle, {
      class: "icon fold",
      "aria-expanded": () => fold.isOpen,
    }),
  );
}
