import type { Core } from "../../element/core/feature.js";
import { TEXT } from "../../element/core/words.js";
import type { Phrase } from "../../text/language.js";
import { iconButton } from "../../ui/controls.js";
import { ICONS } from "../../ui/icons.js";
import { on, Ui } from "../../ui/ui.js";

/** Opens a modal dialog. It has its own `Ui`, so that nothing of it outlives it. */
export function showDialog(
  { state, place }: Core,
  title: Phrase,
  build: (ui: Ui, close: () => void, closed: Promise<unknown>) => Node[],
  isWide = false,
): void {
  const ui = new Ui(state.ui.language, undefined, `${state.ui.id()}-`);
  const [id, close] = [ui.id(), () => dialog.close()];
  let tellClosed = (_?: unknown) => {};
  const closed = new Promise((resolve) => {
    tellClosed = resolve;
  });
  const dialog = ui.h(
    "dialog",
    { class: isWide ? "sheet wide" : "sheet", "aria-labelledby": id },
    ui.h(
      "div",
      { class: "section" },
      ui.h(
        "div",
        { class: "row spread" },
        ui.h("h2", { id }, title),
        iconButton(ui, ICONS.close, TEXT.dismiss, close),
      ),
      ...build(ui, close, closed),
    ),
  );
  on(dialog, "close", () => tellClosed(dialog.remove()));
  // Only the backdrop is the dialog itself: its content fills it.
  on(dialog, "pointerdown", (event) => event.target === dialog && close());
  // Or else it would be read again when the dialog closes.
  state.announce("");
  place("over", dialog);
  dialog.showModal();
}
