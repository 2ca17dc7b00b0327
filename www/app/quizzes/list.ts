// The quizzes in My boards.

import type { Core } from "../../element/core/feature.js";
import { QUIZ } from "../../element/quiz/words.js";
import { button, iconButton } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import type { Ui } from "../../ui/ui.js";
import { BOARDS } from "../boards/words.js";
import { teaching } from "./index.js";
import { type KeptQuiz, quizStore } from "./store.js";
import { QUIZZES } from "./words.js";

export function quizList({ state, need }: Core, ui: Ui): Node[] {
  const shown = ui.observe<{ removed: KeptQuiz[] }>({ removed: [] });
  const nameOf = ({ title }: KeptQuiz) => title || ui.say(QUIZ.quiz);
  const row = (ui: Ui, quiz: KeptQuiz) => {
    const remove = () => {
      shown.removed = [quiz, ...shown.removed];
      quizStore.remove(quiz.id);
      state.ui.flush();
      undo.focus();
    };
    const about = ui.h("small", {}, () => ui.say(QUIZZES.about, { count: quiz.challenges.length }));
    return ui.h(
      "li",
      { class: "entry" },
      button(
        ui,
        { class: "card" },
        () => need(teaching).open(quiz.id),
        icon(ICONS.check),
        ui.h(
          "span",
          {},
          ui.h("b", {}, () => nameOf(quiz)),
          about,
        ),
      ),
      iconButton(ui, ICONS.clear, () => ui.say(BOARDS.remove, { name: nameOf(quiz) }), remove),
    );
  };
  const list = ui.fill(
    ui.h("ul", { class: "boards", "aria-label": QUIZZES.list }),
    () => quizStore.all,
    (ui) => quizStore.all.map((quiz) => row(ui, quiz)),
  );
  const bringBack = () => {
    const [quiz, ...earlier] = shown.removed;
    if (quiz) quizStore.save(quiz, quiz.id);
    shown.removed = earlier;
    state.ui.flush();
    list.querySelector("button")?.focus();
  };
  const undo = button(
    ui,
    { hidden: () => !shown.removed.length },
    () => state.act(bringBack),
    () => (shown.removed[0] ? ui.say(QUIZZES.undoRemoval, { name: nameOf(shown.removed[0]) }) : ""),
  );
  return [list, undo];
}
