// The Select tool's keys. Some take the place of the board's own while there is a selection.
import type { Core, Feature } from "../../element/core/feature.js";
import type { KeyCommand } from "../../element/core/keyboard.js";
import { ARROWS } from "../../element/core/keyboard.js";
import type { Rect } from "../../engine/types.js";
import { isForOthers } from "../common/clipboard.js";
import type { Editor } from "./editor.js";
import { editing } from "./editor.js";

export const selectKeys: Feature = { add: (core) => add(core, core.need(editing)) };

function add({ state, stage, keys }: Core, editor: Editor): void {
  const when = (applies: () => unknown, key: string, command: KeyCommand) =>
    keys.bind({
      [key]: (event, otherwise) => (applies() ? command(event, otherwise) : otherwise()),
    });
  const holdsCells = () => editor.floating ?? editor.selection;

  for (const [key, turn] of [
    [">", "right"],
    ["<", "left"],
    ["x", "across"],
    ["y", "over"],
  ] as const) {
    when(holdsCells, key, () => editor.turn(turn));
  }
  when(holdsCells, "n", () => editor.advance());
  // With a stamp in hand, these two work wherever the focus is.
  const takeKey = (event: KeyboardEvent) => {
    const target = event.composedPath()[0] as Element;
    const places =
      event.key === "Enter" && !isForOthers(event) && !target.matches("[data-own-enter]");
    const cancels = event.key === "Escape" && !target.closest("dialog:not(.cover)");
    if (!editor.floating || state.question || !(places || cancels)) return;
    event.preventDefault();
    event.stopPropagation();
    stage.canvas.focus();
    if (places) editor.place();
    else editor.deselect();
  };
  document.addEventListener("keydown", takeKey, { capture: true });
  const remove = () => editor.remove();
  keys.bind({
    escape: () => editor.deselect(),
    delete: remove,
    backspace: remove,
    "mod+a": () => editor.selectAll(),
  });

  let anchor: Rect | null = null;
  for (const [key, [dx, dy]] of Object.entries(ARROWS)) {
    keys.bind({ [`mod+${key}`]: () => editor.move(dx, dy) });
    when(
      () => state.tool === "select",
      key,
      (event, moveCursor) => {
        if (!event.shiftKey || editor.floating) {
          anchor = null;
          moveCursor();
          state.look("floatToCursor");
          return editor.rest();
        }
        const cursorAfter = (dx: number, dy: number) => {
          state.look({ moveCursor: [dx, dy] });
          return state.game.status.cursor as Rect;
        };
        if (!anchor || !editor.selection) anchor = cursorAfter(0, 0);
        editor.span(anchor, cursorAfter(dx, dy));
        editor.announce();
      },
    );
  }

  // These events reach the clipboard with no permission, and the browser's menu raises them too.
  const wantsCells = (event: Event) =>
    editor.selection && !isForOthers(event) && !String(getSelection());
  for (const type of ["copy", "cut"] as const) {
    // Without this, Safari raises neither while no text is selected.
    document.addEventListener(
      `before${type}`,
      (event) => wantsCells(event) && event.preventDefault(),
    );
    document.addEventListener(type, (event) => {
      if (!wantsCells(event)) return;
      event.preventDefault();
      editor.copy(type === "cut", (text) => event.clipboardData?.setData("text/plain", text));
    });
  }
}
