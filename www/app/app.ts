// The entry of app.js: what the app's page adds to the element that blogs embed.
import { extendStyles, partsOf } from "../element/seam.js";
import { APP } from "../text/app.js";
import { EXPLORE } from "../text/explore.js";
import { PATTERNS } from "../text/patterns.js";
import { PUBLISH } from "../text/publish.js";
import styles from "./app.css";
import { Editor } from "./editing/editor.js";
import { addSelectBar } from "./editing/select-bar.js";
import { addSelectKeys } from "./editing/select-keys.js";
import { addSelectTool } from "./editing/select-tool.js";
import exploreStyles from "./explore/explore.css";
import { noticeLine } from "./explore/notice.js";
import { describeWhenPaused, explorePanel } from "./explore/panel.js";
import { stepBack } from "./explore/timeline.js";
import { addWhyTool } from "./explore/why.js";
import { applyPreferences, connectHeader } from "./header.js";
import { goToField, strideField } from "./jump.js";
import { addKeyList } from "./keys.js";
import { patternCaption } from "./patterns/caption.js";
import { acceptPasteAndDrop } from "./patterns/open.js";
import { patternsPanel } from "./patterns/panel.js";
import { publishPanel } from "./publish/panel.js";
import { rulePanel } from "./rule-panel.js";
import { addTabs } from "./tabs.js";
import { followAddress } from "./visit.js";

// This script blocks the first paint, so the page never flashes the wrong language or theme.
applyPreferences();

// Deferred scripts have run by now, so the element is defined.
document.addEventListener("DOMContentLoaded", () => {
  connectHeader();
  const element = document.querySelector("#game");
  const parts = element && partsOf(element);
  if (!parts) return;
  const { state, side } = parts;
  const { ui } = state;

  extendStyles(parts, styles + exploreStyles);
  Object.assign(state, { immersive: true, tool: "draw" });

  ui.watch(
    () => state.preview,
    (shown) => parts.frame.toggleAttribute("data-previewing", shown),
  );

  const editor = new Editor(parts);
  addSelectTool(parts, editor);
  addSelectKeys(parts, editor);
  addSelectBar(parts, editor);
  acceptPasteAndDrop(parts, editor);
  addKeyList(parts);
  addWhyTool(parts);
  describeWhenPaused(parts);
  parts.keymap.b = () => stepBack(parts);
  parts.stage.element.parentElement?.append(noticeLine(parts), patternCaption(state));

  const settings = [
    ...side.children,
    ui.h("div", { class: "section apart" }, strideField(parts), goToField(parts)),
  ];
  addTabs(parts, [
    { name: APP.board, build: () => settings },
    { name: PATTERNS.title, build: (ui) => patternsPanel(parts, editor, ui) },
    { name: APP.rule, build: (ui) => rulePanel(state, ui) },
    { name: EXPLORE.title, build: (ui, isOpen) => explorePanel(parts, ui, isOpen) },
    { name: PUBLISH.title, build: (ui) => publishPanel(parts, ui) },
  ]);

  followAddress(parts);
});
