// What the element says over the board: errors, notes, questions and progress. One shows at a time.

import { explainError } from "../../text/errors.js";
import { button, iconButton } from "../../ui/controls.js";
import { ICONS } from "../../ui/icons.js";
import { type Attributes, on } from "../../ui/ui.js";
import type { Playback } from "./playback.js";
import type { Stage } from "./stage.js";
import type { Action, Store } from "./state.js";
import { TEXT } from "./words.js";

/** Gives the place at the foot of the window where they go while the board's own is out of sight. */
export function addMessages(state: Store, stage: Stage, playback: Playback): HTMLElement {
  stage.box("kept", () => state.question?.kept ?? null);
  state.ui.watch(
    () => state.question,
    () => state.viewChanged(),
  );
  const boxes = state.ui.h(
    "div",
    {},
    sentenceBox(
      state,
      stage,
      "error",
      () => state.error && explainError(state.language, state.error),
    ),
    sentenceBox(state, stage, "note", () =>
      state.error || state.question || state.isWaiting
        ? null
        : state.notes.map(({ text }) => text()).join(" "),
    ),
    questionBox(state),
    state.ui.h(
      "p",
      { class: () => (state.slowFetch ? "message loading" : "unseen"), "aria-live": "polite" },
      () => state.slowFetch && TEXT.loading,
    ),
    progressBox(state, stage, playback),
    state.ui.h("p", { class: "unseen", role: "status" }, () => state.announcement),
  );
  const [foot, dock] = [state.ui.h("i", { class: "foot" }), state.ui.h("div", { class: "dock" })];
  stage.element.append(foot, boxes);
  const seen = state.ui.observe({ isFootSeen: true });
  new IntersectionObserver((entries) => {
    seen.isFootSeen = entries.at(-1)?.isIntersecting ?? true;
  }).observe(foot);
  // Only for someone at work here: a board that is merely scrolled past keeps its message to itself.
  state.ui.watch(
    () => !seen.isFootSeen && state.host.matches(":focus-within, :hover"),
    (isDocked) => {
      const focused = boxes.querySelector<HTMLElement>(":focus");
      if (isDocked) dock.append(boxes);
      else foot.after(boxes);
      focused?.focus({ preventScroll: true });
    },
  );
  return dock;
}

function sentenceBox(
  state: Store,
  stage: Stage,
  kind: "error" | "note",
  sentence: () => string | null,
): HTMLElement {
  const { ui } = state;
  const dismiss = () => {
    Object.assign(state, kind === "error" ? { error: null } : { notes: [] });
    stage.canvas.focus();
  };
  const offer = () =>
    kind === "note" && sentence() ? state.notes.findLast(({ offer }) => offer)?.offer : undefined;
  const accept = () => {
    const [, action] = offer() ?? [];
    dismiss();
    if (action) state.act(action);
  };
  const live: Attributes = kind === "error" ? { role: "alert" } : { "aria-live": "polite" };
  return ui.h(
    "div",
    { class: () => (sentence() ? `message ${kind}` : "unseen"), part: kind },
    ui.h("p", live, sentence),
    ui.fill(ui.h("div", { class: "offer" }), offer, (ui) => {
      const [label] = offer() ?? [];
      return label ? [button(ui, {}, accept, label)] : [];
    }),
    iconButton(ui, ICONS.close, TEXT.dismiss, dismiss, {
      hidden: () => !sentence() || !state.loaded,
    }),
  );
}

function questionBox(state: Store): HTMLElement {
  const { ui } = state;
  const id = ui.id();
  let opener: HTMLElement | null = null;
  const answer = (action?: Action) => {
    const { cancelled } = state.question ?? {};
    opener?.focus();
    state.act(action ?? (() => cancelled?.()));
  };
  const box = ui.h("div", {
    class: "message question",
    role: "alertdialog",
    "aria-labelledby": id,
    hidden: () => !state.question,
  });
  const asked = () => state.question;
  ui.fill(box, asked, (ui) => {
    const { text, answers } = state.question ?? {};
    if (!text || !answers) return [];
    return [
      ui.h("p", { id }, text),
      ...answers.map(([label, action]) => button(ui, {}, () => answer(action), label)),
      button(ui, {}, answer, TEXT.cancel),
    ];
  });
  ui.watch(asked, (question) => {
    if (!question) return;
    opener = state.host.shadowRoot?.activeElement as HTMLElement | null;
    // Cancel, which loses nothing.
    (box.lastElementChild as HTMLElement).focus();
  });
  return on(box, "keydown", (event) => event.key === "Escape" && answer());
}

function progressBox(state: Store, stage: Stage, playback: Playback): HTMLElement {
  const { ui } = state;
  const shown = () => state.isWaiting && !state.error && !state.question;
  const cancel = () => {
    playback.cancel();
    stage.canvas.focus();
  };
  const done = () => (shown() ? state.game.status.progress : null);
  return ui.h(
    "div",
    { class: "message", hidden: () => !shown() },
    ui.h("progress", { value: done, "aria-label": TEXT.progress }),
    button(ui, {}, cancel, () => (state.status?.running ? TEXT.stop : TEXT.cancel)),
  );
}
