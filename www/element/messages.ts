// What the element says: errors for everyone, and announcements for a screen reader.
import { TEXT } from "../text/element.js";
import { explainError } from "../text/errors.js";
import { iconButton } from "../ui/controls.js";
import { ICONS } from "../ui/icons.js";
import type { Stage } from "./stage.js";
import type { State } from "./state.js";

export function addMessages(state: State, stage: Stage): void {
  const { ui } = state;
  const sentence = () => state.error && explainError(state.language, state.error);
  const dismiss = () => {
    state.error = null;
    ui.update();
    stage.canvas.focus();
  };
  stage.element.append(
    ui.h(
      "div",
      { class: () => (state.error ? "message error" : "unseen"), part: "error" },
      ui.h("p", { role: "alert" }, sentence),
      iconButton(ui, ICONS.close, TEXT.dismiss, dismiss, {
        hidden: () => !state.error || !state.loaded,
      }),
    ),
    ui.h("p", { class: "unseen", role: "status" }, () => state.announcement),
  );
}
