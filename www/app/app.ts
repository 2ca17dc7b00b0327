// The entry of app.js: the element that blogs embed, with a longer list for the page's own board.

import { define } from "../element/core/element.js";
import type { Feature } from "../element/core/feature.js";
import { FEATURES } from "../element/features.js";
import { restore } from "../element/restore/index.js";
import { settings } from "../element/settings/index.js";
import { tourOnLoad } from "../element/tour/index.js";
import { wayBack } from "../element/way-back/index.js";
import { init } from "../engine/init.js";
import { Universe } from "../engine/universe.js";
import { annotations } from "../share/annotations.js";
import { annotating } from "./annotating/annotator.js";
import { annotatedPictures } from "./annotating/in-pictures.js";
import { boardPanel } from "./board-panel/index.js";
import { banners } from "./boards/banners.js";
import { keeping } from "./boards/in-page.js";
import { visiting } from "./boards/visit.js";
import { editing } from "./editing/editor.js";
import { selectBar } from "./editing/select-bar.js";
import { selectKeys } from "./editing/select-keys.js";
import { selectTool } from "./editing/select-tool.js";
import { densityPlot } from "./explore/experiment/densities.js";
import { notice } from "./explore/notice.js";
import { explorePanel } from "./explore/panel.js";
import { gliderTool } from "./glider/index.js";
import { comments } from "./patterns/caption.js";
import { choosing } from "./patterns/chooser.js";
import { demos } from "./patterns/demo.js";
import { opening } from "./patterns/open.js";
import { patternsPanel } from "./patterns/panel.js";
import { showpieces } from "./patterns/showpieces.js";
import { visitorsPreferences } from "./preferences/index.js";
import { programs } from "./programs/index.js";
import { publishPanel } from "./publish/panel.js";
import { teaching } from "./quizzes/index.js";
import { rulePanel } from "./rules/panel.js";
import { ruleFiles } from "./rules/rule-files.js";
import { pageScreen } from "./screen/index.js";
import { panels } from "./screen/tabs.js";

/** What is for an author's reader. The page's own board is the visitor's. */
const FOR_READERS: Feature[] = [settings, wayBack, restore, tourOnLoad];

const OWN_FEATURES: Feature[] = [
  ...FEATURES.filter((feature) => !FOR_READERS.includes(feature)),
  annotations,
  visitorsPreferences,
  pageScreen,
  keeping,
  ruleFiles,
  choosing,
  editing,
  selectTool,
  selectKeys,
  annotating,
  annotatedPictures,
  selectBar,
  visiting,
  teaching,
  programs,
  opening,
  demos,
  gliderTool,
  banners,
  notice,
  showpieces,
  comments,
  panels,
  boardPanel,
  patternsPanel,
  rulePanel,
  explorePanel,
  publishPanel,
  densityPlot,
];

Object.assign(globalThis, { Vida: { init, Universe } });
define(FEATURES, (host) => (host.id === "game" ? OWN_FEATURES : undefined));
