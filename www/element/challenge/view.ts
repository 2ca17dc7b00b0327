// A challenge on screen: its brief over the board, its marks on it, and Check below.
import { CHALLENGE } from "../../text/challenge.js";
import { button } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import type { Stage } from "../stage.js";
import type { State } from "../state.js";
import type { Challenge } from "./challenge.js";
import { tellAllowance, tellGoal } from "./sentences.js";

export function brief(state: State, challenge: Challenge): HTMLElement {
  const { ui } = state;
  const sentence = () => {
    const { goal, allowance, isBlank } = challenge;
    const verb = isBlank || goal?.kind === "predict" ? CHALLENGE.use : CHALLENGE.change;
    const cells = allowance ? ui.say(verb, { allowed: tellAllowance(ui, allowance) }) : "";
    return goal && `${tellGoal(ui, goal, state.laws)} ${cells}`.trim();
  };
  return ui.h(
    "div",
    { class: "brief" },
    ui.h("b", {}, () => state.settings.label),
    ui.h("p", {}, sentence),
  );
}

export function checkRow(
  state: State,
  stage: Stage,
  challenge: Challenge,
  restore: Node,
): HTMLElement {
  const { ui } = state;
  const culprit = () => {
    const { feedback } = challenge;
    return feedback?.generation === state.summary.generation ? feedback.culprit : null;
  };
  stage.mark("culprit", culprit);
  stage.layer(
    "prediction",
    () => state.isPredicting,
    (context, style) => drawSheet(state, context, style),
  );
  ui.watch(
    () => challenge.feedback?.isSolved ?? false,
    (isSolved) => stage.element.classList.toggle("solved", isSolved),
  );
  state.viewChanged();

  const count = () => {
    const { used, allowance } = challenge;
    if (allowance) return ui.say(CHALLENGE.usedOf, { used, most: allowance.most });
    return ui.say(state.isPredicting ? CHALLENGE.marked : CHALLENGE.used, { used });
  };
  const outcome = () => {
    const { feedback, isChecking } = challenge;
    if (!feedback) return isChecking ? CHALLENGE.checking : "";
    return feedback.isSolved ? CHALLENGE.solved : CHALLENGE.notYet;
  };
  const place = () => {
    const cell = challenge.feedback?.culprit;
    return cell ? ui.say(CHALLENGE.where, { x: cell.x, y: cell.y }) : "";
  };
  return ui.h(
    "div",
    { class: "checking" },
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
        "aria-live": "polite",
      },
      ui.h("b", {}, outcome),
      " ",
      () => challenge.feedback?.text().trim() ?? "",
      " ",
      ui.h("span", { class: "unseen" }, place),
    ),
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
