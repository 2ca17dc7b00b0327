// The Patterns panel: files and the library.
import type { Parts } from "../../element/parts.js";
import { EDIT } from "../../text/editing.js";
import { GROUPS, PATTERNS } from "../../text/patterns.js";
import { button, iconButton } from "../../ui/controls.js";
import { rove } from "../../ui/roving.js";
import { thumbnail } from "../../ui/thumbnail.js";
import { on, type Ui } from "../../ui/ui.js";
import { readClipboard } from "../clipboard.js";
import type { Editor } from "../editing/editor.js";
import { APP_ICONS } from "../icons.js";
import { type Entry, LIBRARY, search } from "./library.js";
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
  const field = ui.h("input", {
    type: "search",
    placeholder: PATTERNS.search,
    "aria-label": PATTERNS.search,
  });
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
      { class: "entry" },
      button(ui, { class: "card" }, open, thumbnail(parts.engine.Universe.named(id)), words),
      iconButton(ui, APP_ICONS.stamp, stampName, () => editor.stamp(pattern)),
    );
  };
  const rows = new Map(LIBRARY.map((entry) => [entry, row(entry)]));
  const rowsOf = (entries: Entry[]) => entries.flatMap((entry) => rows.get(entry) ?? []);
  const headings = Object.entries(GROUPS).map(([group, title]) => ({
    group,
    heading: ui.h("h2", {}, title),
  }));
  const list = ui.h("div", {
    class: "section library",
    role: "toolbar",
    "aria-orientation": "vertical",
    "aria-label": PATTERNS.library,
  });
  const restart = rove(list, ".entry");
  const results = ui.observe<{ count: number | null }>({ count: null });
  const show = () => {
    const found = field.value.trim() ? search(field.value) : null;
    const grouped = () =>
      headings.flatMap(({ group, heading }) => [
        heading,
        ...rowsOf(LIBRARY.filter((entry) => entry.group === group)),
      ]);
    list.replaceChildren(...(found ? rowsOf(found) : grouped()));
    results.count = found?.length ?? null;
    restart();
  };
  show();
  on(field, "input", show);
  on(field, "keydown", (event) => {
    if (event.key !== "ArrowDown" && event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("button")?.focus();
  });
  const count = () =>
    results.count !== null ? ui.say(PATTERNS.found, { count: results.count }) : "";
  const status = ui.h("p", { class: "hint", "aria-live": "polite" }, count);
  return [ui.h("div", { class: "section" }, field, status), list];
}
