// The Patterns panel: files and the library.

import type { Core } from "../../element/core/feature.js";
import { thumbnail } from "../../element/core/thumbnail.js";
import { Universe } from "../../engine/universe.js";
import { button, iconButton } from "../../ui/controls.js";
import { rove } from "../../ui/roving.js";
import { on, type Ui } from "../../ui/ui.js";
import { backupButtons } from "../boards/backup.js";
import { keeping } from "../boards/in-page.js";
import { MyBoards } from "../boards/my-boards.js";
import { visiting } from "../boards/visit.js";
import { readClipboard } from "../common/clipboard.js";
import { APP_ICONS } from "../common/icons.js";
import type { Editor } from "../editing/editor.js";
import { editing } from "../editing/editor.js";
import { EDIT } from "../editing/words.js";
import { quizList } from "../quizzes/list.js";
import { ruleFiles } from "../rules/rule-files.js";
import { panel } from "../screen/tabs.js";
import { type Entry, LIBRARY, search } from "./library.js";
import type { Opener } from "./open.js";
import { opening } from "./open.js";
import { showSaveDialog } from "./save.js";
import { GROUPS, PATTERNS } from "./words.js";

export const patternsPanel = panel(PATTERNS.title, build);

function build(core: Core, ui: Ui, isOpen: () => boolean): Node[] {
  const [editor, opener, autosave] = [core.need(editing), core.need(opening), core.need(keeping)];
  const backup = backupButtons(core, ui, autosave, core.need(ruleFiles), () => opener.pickFile());
  const myBoards = new MyBoards(
    core,
    autosave,
    core.need(visiting),
    ui,
    isOpen,
    quizList(core, ui),
    backup,
  ).element;
  const paste = () => readClipboard(core, (text) => opener.paste(text));
  const files = ui.h(
    "div",
    { class: "row fill" },
    button(ui, {}, () => opener.pickFile(), PATTERNS.openFile),
    button(ui, {}, paste, EDIT.paste),
    button(ui, {}, () => showSaveDialog(core), PATTERNS.save),
  );
  return [
    ui.h("div", { class: "section" }, files, ui.h("p", { class: "hint" }, PATTERNS.hint)),
    myBoards,
    ...library(ui, editor, opener),
  ];
}

function library(ui: Ui, editor: Editor, opener: Opener): Node[] {
  const field = ui.h("input", {
    type: "search",
    placeholder: PATTERNS.search,
    "aria-label": PATTERNS.search,
  });
  const row = (entry: Entry) => {
    const { id, name, about, credit } = entry;
    const pattern = () => Universe.named(id);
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
      button(ui, { class: "card" }, open, thumbnail(Universe.named(id)), words),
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
