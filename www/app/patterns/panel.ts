// The Patterns panel: files and the library.
import type { Parts } from "../../element/parts.js";
import { EDIT } from "../../text/editing.js";
import { GROUPS, PATTERNS } from "../../text/patterns.js";
import { button, iconButton } from "../../ui/controls.js";
import { thumbnail } from "../../ui/thumbnail.js";
import { on, type Ui } from "../../ui/ui.js";
import { readClipboard } from "../clipboard.js";
import type { Editor } from "../editing/editor.js";
import { APP_ICONS } from "../icons.js";
import { section } from "../widgets.js";
import { type Entry, LIBRARY, matches } from "./library.js";
import type { Opener } from "./open.js";
import { showSaveDialog } from "./save.js";

export function patternsPanel(
  parts: Parts,
  ui: Ui,
  editor: Editor,
  opener: Opener,
  myBoards: Node,
): Node[] {
  const paste = () => readClipboard(parts, (text) => opener.paste(text));
  const files = ui.h(
    "div",
    { class: "row fill" },
    button(ui, {}, () => opener.pickFile(), PATTERNS.openFile),
    button(ui, {}, paste, EDIT.paste),
    button(ui, {}, () => showSaveDialog(parts), PATTERNS.save),
  );
  return [
    ui.h("div", { class: "section" }, files, ui.h("p", { class: "hint" }, PATTERNS.hint)),
    myBoards,
    ...library(parts, ui, editor, opener),
  ];
}

function library(parts: Parts, ui: Ui, editor: Editor, opener: Opener): Node[] {
  const search = ui.h("input", {
    type: "search",
    placeholder: PATTERNS.search,
    "aria-label": PATTERNS.search,
  });
  const results = ui.observe({ found: new Set(LIBRARY) });
  on(search, "input", () => {
    const groupOf = ({ group }: Entry) => GROUPS[group as keyof typeof GROUPS];
    results.found = new Set(
      LIBRARY.filter((entry) => matches(entry, groupOf(entry), search.value)),
    );
  });
  const count = () => (search.value ? ui.say(PATTERNS.found, { count: results.found.size }) : "");

  const row = (entry: Entry) => {
    const { id, name, about, credit } = entry;
    const pattern = () => parts.engine.Universe.named(id);
    const open = () => opener.open(pattern);
    const words = ui.h(
      "span",
      {},
      ui.h("b", {}, name),
      ui.h("small", {}, about),
      ui.h("small", {}, credit),
    );
    const stampName = () => ui.say(PATTERNS.stamp, { name: ui.say(name) });
    return ui.h(
      "div",
      { class: "entry", hidden: () => !results.found.has(entry) },
      button(ui, { class: "card" }, open, thumbnail(parts.engine.Universe.named(id)), words),
      iconButton(ui, APP_ICONS.stamp, stampName, () => editor.stamp(pattern)),
    );
  };
  const groups = Object.entries(GROUPS).map(([group, title]) => {
    const entries = LIBRARY.filter((entry) => entry.group === group);
    const element = section(ui, title, ...entries.map(row));
    ui.watch(
      () => entries.some((entry) => results.found.has(entry)),
      (shown) => element.toggleAttribute("hidden", !shown),
    );
    return element;
  });
  const status = ui.h("p", { class: "hint", "aria-live": "polite" }, count);
  return [ui.h("div", { class: "section" }, search, status), ...groups];
}
