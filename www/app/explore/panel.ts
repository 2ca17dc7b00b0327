// The Explore panel: the preview, the timeline and the census.
import type { Parts } from "../../element/parts.js";
import { TEXT } from "../../text/element.js";
import { EXPLORE } from "../../text/explore.js";
import { checkbox } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";
import { section } from "../widgets.js";
import { timeline } from "./timeline.js";

/** A paused board of up to this many cells is counted for a screen reader's sake. */
const MAX_DESCRIBED = 20_000;

export function describeWhenPaused({ state, census, playback }: Parts): void {
  census.readers.push(
    () => !playback.playing && !state.game.status.busy && state.summary.population <= MAX_DESCRIBED,
  );
}

export function explorePanel(parts: Parts, ui: Ui, isOpen: () => boolean): Node[] {
  const { state, census, engine } = parts;
  census.readers.push(isOpen);
  // Its highlight would outlast the list that explains it.
  state.ui.watch(isOpen, (open) => {
    parts.frame.toggleAttribute("data-exploring", open);
    census.chosen = null;
    state.viewChanged();
  });
  const showPreview = (shown: boolean) => {
    state.preview = shown;
    state.viewChanged();
  };
  return [
    checkbox(ui, EXPLORE.preview, () => state.preview, showPreview),
    section(ui, EXPLORE.timeline, ...timeline(parts, ui)),
    section(
      ui,
      TEXT.objects,
      ui.h("p", { class: "hint" }, EXPLORE.chooseObject),
      engine.censusList(state, census, ui),
    ),
  ];
}
