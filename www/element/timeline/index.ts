// The control `timeline`: the bare plot, under the board.

import type { Feature } from "../core/feature.js";
import { Plot } from "./plot.js";
import styles from "./styles.css";

export const timeline: Feature = {
  styles,
  controls: ["timeline"],
  add(core) {
    const { state, place } = core;
    const { ui } = state;
    const isShown = () => state.shows("timeline");
    const plot = () => [new Plot(ui.scope(isShown), [core]).element];
    // Its room is kept until there is a board.
    const build = () =>
      ui.lazily(ui.h("div", { class: "past on-screen" }), () => state.loaded, plot);
    place("below", ui.optional(isShown, build));
  },
};
