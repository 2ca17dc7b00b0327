// The entry of app.js: what the app's page adds to the element that blogs embed.
import { partsOf } from "../element/seam.js";
import { APP } from "../text/app.js";
import styles from "./app.css";
import { applyPreferences, connectHeader } from "./header.js";
import { goToField, strideField } from "./jump.js";
import { rulePanel } from "./rule-panel.js";
import { addTabs } from "./tabs.js";

// This script blocks the first paint, so the page never flashes the wrong language or theme.
applyPreferences();

// Deferred scripts have run by now, so the element is defined.
document.addEventListener("DOMContentLoaded", () => {
  connectHeader();
  const element = document.querySelector("#game");
  const parts = element && partsOf(element);
  if (!parts) return;
  const { root, state, side } = parts;
  const { ui } = state;

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  Object.assign(state, { immersive: true, tool: "draw" });

  const settings = [
    ...side.children,
    ui.h("div", { class: "section apart" }, strideField(parts), goToField(parts)),
  ];
  addTabs(parts, [
    { name: APP.board, build: () => settings },
    { name: APP.rule, build: (ui) => rulePanel(state, ui) },
  ]);
  ui.update();
});
