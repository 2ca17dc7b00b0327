// The Explore panel: how the board looks, what it is, its past, its objects and experiments.
import type { Parts } from "../../element/parts.js";
import { TEXT } from "../../text/element.js";
import { EXPLORE, GRIDS } from "../../text/explore.js";
import { checkbox, radioGroup } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";
import { TRAIL } from "../look.js";
import { section } from "../widgets.js";
import { experimentSection } from "./experiment/section.js";
import { identifySection } from "./identify.js";
import { populationSection } from "./population.js";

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
    state.preferences.choose({ preview: shown });
    state.viewChanged();
  };
  const isOverruled = () =>
    state.preview || state.tool === "why" || state.settings.theme === "classic";
  const trailsHint = () => {
    if (state.game.laws.isColoured) return EXPLORE.noTrails;
    return isOverruled() ? EXPLORE.trailsOff : "";
  };
  return [
    identifySection(parts, ui),
    ui.h(
      "div",
      { class: "switches" },
      checkbox(ui, EXPLORE.preview, () => state.preview, showPreview),
      checkbox(
        ui,
        EXPLORE.trails,
        () => Boolean(state.trail),
        (trails) => state.preferences.choose({ trail: trails ? TRAIL : 0 }),
      ),
      ui.h("p", { class: "hint", hidden: () => !state.trail || !trailsHint() }, trailsHint),
    ),
    radioGroup(
      ui,
      EXPLORE.grid,
      GRIDS,
      () => state.grid,
      (grid) => state.preferences.choose({ grid }),
    ),
    populationSection(parts, ui, isOpen),
    experimentSection(parts, ui),
    section(
      ui,
      TEXT.objects,
      ui.h("p", { class: "hint", hidden: () => !state.game.laws.hasCensus }, EXPLORE.chooseObject),
      engine.censusList(state, census, ui),
    ),
  ];
}
