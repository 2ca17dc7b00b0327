// The entry of app.js: what the app's page adds to the element that blogs embed.
import { extendStyles, partsOf } from "../element/seam.js";
import { showAnnotations } from "../share/annotations.js";
import { APP } from "../text/app.js";
import { EXPLORE } from "../text/explore.js";
import { PATTERNS } from "../text/patterns.js";
import { PUBLISH } from "../text/publish.js";
import { Annotator } from "./annotating/annotator.js";
import styles from "./app.css";
import { addChallenges } from "./article/challenges.js";
import { addDensityPlot } from "./article/densities.js";
import { withholdHiddenBoards } from "./article/hidden-boards.js";
import { addSpotlights } from "./article/spotlights.js";
import { backupButtons } from "./boards/backup.js";
import { notKeptBanner, sharedBanner, wayBackButton } from "./boards/banners.js";
import boardStyles from "./boards/boards.css";
import { keepBoards } from "./boards/in-page.js";
import { MyBoards } from "./boards/my-boards.js";
import { Visit } from "./boards/visit.js";
import { addCoordinates } from "./coordinates.js";
import editingStyles from "./editing/editing.css";
import { Editor } from "./editing/editor.js";
import { addSelectBar } from "./editing/select-bar.js";
import { addSelectKeys } from "./editing/select-keys.js";
import { addSelectTool } from "./editing/select-tool.js";
import plotStyles from "./explore/experiment/plot.css";
import exploreStyles from "./explore/explore.css";
import { noticeLine } from "./explore/notice.js";
import { describeWhenPaused, explorePanel } from "./explore/panel.js";
import screenStyles from "./first-screen.css";
import { addFold } from "./fold.js";
import { addGliderTool } from "./glider-tool.js";
import { applyPreferences, connectHeader } from "./header.js";
import { goToField, strideField } from "./jump.js";
import { addKeyList } from "./keys.js";
import { keepPreferences } from "./look.js";
import { patternComments } from "./patterns/caption.js";
import chooserStyles from "./patterns/chooser.css";
import { Chooser } from "./patterns/chooser.js";
import { Exhibit } from "./patterns/exhibit.js";
import { Opener } from "./patterns/open.js";
import { patternsPanel } from "./patterns/panel.js";
import { showpieces } from "./patterns/showpieces.js";
import { publishPanel } from "./publish/panel.js";
import publishStyles from "./publish/publish.css";
import { rulePanel } from "./rules/panel.js";
import { Shelf } from "./rules/shelf.js";
import { seedField } from "./seed.js";
import { addTabs } from "./tabs.js";

// This script blocks the first paint, so the page never flashes the wrong language or theme.
applyPreferences();

// The page is parsed by now, but the element is not yet defined.
document.addEventListener(
  "readystatechange",
  () => {
    addSpotlights();
    withholdHiddenBoards();
  },
  { once: true },
);

// Deferred scripts have run by now, so the element is defined.
document.addEventListener("DOMContentLoaded", () => {
  connectHeader();
  addChallenges();
  const element = document.querySelector("#game");
  const parts = element && partsOf(element);
  if (!parts) return;
  const { state, side } = parts;
  const { ui } = state;

  extendStyles(
    parts,
    styles +
      publishStyles +
      editingStyles +
      chooserStyles +
      screenStyles +
      exploreStyles +
      plotStyles +
      boardStyles,
  );
  Object.assign(state, { immersive: true, tool: "draw" });
  keepPreferences(state.preferences);
  showAnnotations(state);
  addDensityPlot(parts);

  ui.watch(
    () => state.preview,
    (shown) => parts.frame.toggleAttribute("data-previewing", shown),
  );

  const shelf = new Shelf(ui);
  const chooser = new Chooser(parts, shelf);
  const editor = new Editor(parts, chooser);
  addSelectTool(parts, editor);
  addSelectKeys(parts, editor);
  const annotator = new Annotator(parts, editor);
  addSelectBar(parts, editor, annotator);
  const keeper = keepBoards(parts);
  const visit = new Visit(parts, keeper);
  const opener = new Opener(parts, editor, keeper, chooser);
  const exhibit = new Exhibit(parts, opener);
  addKeyList(parts);
  addGliderTool(parts);
  addFold(parts);
  addCoordinates(parts);
  describeWhenPaused(parts);
  parts.stage.element.parentElement?.append(
    notKeptBanner(parts, keeper),
    noticeLine(parts, wayBackButton(parts, keeper)),
    showpieces(parts, exhibit),
    patternComments(state),
  );
  parts.stage.element.parentElement?.prepend(sharedBanner(parts, keeper, visit));

  const settings = [
    ...side.children,
    ui.h("div", { class: "section apart" }, strideField(parts), goToField(parts), seedField(parts)),
  ];
  addTabs(parts, [
    { name: APP.board, build: () => settings },
    {
      name: PATTERNS.title,
      build: (ui, isOpen) =>
        patternsPanel(
          parts,
          ui,
          editor,
          opener,
          new MyBoards(
            parts,
            keeper,
            visit,
            ui,
            isOpen,
            backupButtons(parts, ui, keeper, shelf, () => opener.pickFile()),
          ).element,
        ),
    },
    { name: APP.rule, build: (ui) => rulePanel(parts, ui, shelf, exhibit) },
    { name: EXPLORE.title, build: (ui, isOpen) => explorePanel(parts, ui, isOpen) },
    { name: PUBLISH.title, build: (ui) => publishPanel(parts, ui, annotator) },
  ]);
});
