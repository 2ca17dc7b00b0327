// Puts an element together from its parts.
import { aboutOf, miniatureOf, parseNth, ruleTextOf, Universe } from "../engine/universe.js";
import controlStyles from "../ui/controls.css";
import { on } from "../ui/ui.js";
import { Appearance } from "./appearance.js";
import { addArrows } from "./arrows.js";
import authorStyles from "./author/author.css";
import { Children } from "./author/children.js";
import { Director } from "./author/director.js";
import { addMarks } from "./author/marks.js";
import { addRestore } from "./author/restore.js";
import { tour } from "./author/tour.js";
import { backButton, controlBar, floatingPause } from "./bar.js";
import { Census } from "./census.js";
import { censusList } from "./census-list.js";
import challengeStyles from "./challenge/challenge.css";
import { Challenge } from "./challenge/challenge.js";
import { brief, checkRow } from "./challenge/view.js";
import { guardDoubleClicks } from "./double-click.js";
import fullscreenStyles from "./fullscreen.css";
import { addFullscreen } from "./fullscreen.js";
import { addInks } from "./inks.js";
import insightStyles from "./insight.css";
import { type Keymap, listenToKeys } from "./keyboard.js";
import layoutStyles from "./layout.css";
import { Loader } from "./loader.js";
import { addMessages } from "./messages.js";
import { paint } from "./painter.js";
import { exportPicture, paintPicture } from "./picture.js";
import { Playback } from "./playback.js";
import { listenToPointers } from "./pointer.js";
import { addPreview } from "./preview.js";
import printStyles from "./print.css";
import { settingsPanel } from "./settings-panel.js";
import { Stage } from "./stage.js";
import { State } from "./state.js";
import themeStyles from "./theme.css";
import timelineStyles from "./timeline.css";
import { timeline } from "./timeline.js";
import { Tools } from "./tools.js";
import { addWhyTool } from "./why.js";

/** The app is a script of its own, and must use this one's wasm instance. */
const ENGINE = {
  Universe,
  aboutOf,
  miniatureOf,
  parseNth,
  ruleTextOf,
  paint,
  exportPicture,
  paintPicture,
  censusList,
  timeline,
  backButton,
  script: () => `(${OWN_SCRIPT})();`,
};

/** In CSS pixels, where the page gives it none. */
const OWN_WIDTH = 640;

/** Also what the app builds on: see seam.ts. */
export interface Parts {
  root: ShadowRoot;
  state: State;
  playback: Playback;
  loader: Loader;
  appearance: Appearance;
  stage: Stage;
  keymap: Keymap;
  tools: Tools;
  census: Census;
  children: Children;
  director: Director;
  challenge: Challenge;
  frame: HTMLElement;
  /** The column beside the board. */
  side: HTMLElement;
  engine: typeof ENGINE;
}

export function assemble(host: HTMLElement, root: ShadowRoot): Parts {
  const state = new State(host);
  const { ui } = state;
  const playback = new Playback(state);
  const loader = new Loader(state, playback);
  const appearance = new Appearance(state);
  const stage = new Stage(state, playback, appearance);
  const main = ui.h("div", { class: "main" });
  const keymap = listenToKeys(state, stage, playback, main);
  const tools = new Tools(state, stage, keymap, playback);
  listenToPointers(state, stage, tools);
  stage.element.append(floatingPause(state, playback));
  addMessages(state, stage, playback);

  const side = ui.lazily(
    ui.h("div", { class: "side standard" }),
    () => state.isStandard,
    () => [settingsPanel(state, playback)],
  );
  const children = new Children(state);
  const director = new Director(state, playback, loader);
  addMarks(state, stage, children, appearance);
  const restoreButton = addRestore(state, stage, tools, director);
  const census = new Census(state, stage);
  const listed = () => state.settings.census;
  census.readers.push(listed);
  const bar = controlBar(state, playback, appearance, children);
  const hasTimeline = () => state.shows("timeline");
  const challenge = new Challenge(state, playback, loader);
  const hasGoal = () => state.settings.goal !== null;
  main.append(
    ui.optional(hasGoal, () => brief(state, challenge)),
    tools.strip,
    stage.element,
    ui.optional(hasGoal, () => checkRow(state, stage, challenge, restoreButton())),
    ui.optional(
      () => children.stops.length > 0,
      () => tour(state, loader, children, director),
    ),
    // Its room is kept until there is a board.
    ui.optional(hasTimeline, () =>
      ui.lazily(
        ui.h("div", { class: "past" }),
        () => state.loaded,
        () => [timeline(state, playback, ui.scope(hasTimeline))[0]],
      ),
    ),
    bar,
    addPreview(state, stage),
    ui.h("div", { hidden: () => !listed() }, censusList(state, census, ui.scope(listed))),
  );
  const frame = ui.h(
    "div",
    {
      class: () => `frame ${appearance.dark ? "dark" : "light"}`,
      part: "frame",
      lang: () => state.language,
      "data-theme": () => state.settings.theme,
      "data-controls": () =>
        state.isStandard ? "standard" : state.settings.controls === "none" ? "none" : "minimal",
      "data-fullscreen": () => state.fullscreen,
      "data-readonly": () => state.settings.readonly,
    },
    ui.h("div", { class: "layout" }, main, side),
  );
  addWhyTool(state, stage, tools, keymap);
  addInks(state, stage, keymap, appearance);
  addArrows(state, stage);
  let fullscreen: HTMLElement | undefined;
  ui.watch(
    () =>
      state.shows("fullscreen") && (state.shows("tools") || state.shows("why") ? tools.strip : bar),
    (place) => {
      if (!place) return;
      fullscreen ??= addFullscreen(state, root, frame, keymap);
      place.append(fullscreen);
    },
  );
  // The page's shortcuts must not fire while someone plays or types here.
  for (const type of ["keydown", "keyup", "keypress"] as const) {
    frame.addEventListener(type, (event) => {
      if (event.key !== "Tab" && event.key !== "Escape") event.stopPropagation();
    });
  }
  on(
    frame,
    "keydown",
    ({ key }) => key === "Escape" && playback.isCancellable && playback.cancel(),
  );
  guardDoubleClicks(frame);
  root.append(
    appearance.pageProbe,
    frame,
    ui.h("img", { class: "strut", alt: "", width: OWN_WIDTH, height: 0 }),
  );
  return {
    root,
    state,
    playback,
    loader,
    appearance,
    stage,
    keymap,
    tools,
    census,
    children,
    director,
    challenge,
    frame,
    side,
    engine: ENGINE,
  };
}

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A constructed sheet passes a strict CSP, but serves only the document that made it. */
export function adoptStyles(root: ShadowRoot): void {
  const page = root.ownerDocument;
  if (root.adoptedStyleSheets.length || !page.defaultView) return;
  let sheet = sheets.get(page);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(
      themeStyles +
        controlStyles +
        layoutStyles +
        insightStyles +
        timelineStyles +
        fullscreenStyles +
        authorStyles +
        challengeStyles +
        printStyles,
    );
    sheets.set(page, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
