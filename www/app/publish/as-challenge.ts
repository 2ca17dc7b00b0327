// Publishing the board as a challenge, in any of the ways that carry a tag.
import { allowanceOf, goalOf, MAX_GOAL_NUMBER, MAX_PERIOD } from "../../element/challenge/goal.js";
import type { Core } from "../../element/core/feature.js";
import type { Phrase } from "../../text/language.js";
import { checkbox, radioGroup } from "../../ui/controls.js";
import { numberField } from "../../ui/number-field.js";
import { on, type Ui } from "../../ui/ui.js";
import { asIframe, asLink, asPage, asTag } from "./as-text.js";
import type { Choices, Task } from "./choices.js";
import { intoQuiz, warnings } from "./into-quiz.js";
import type { TagOptions } from "./snippets.js";
import { GOAL_NAMES, TEACHING } from "./teaching-words.js";
import { KINDS } from "./words.js";

const WAYS = { link: asLink, tag: asTag, iframe: asIframe, page: asPage };
const MAX_WORDS = 300;

function attributesOf(task: Task): Record<string, string> {
  const { goal, fewest, most, words, hint } = task;
  const number = goal === "oscillator" || goal === "extinct" || goal === "lasts" ? task[goal] : 0;
  const isPrediction = goal === "predict";
  return {
    // Step would give a prediction away.
    controls: isPrediction ? "tools" : "minimal tools",
    goal: number ? `${goal} ${number}` : goal,
    ...(task.isLimited &&
      !isPrediction && { "goal-cells": [...new Set([fewest, most])].join(" ") }),
    ...(words && { label: words }),
    ...(hint && { hint }),
  };
}

/** The reverse of `attributesOf`. */
export function taskOf(attributes: Record<string, string>): Partial<Task> {
  const [goal, cells] = [
    goalOf(attributes.goal ?? null),
    allowanceOf(attributes["goal-cells"] ?? null),
  ];
  return {
    words: attributes.label ?? "",
    hint: attributes.hint ?? "",
    isLimited: cells !== null,
    ...(cells && { fewest: cells.least, most: cells.most }),
    ...(goal && { goal: goal.kind, oscillator: 0 }),
    ...(goal?.number && { [goal.kind]: goal.number }),
  };
}

export function wordsField(ui: Ui, task: Task, name: "words" | "hint" = "words"): HTMLElement {
  const id = ui.id();
  const input = ui.h("input", { id, type: "text", maxlength: MAX_WORDS });
  ui.watch(
    () => task[name],
    (words) => {
      if (words !== input.value.trim()) input.value = words;
    },
  );
  on(input, "input", () => Object.assign(task, { [name]: input.value.trim() }));
  return ui.h("div", { class: "field wide" }, ui.h("label", { for: id }, TEACHING[name]), input);
}

export function asChallenge(core: Core, ui: Ui, choices: Choices): Node[] {
  const { task } = choices;
  const options: TagOptions = {
    controls: "minimal",
    theme: "auto",
    autoplay: false,
    readonly: false,
    get challenge() {
      return attributesOf(task);
    },
  };
  const settle = (name: keyof Task, value: number) => {
    // No oscillator has period 1, so the arrow keys pass over it.
    Object.assign(task, {
      [name]: name === "oscillator" && value === 1 ? (task.oscillator ? 0 : 2) : value,
    });
    if (name === "fewest") task.most = Math.max(task.most, value);
    if (name === "most") task.fewest = Math.min(task.fewest, value);
  };
  type Count = "oscillator" | "extinct" | "lasts" | "fewest" | "most";
  const field = (
    name: Count,
    label: Phrase,
    min: number,
    max: number,
    isShown = () => task.goal === name,
  ) =>
    ui.optional(isShown, () =>
      numberField(ui, {
        label,
        min,
        max,
        sliderMax: 0,
        read: () => task[name],
        write: (value) => settle(name, value),
      }),
    );
  const canLimit = () => task.goal !== "predict";
  const isLimited = () => canLimit() && task.isLimited;
  const goals = radioGroup(
    ui,
    TEACHING.goal,
    GOAL_NAMES,
    () => task.goal,
    // With no limit, anything dies out once it is erased.
    (goal) => Object.assign(task, { goal, isLimited: task.isLimited || goal === "extinct" }),
  );
  goals.classList.add("halves");

  const chosen = ui.observe<{ way: keyof typeof WAYS }>({ way: "link" });
  const { link, tag, iframe, page } = KINDS;
  const ways = radioGroup(
    ui,
    TEACHING.handOut,
    { link, tag, iframe, page },
    () => chosen.way,
    (way) => Object.assign(chosen, { way }),
  );
  ways.classList.add("halves");
  return [
    goals,
    field("oscillator", TEACHING.period, 0, MAX_PERIOD),
    field("extinct", TEACHING.within, 1, MAX_GOAL_NUMBER),
    field("lasts", TEACHING.atLeast, 1, MAX_GOAL_NUMBER),
    ui.optional(canLimit, () =>
      checkbox(
        ui,
        TEACHING.limitCells,
        () => task.isLimited,
        (isLimited) => Object.assign(task, { isLimited }),
      ),
    ),
    field("fewest", TEACHING.fewest, 1, 10_000, isLimited),
    field("most", TEACHING.most, 1, 10_000, isLimited),
    wordsField(ui, task),
    wordsField(ui, task, "hint"),
    warnings(core, ui, options),
    intoQuiz(core, ui, options),
    ways,
    ui.fill(
      ui.h("div", { class: "section loose" }),
      () => chosen.way,
      (ui) => WAYS[chosen.way](core, ui, { ...choices, options }),
    ),
  ];
}
