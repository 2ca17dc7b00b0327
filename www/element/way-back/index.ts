// Offers the way back to a reader's work, when another board takes its place.
import type { Feature } from "../core/feature.js";
import { TEXT } from "../core/words.js";

export const wayBack: Feature = {
  add({ state }) {
    state.worthReturning.push((document) => state.game.describe(document)?.isTouched ?? false);
    state.listeners.push(({ kind }) => {
      if ((kind === "load" || kind === "open") && state.hasWayBack)
        state.tell({ text: () => state.ui.say(TEXT.replaced), offer: [TEXT.goBack, "goBack"] });
    });
  },
};
