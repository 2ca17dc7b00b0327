// A challenge on screen: its brief over the board, its marks on it, and Check below.

import { button } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import type { Control } from "../api.js";
import { text } from "../core/attributes.js";
import type { Core, Feature } from "../core/feature.js";
import type { Stage } from "../core/stage.js";
import type { State } from "../core/state.js";
import { restore } from "../restore/index.js";
import { Challenge } from "./challenge.js";
import { goal, goalCells } from "./goal.js";
import { tellAllowance, tellGoal } from "./sentences.js";
import styles from "./styles.css";
import { CHALLENGE } from "./words.js";

function tellTask(
  { ui, summary: { rule }, ruleInfo }: State,
  { goal, allowance, isBlank }: Challenge,
): string {
  if (!goal) return "";
  const verb = isBlank || goal.kind === "predict" ? CHALLENGE.use : CHALLENGE.change;
  const cells = allowance && ui.say(verb, { allowed: tellAllowance(ui, allowance) });
  const underRule = rule !== "B3/S23" && ui.say(CHALLENGE.otherRule, { rule });
  return [tellGoal(ui, goal, ruleInfo), cells, underRule].filter(Boolean).join(" ");
}

function brief(state: State, challenge: Challenge): HTMLElement {
  const { ui } = state;
  const sentence = () => tellTask(state, challenge);
  return ui.h(
    "div",
    { class: "brief" },
    ui.h("b", {}, () => state.settings.label),
    ui.h("p", {}, sentence),
  );
}

function checkRow(state: State, stage: Stage, challenge: Challenge, restore: Node): HTMLElement {
  const { ui } = state;
  const culprit = () => {
    const { feedback } = challenge;
    return feedback?.generation === state.summary.generation ? feedback.culprit : null;
  };
  stage.box("culprit", culprit);
  stage.layer(
    "prediction",
    () => challenge.isPredicting,
    (context, style) => drawSheet(state, context, style),
  );
  ui.watch(
    () => challenge.feedback?.isSolved ?? false,
    (isSolved) => stage.element.classList.toggle("solved", isSolved),
  );
  state.viewChanged();

  const hint = () =>
    challenge.hasMissed && state.settings.hint
      ? ui.say(CHALLENGE.hint, { hint: state.settings.hint })
      : "";
  // As one sentence, since a live region reads its parts in the order in which they change.
  ui.watch(
    () => challenge.feedback,
    (feedback) => {
      if (!feedback) return;
      const place = feedback.culprit ? ui.say(CHALLENGE.where, { ...feedback.culprit }) : "";
      state.announce(
        `${ui.say(feedback.isSolved ? CHALLENGE.solved : CHALLENGE.notYet)} ${feedback.text().trim()} ${place} ${hint()}`.trim(),
      );
    },
  );

  const count = () => {
    const { used, allowance } = challenge;
    if (allowance) return ui.say(CHALLENGE.usedOf, { used, most: allowance.most });
    return ui.say(challenge.isPredicting ? CHALLENGE.marked : CHALLENGE.used, { used });
  };
  const outcome = () => {
    const { feedback, isChecking } = challenge;
    if (!feedback) return isChecking ? CHALLENGE.checking : "";
    return feedback.isSolved ? CHALLENGE.solved : CHALLENGE.notYet;
  };
  return ui.h(
    "div",
    { class: "checking on-screen" },
    button(
      ui,
      { class: "primary", part: "button check" },
      () => state.act(() => challenge.isChecking || challenge.check()),
      icon(ICONS.check),
      CHALLENGE.check,
    ),
    ui.h("p", { class: "used" }, count),
    restore,
    ui.h(
      "p",
      {
        class: () => `feedback ${challenge.feedback?.isSolved ? "solved" : ""}`,
      },
      ui.h("b", {}, outcome),
      " ",
      () => challenge.feedback?.text().trim() ?? "",
    ),
    ui.h("p", { class: "help", hidden: () => !hint() }, hint),
  );
}

/** A dot with a rim, which shows on a live cell and on a dead one. */
function drawSheet(
  { game }: State,
  context: CanvasRenderingContext2D,
  { color, borderLeftColor }: CSSStyleDeclaration,
): void {
  const { shades, columns, left, top, scale } = game.frame("sheet");
  const [dots, radius] = [new Path2D(), Math.max(1, 0.28 * scale)];
  shades.forEach((shade, at) => {
    if (!shade) return;
    const [x, y] = [
      left + ((at % columns) + 0.5) * scale,
      top + (Math.floor(at / columns) + 0.5) * scale,
    ];
    dots.moveTo(x + radius, y);
    dots.arc(x, y, radius, 0, 7);
  });
  Object.assign(context, { fillStyle: color, strokeStyle: borderLeftColor, lineWidth: scale / 8 });
  context.stroke(dots);
  context.fill(dots);
}

function add(core: Core): Challenge {
  const { state, playback, loader, stage, keys, place } = core;
  const [{ ui }, challenge] = [state, new Challenge(state, playback, loader)];
  const hasGoal = () => state.settings.goal !== null;
  core.flag("goal", hasGoal);
  place(
    "above",
    ui.optional(hasGoal, () => brief(state, challenge)),
  );
  place(
    "below",
    ui.optional(hasGoal, () =>
      checkRow(state, stage, challenge, core.use(restore)?.(hasGoal) ?? new Text()),
    ),
  );
  state.describers.unshift(() => tellTask(state, challenge));
  state.keyDescribers.push(() =>
    hasGoal() ? ui.say(challenge.isPredicting ? CHALLENGE.markingKeys : CHALLENGE.keys) : "",
  );
  playback.keepsEmpty.push(hasGoal);
  state.cellDescribers.push(() =>
    state.game.status.isCursorMarked ? ui.say(CHALLENGE.withMark) : "",
  );
  // An attempt is the author's board and the reader's cells, so they draw on that and not on its run.
  state.beforeDrawing.push(() => {
    const first = Math.max(state.game.status.runStart, state.settings.startAt ?? 0);
    if (hasGoal() && state.summary.generation > first) playback.reset();
  });
  // A step would give a prediction away, unless its author offers one.
  const hides = (control: Control) => challenge.isPredicting && !state.shows(control);
  keys.bind({
    " ": (_, step) => (hides("step") ? keys.press("x") : step()),
    enter: (_, play) => (hides("play") ? keys.press("c") : play()),
    c: () => hasGoal() && state.act(() => challenge.isChecking || challenge.check()),
  });
  return challenge;
}

export const challenges: Feature<Challenge> = {
  styles,
  attributes: { goal, goalCells, hint: text },
  methods: { check: (core) => core.need(challenges).check() },
  add,
};
