// The Explore panel: how the board looks, what it is, its past, its objects and experiments.

import { census } from "../../element/census/index.js";
import { censusList } from "../../element/census/list.js";
import { CENSUS } from "../../element/census/words.js";
import type { Core, Feature } from "../../element/core/feature.js";

import { checkbox, radioGroup } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";
import { section } from "../common/widgets.js";
import { TRAIL } from "../preferences/index.js";
import { panels } from "../screen/tabs.js";
import plotStyles from "./experiment/plot.css";
import { experimentSection } from "./experiment/section.js";
import styles from "./explore.css";
import { identifySection } from "./identify.js";
import { populationSection } from "./population.js";
import { EXPLORE, GRIDS } from "./words.js";

/** A paused board of up to this many cells is counted for a screen reader's sake. */
const MAX_DESCRIBED = 20_000;

export const explorePanel: Feature = {
  styles: styles + plotStyles,
  add(core) {
    const { state, playback } = core;
    const isQuiet = () => !playback.playing && !state.game.status.busy;
    core.use(census)?.readers.push(() => isQuiet() && state.summary.population <= MAX_DESCRIBED);
    core.need(panels)({ name: EXPLORE.title, build: (ui, isOpen) => build(core, ui, isOpen) });
  },
};

function objectsSection({ state, need }: Core, ui: Ui, isOpen: () => boolean): HTMLElement {
  const counted = need(census);
  counted.readers.push(isOpen);
  // Its highlight would outlast the list that explains it.
  state.ui.watch(isOpen, () => {
    counted.chosen = null;
    state.viewChanged();
  });
  const hint = ui.h(
    "p",
    { class: "hint", hidden: () => !state.game.ruleInfo.hasCensus },
    EXPLORE.chooseObject,
  );
  return section(ui, CENSUS.objects, hint, censusList(state, counted, ui));
}

function build(core: Core, ui: Ui, isOpen: () => boolean): Node[] {
  const { state } = core;
  core.flag("exploring", isOpen);
  const showPreview = (shown: boolean) => {
    state.preferences.choose({ preview: shown });
    state.viewChanged();
  };
  const isOverruled = () =>
    state.preview || state.tool === "why" || state.settings.theme === "classic";
  const trailsHint = () => {
    if (state.game.ruleInfo.isColoured) return EXPLORE.noTrails;
    return isOverruled() ? EXPLORE.trailsOff : "";
  };
  return [
    identifySection(core, ui),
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
    populationSection(core, ui, isOpen),
    experimentSection(core, ui),
    core.use(census) ? objectsSection(core, ui, isOpen) : new Text(),
  ];
}
