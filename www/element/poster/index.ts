// A child <img> shows until the first frame, and then holds the room that the board takes over.

import { on } from "../../ui/ui.js";
import type { Core, Feature } from "../core/feature.js";
import styles from "./styles.css";

function add({ state, place, flag }: Core): void {
  const { ui, host } = state;
  const hasPoster = () =>
    [...host.children].some(({ localName }) => /^(img|picture)$/.test(localName));
  const children = on(ui.h("slot"), "slotchange", () => ui.invalidate());
  place("behind", ui.h("div", { class: "poster" }, children));
  flag("poster", hasPoster);
  flag("waiting", () => !state.loaded);
}

export const poster: Feature = { styles, add };
