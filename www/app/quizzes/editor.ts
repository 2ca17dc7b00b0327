// The dialog of one quiz: its title, its challenges in order, and the ways to hand it out.

import type { Core } from "../../element/core/feature.js";
import { QUIZ } from "../../element/quiz/words.js";
import { isVidaError, type VidaError } from "../../engine/errors.js";
import { MAX_TITLE, type Quiz, quizLink, type Tag } from "../../share/quiz.js";
import { explainError } from "../../text/errors.js";
import type { Phrase } from "../../text/language.js";
import { button, iconButton, radioGroup, slugOf } from "../../ui/controls.js";
import { ICONS } from "../../ui/icons.js";
import { on, type Ui } from "../../ui/ui.js";
import { copyButton } from "../common/clipboard.js";
import { showDialog } from "../common/dialog.js";
import { saveFile } from "../common/files.js";
import { PATTERNS } from "../patterns/words.js";
import { Address } from "../publish/address.js";
import { pageAround, quizTag, withScript } from "../publish/snippets.js";
import { GOAL_NAMES, TEACHING } from "../publish/teaching-words.js";
import { KINDS, PUBLISH } from "../publish/words.js";
import { quizStore } from "./store.js";
import { QUIZZES } from "./words.js";

const [UP, DOWN] = ["M5 12.5l5-5 5 5", "M5 7.5l5 5 5-5"];
/** In CSS pixels. */
const PAGE_WIDTH = 680;

export interface Actions {
  /** Puts a challenge on the board. */
  edit(challenge: Tag): void;
  mark(): void;
}

function handingOut(core: Core, ui: Ui, quiz: () => Quiz): Node[] {
  const address = new Address();
  const chosen = ui.observe<{ way: "link" | "tag" | "page"; link: string | null }>({
    way: address.isKnown ? "link" : "page",
    link: "",
  });
  ui.watch(quiz, async (now) => {
    chosen.link = "";
    const link = await quizLink(now);
    if (now === quiz()) chosen.link = link;
  });
  const text = () => {
    if (chosen.way === "tag")
      return withScript(`${address.isLocal ? "" : address.base}vida.js`, quizTag(core, quiz()));
    return address.isKnown && chosen.link
      ? `${address.base}embed.html?lang=${ui.language()}${chosen.link}`
      : "";
  };
  const save = async () => {
    const { title } = quiz();
    saveFile(
      `${slugOf(title)}.html`,
      await pageAround(core, title || ui.say(QUIZ.quiz), quizTag(core, quiz()), PAGE_WIDTH),
      "text/html",
    );
  };
  const { link, tag, page } = KINDS;
  const isText = () => chosen.way !== "page";
  return [
    radioGroup(
      ui,
      TEACHING.handOut,
      { link, tag, page },
      () => chosen.way,
      (way) => Object.assign(chosen, { way }),
    ),
    ui.optional(isText, () => address.field(ui, true)),
    ui.h(
      "div",
      { class: "section", hidden: () => !isText() || !text() },
      ui.h("textarea", { readonly: true, rows: 2, "aria-label": PUBLISH.text }, text),
      copyButton(core, ui, text, { class: "primary" }),
    ),
    ui.h(
      "p",
      { class: "problem", hidden: () => chosen.way !== "link" || chosen.link !== null },
      QUIZZES.tooLong,
    ),
    button(ui, { class: "primary", hidden: isText }, () => core.state.act(save), PATTERNS.toFile),
  ];
}

export function showQuiz(core: Core, id: string, actions: Actions): void {
  showDialog(core, QUIZ.quiz, (ui, close, closed) => {
    let last = quizStore.find(id) as Quiz;
    const quiz = () => {
      last = quizStore.find(id) ?? last;
      return last;
    };
    const shown = ui.observe<{
      problem: VidaError | null;
      said: string;
      removed: [number, Tag] | null;
    }>({ problem: null, said: "", removed: null });
    const update = () => ui.invalidate();
    quizStore.listeners.add(update);
    closed.then(() => quizStore.listeners.delete(update));
    const change = (make: (quiz: Quiz) => Partial<Quiz>) => {
      try {
        shown.problem = null;
        quizStore.change(id, make);
      } catch (error) {
        if (!isVidaError(error)) throw error;
        shown.problem = error;
      }
    };
    const rearrange = (move: (challenges: Tag[]) => unknown) =>
      change(({ challenges }) => {
        move(challenges);
        return { challenges };
      });

    const fieldId = ui.id();
    const title = ui.h("input", {
      id: fieldId,
      type: "text",
      maxlength: MAX_TITLE,
      value: quiz().title,
    });
    on(title, "input", () => change(() => ({ title: title.value.trim() })));

    // Each row stays in its place and shows whatever is there, so that the focus is never lost.
    const rows: HTMLElement[] = [];
    const row = (ui: Ui, at: number, count: number) => {
      const attributes = () => quiz().challenges[at]?.attributes ?? {};
      const named = (phrase: Phrase) => () => ui.say(phrase, { number: at + 1 });
      const move = (outline: string, phrase: Phrase, by: number) =>
        iconButton(
          ui,
          outline,
          named(phrase),
          () => {
            rearrange((all) => all.splice(at + by, 0, ...all.splice(at, 1)));
            shown.said = ui.say(QUIZZES.moved, { number: at + by + 1 });
            rows[at + by]?.querySelectorAll("button")[by < 0 ? 0 : 1]?.focus();
          },
          { "aria-disabled": at + by < 0 || at + by === count },
        );
      const remove = () => {
        shown.removed = [at, quiz().challenges[at] as Tag];
        rearrange((all) => all.splice(at, 1));
        ui.parent?.flush();
        bringBack.focus();
      };
      const edit = () => {
        close();
        actions.edit(quiz().challenges[at] as Tag);
      };
      const goal = () => Reflect.get(GOAL_NAMES, attributes().goal?.split(" ")[0] ?? "") ?? "";
      rows[at] = ui.h(
        "li",
        { class: "entry" },
        ui.h(
          "p",
          {},
          ui.h("b", {}, `${at + 1}. `, () => attributes().label ?? ""),
          " ",
          ui.h("small", { class: "hint" }, goal),
        ),
        move(UP, QUIZZES.up, -1),
        move(DOWN, QUIZZES.down, 1),
        iconButton(ui, ICONS.draw, named(QUIZZES.edit), edit),
        iconButton(ui, ICONS.clear, named(QUIZZES.remove), remove),
      );
      return rows[at];
    };
    const bringBack = button(
      ui,
      { hidden: () => !shown.removed },
      () => {
        const [at, tag] = shown.removed ?? [];
        if (tag) rearrange((all) => all.splice(at ?? 0, 0, tag));
        shown.removed = null;
        title.focus();
      },
      QUIZZES.bringBack,
    );
    const count = () => quiz().challenges.length;
    const mark = () => {
      close();
      actions.mark();
    };
    return [
      ui.h("div", { class: "field wide" }, ui.h("label", { for: fieldId }, QUIZZES.title), title),
      ui.fill(ui.h("ol", { class: "boards challenges" }), count, (ui) =>
        Array.from({ length: count() }, (_, at) => row(ui, at, count())),
      ),
      bringBack,
      ui.h("p", { class: "hint" }, QUIZZES.howToAdd),
      ui.h(
        "p",
        { class: "problem", role: "alert" },
        () => shown.problem && explainError(ui.language(), shown.problem),
      ),
      ui.h("p", { class: "unseen", role: "status" }, () => shown.said),
      ...handingOut(core, ui, quiz),
      button(ui, {}, mark, QUIZZES.mark),
    ];
  });
}
