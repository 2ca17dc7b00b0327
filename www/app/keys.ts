// The list of keys, and the few that work anywhere on the page.
import { keyName } from "../element/keyboard.js";
import type { Parts } from "../element/parts.js";
import { KEY_LIST, KEYS } from "../text/keys.js";
import { iconButton } from "../ui/controls.js";
import { isForOthers } from "./clipboard.js";
import { showDialog } from "./dialog.js";
import { APP_ICONS } from "./icons.js";

const ANYWHERE = ["mod+z", "mod+y"];

export function addKeyList(parts: Parts): void {
  const { state, keymap, tools, playback } = parts;
  const modifier = /Mac|iPad|iPhone/.test(navigator.userAgent) ? "⌘" : "Ctrl";
  const show = () =>
    showDialog(parts, KEYS.title, (ui) => {
      const rows = KEY_LIST.flatMap(([keys, action]) => {
        const names = (typeof keys === "string" ? keys : ui.say(keys)).split(" ");
        const caps = names.map((name) => ui.h("kbd", {}, name.replace("Ctrl", modifier)));
        return [ui.h("dt", {}, ...caps), ui.h("dd", {}, action)];
      });
      return [ui.h("p", { class: "hint" }, KEYS.hint), ui.h("dl", { class: "keys" }, ...rows)];
    });
  keymap["?"] = show;
  tools.commands.append(
    iconButton(state.ui, APP_ICONS.keys, KEYS.title, show, { class: "icon with-keyboard" }),
  );

  const takeKey = (event: KeyboardEvent) => {
    const name = keyName(event);
    if (name === "escape" && playback.isCancellable) playback.cancel();
    if ((event.composedPath()[0] as Element).matches("[data-own-undo]")) return;
    // A change that nobody sees is an accident.
    if (!ANYWHERE.includes(name) || isForOthers(event) || !state.loaded || !state.onScreen) return;
    event.preventDefault();
    event.stopPropagation();
    keymap[name]?.(event);
  };
  document.addEventListener("keydown", takeKey, { capture: true });
}
