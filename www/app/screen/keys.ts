// The list of keys, and the few that work anywhere on the page.

import type { Core } from "../../element/core/feature.js";
import { keyName } from "../../element/core/keyboard.js";
import { iconButton } from "../../ui/controls.js";
import { isForOthers } from "../common/clipboard.js";
import { showDialog } from "../common/dialog.js";
import { APP_ICONS } from "../common/icons.js";
import { KEY_LIST, KEYS } from "./key-words.js";

const ANYWHERE = ["mod+z", "mod+y"];

export function addKeyList(core: Core): void {
  const { state, keys, tools, playback } = core;
  const modifier = /Mac|iPad|iPhone/.test(navigator.userAgent) ? "⌘" : "Ctrl";
  const show = () =>
    showDialog(core, KEYS.title, (ui) => {
      const id = ui.id();
      const rows = KEY_LIST.flatMap(([listed, action]) => {
        const names = (typeof listed === "string" ? listed : ui.say(listed)).split(" ");
        const caps = names.map((name) => ui.h("kbd", {}, name.replace("Ctrl", modifier)));
        return [ui.h("dt", {}, ...caps), ui.h("dd", {}, action)];
      });
      return [
        ui.h("p", { class: "hint" }, KEYS.hint),
        ui.h(
          "div",
          {
            class: "read-aloud",
            role: "group",
            tabindex: -1,
            autofocus: true,
            "aria-label": KEYS.title,
            "aria-describedby": id,
          },
          ui.h("dl", { id, class: "keys" }, ...rows),
        ),
      ];
    });
  keys.bind({ "?": show });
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
    keys.commandOf(event)?.(event);
  };
  document.addEventListener("keydown", takeKey, { capture: true });
}
