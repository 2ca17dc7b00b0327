// Under a challenge: what a teacher should know of it, and the way to add it to a quiz.

import { areaOf } from "../../element/core/attributes.js";
import type { Core } from "../../element/core/feature.js";
import { ratioOf } from "../../element/core/stage.js";
import { QUIZ } from "../../element/quiz/words.js";
import { button } from "../../ui/controls.js";
import { on, type Ui } from "../../ui/ui.js";
import { teaching } from "../quizzes/index.js";
import { Judge } from "../quizzes/judge.js";
import { quizStore } from "../quizzes/store.js";
import { QUIZZES } from "../quizzes/words.js";
import { Latest } from "./latest.js";
import { type TagOptions, tagOf } from "./snippets.js";
import { TEACHING } from "./teaching-words.js";
import { PUBLISH } from "./words.js";

const MAX_PATTERN = 100_000;
/** In CSS pixels: a board on a phone, and the least that a finger can hit. */
const [PHONE_WIDTH, PHONE_HEIGHT, FINGER] = [340, 500, 20];

export function warnings(core: Core, ui: Ui, options: TagOptions): HTMLElement {
  const found = new Latest(
    core,
    ui,
    () => options,
    async () => {
      const tag = await tagOf(core, options, MAX_PATTERN);
      if (!tag) return null;
      const judge = new Judge(tag);
      const { columns, rows } = areaOf(judge.settings.view) ?? core.state.summary;
      const cell = Math.min(
        PHONE_WIDTH / columns,
        Math.min(PHONE_HEIGHT, PHONE_WIDTH / ratioOf(judge.settings)) / rows,
      );
      return { isSolved: await judge.accepts([]), cell };
    },
  );
  const sentences = () => {
    const { isSolved = false, cell = FINGER } = found.value ?? {};
    const small = ui.say(TEACHING.smallCells, {
      pixels: Math.max(1, Math.floor(cell)),
      columns: PHONE_WIDTH / FINGER,
    });
    return [isSolved && ui.say(TEACHING.solvedAlready), cell < FINGER && small]
      .filter(Boolean)
      .join(" ");
  };
  return ui.h("p", { class: "problem", "aria-live": "polite" }, sentences);
}

export function intoQuiz(core: Core, ui: Ui, options: TagOptions): HTMLElement {
  const [{ state }, quizzes, id] = [core, core.need(teaching), ui.id()];
  const chosen = () => quizStore.find(quizzes.chosen)?.id ?? "";
  const choice = ui.fill(
    ui.h("select", { id }),
    () => quizStore.all,
    (ui) => [
      ui.h("option", { value: "" }, QUIZZES.fresh),
      ...quizStore.all.map(({ id, title }) => ui.h("option", { value: id }, title || QUIZ.quiz)),
    ],
  );
  ui.always(() => {
    choice.value = chosen();
  });
  on(choice, "input", () => {
    quizzes.chosen = choice.value || null;
  });
  const add = (replaces: boolean) => () =>
    state.act(async () => {
      const tag = await tagOf(core, options, MAX_PATTERN);
      if (tag) quizzes.add(tag, replaces);
      else state.tell({ text: () => ui.say(PUBLISH.tooLarge) });
    });
  return ui.h(
    "div",
    { class: "field wide" },
    ui.h("label", { for: id }, QUIZ.quiz),
    choice,
    ui.h(
      "div",
      { class: "row fill" },
      button(ui, { class: "primary", hidden: () => !quizzes.editing }, add(true), () =>
        ui.say(QUIZZES.replace, { number: quizzes.editing?.number ?? 1 }),
      ),
      button(ui, {}, add(false), QUIZZES.add),
    ),
  );
}
