// On a phone the tools share one row, and this button unfolds the rarer ones.
import type { Core } from "../../element/core/feature.js";
import { iconButton } from "../../ui/controls.js";
import { APP_ICONS } from "../common/icons.js";
import { APP } from "../common/words.js";

export function addFold({ state, tools: { strip } }: Core): void {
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
