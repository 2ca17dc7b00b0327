// Puts a board together: the core, and then each feature of a list.

import controlStyles from "../../ui/controls.css";
import { on } from "../../ui/ui.js";
import { Appearance } from "./appearance.js";
import { controlBar, floatingPause } from "./bar.js";
import { guardDoubleClicks } from "./double-click.js";
import { type Core, type Feature, SLOTS, type Slot } from "./feature.js";
import fullscreenStyles from "./fullscreen.css";
import { addFullscreen } from "./fullscreen.js";
import { listenToKeys } from "./keyboard.js";
import layoutStyles from "./layout.css";
import { Loader } from "./loader.js";
import { addMessages } from "./messages.js";
import { Pictures } from "./picture.js";
import { Playback } from "./playback.js";
import { listenToPointers } from "./pointer.js";
import printStyles from "./print.css";
import { AuthorsScene } from "./scene.js";
import { Stage } from "./stage.js";
import type { Store } from "./state.js";
import themeStyles from "./theme.css";
import { Tools } from "./tools.js";

/** In CSS pixels, where the page gives it none. */
const OWN_WIDTH = 640;

export function assemble(state: Store, root: ShadowRoot, features: Feature[]): Core {
  const { ui } = state;
  const playback = new Playback(state);
  const loader = new Loader(state, playback);
  const appearance = new Appearance(state);
  const stage = new Stage(state, playback, appearance);
  const scene = new AuthorsScene(state, playback, loader);
  const main = ui.h("div", { class: "main" });
  ui.watch(
    () => state.name,
    (name) => makeLandmark(main, name),
  );
  const keys = listenToKeys(state, stage, playback, main);
  const tools = new Tools(state, stage, keys, playback);
  listenToPointers(state, stage, tools);
  const pictures = new Pictures(state, appearance);
  const bar = controlBar(state, playback, pictures);
  stage.element.append(floatingPause(state, playback));

  const ends = Object.fromEntries(SLOTS.map((slot) => [slot, new Text()])) as Record<Slot, Text>;
  const { behind, above, tray, below, after, side, over } = ends;
  main.append(above, tools.strip, stage.element, tray, below, bar, after);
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
    ui.h("div", { class: "layout" }, main, ui.h("div", { class: "side standard" }, side)),
    addMessages(state, stage, playback),
    over,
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

  const room = ui.h("div", { class: "room" }, behind, frame);
  const added = new Map<Feature, unknown>();
  const core: Core = {
    ...{ state, playback, loader, scene, appearance, stage, tools, keys, pictures },
    place: (slot, ...nodes) => ends[slot].before(...nodes),
    flag: (name, isOn) => ui.watch(isOn, (is) => room.toggleAttribute(`data-${name}`, is)),
    use: (feature) => (features.includes(feature) ? core.need(feature) : undefined),
    need<Api>(feature: Feature<Api>) {
      if (!features.includes(feature)) throw new Error("A feature needs one that is not listed.");
      if (!added.has(feature)) added.set(feature, feature.add?.(core));
      return added.get(feature) as Api;
    },
  };
  state.group.own = core;
  features.forEach(core.need);

  let fullscreen: HTMLElement | undefined;
  ui.watch(
    () => state.shows("fullscreen") && (tools.isShown ? tools.strip : bar),
    (place) => {
      if (!place) return;
      fullscreen ??= addFullscreen(state, root, frame, keys);
      place.append(fullscreen);
    },
  );
  const strut = ui.h("img", { class: "strut", alt: "", width: OWN_WIDTH, height: 0 });
  root.append(appearance.pageProbe, room, strut);
  return core;
}

const landmarks = new Map<string, WeakRef<HTMLElement>>();

/** Unless another board has the name, since a list of like landmarks leads nowhere. */
function makeLandmark(element: HTMLElement, name: string): void {
  const other = landmarks.get(name)?.deref();
  const isTaken =
    other !== element && other?.isConnected && other.getAttribute("aria-label") === name;
  if (!isTaken) landmarks.set(name, new WeakRef(element));
  element.setAttribute("role", isTaken ? "group" : "region");
  element.setAttribute("aria-label", name);
}

const sheets = new WeakMap<Document, Map<Feature[], CSSStyleSheet>>();

/** A constructed sheet passes a strict CSP, but serves only the document that made it. */
export function adoptStyles(root: ShadowRoot, features: Feature[]): void {
  const page = root.ownerDocument;
  if (root.adoptedStyleSheets.length || !page.defaultView) return;
  const known = sheets.get(page) ?? new Map<Feature[], CSSStyleSheet>();
  const sheet = known.get(features) ?? new page.defaultView.CSSStyleSheet();
  if (!known.has(features)) {
    const own = features.map(({ styles }) => styles).join("");
    sheet.replaceSync(
      themeStyles + controlStyles + layoutStyles + fullscreenStyles + printStyles + own,
    );
  }
  sheets.set(page, known.set(features, sheet));
  root.adoptedStyleSheets = [sheet];
}
