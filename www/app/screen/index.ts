// The board as the point of its page: it takes the wheel and every touch, and has room for more.

import type { Feature } from "../../element/core/feature.js";
import { zoomByWheel } from "../../element/core/pointer.js";
import styles from "./app.css";
import { addCoordinates } from "./coordinates.js";
import firstScreenStyles from "./first-screen.css";
import { addFold } from "./fold.js";
import { addKeyList } from "./keys.js";

export const pageScreen: Feature = {
  styles: styles + firstScreenStyles,
  add(core) {
    const { state, stage, tools, keys, playback } = core;
    tools.isSticky = true;
    state.chooseTool("draw");
    zoomByWheel(state, stage, () => true);
    keys.bind({ b: () => playback.stepBack() });
    core.flag("previewing", () => state.preview);
    addKeyList(core);
    addFold(core);
    addCoordinates(core);
  },
};
