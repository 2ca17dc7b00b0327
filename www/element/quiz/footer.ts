// Under a quiz: Hand in, and Start again.

import type { Phrase } from "../../text/language.js";
import { button, download, slugOf } from "../../ui/controls.js";
import { on, type Ui } from "../../ui/ui.js";
import { TEXT } from "../core/words.js";
import { MAX_NAME } from "./hand-in.js";
import type { Progress } from "./progress.js";
import { QUIZ } from "./words.js";

export function footer(
  ui: Ui,
  progress: Progress,
  title: () => string,
  answers: () => Promise<string>,
): Node[] {
  const shown = ui.observe<{
    part: "answers" | "question" | null;
    line: string;
    said: Phrase | null;
  }>({ part: null, line: "", said: null });
  const id = ui.id();
  const name = ui.h("input", { id, type: "text", maxlength: MAX_NAME, autocomplete: "off" });
  on(name, "input", () => progress.rename(name.value.trim()));
  ui.watch(
    () => progress.name,
    (stored) => {
      if (stored !== name.value.trim()) name.value = stored;
    },
  );
  // It is made ahead, since a browser shares and copies only within a press.
  let turn = 0;
  ui.watch(
    () => shown.part === "answers" && progress.revision,
    async (revision) => {
      const own = ++turn;
      shown.said = revision === false ? shown.said : null;
      const line = revision === false || !progress.name ? "" : await answers();
      if (own === turn) shown.line = line;
    },
  );
  const line = ui.h(
    "textarea",
    { readonly: true, rows: 2, "aria-label": QUIZ.answers, hidden: () => !shown.line },
    () => shown.line,
  );

  const way = (label: Phrase, give: (text: string) => unknown, hidden = false) =>
    button(
      ui,
      { hidden },
      async () => {
        if (progress.name) return give(shown.line || (await answers()));
        shown.said = QUIZ.needsName;
        return name.focus();
      },
      label,
    );
  const copy = async (text: string) => {
    try {
      await navigator.clipboard.writeText(text);
      shown.said = QUIZ.copied;
    } catch {
      line.select();
      shown.said = QUIZ.byHand;
    }
  };
  // The reader may think better of it.
  const share = (text: string) => navigator.share({ title: title(), text }).catch(() => {});
  const save = (text: string) =>
    download(
      `${slugOf(`${title()} ${progress.name}`)}.txt`,
      new Blob([`${text}\n`], { type: "text/plain" }),
    );

  const open = (part: typeof shown.part, focused: () => HTMLElement) => () => {
    Object.assign(shown, { part, said: null });
    (ui.parent ?? ui).flush();
    focused().focus();
  };
  const again = button(
    ui,
    { "aria-expanded": () => shown.part === "question" },
    open("question", () => cancel),
    QUIZ.again,
  );
  const cancel: HTMLElement = button(
    ui,
    { "aria-describedby": `${id}-sure` },
    open(null, () => again),
    TEXT.cancel,
  );
  const erase = () => {
    progress.clear();
    Object.assign(shown, { part: null, said: QUIZ.erased });
    again.focus();
  };
  return [
    ui.h(
      "div",
      { class: "row spread" },
      button(
        ui,
        { class: "primary", "aria-expanded": () => shown.part === "answers" },
        open("answers", () => name),
        QUIZ.handIn,
      ),
      again,
    ),
    ui.h(
      "div",
      { class: "box", hidden: () => shown.part !== "answers" },
      ui.h("label", { for: id }, QUIZ.name),
      name,
      line,
      ui.h(
        "div",
        { class: "row" },
        way(QUIZ.copy, copy),
        way(QUIZ.share, share, !navigator.share),
        way(QUIZ.save, save),
      ),
      ui.h("p", { class: "hint" }, QUIZ.howTo),
    ),
    ui.h(
      "div",
      { class: "box", hidden: () => shown.part !== "question" },
      ui.h("p", { id: `${id}-sure` }, QUIZ.sure),
      ui.h("div", { class: "row" }, button(ui, {}, erase, QUIZ.erase), cancel),
    ),
    ui.h("p", { role: "status" }, () => shown.said ?? (progress.isUnstored ? QUIZ.unstored : "")),
  ];
}
