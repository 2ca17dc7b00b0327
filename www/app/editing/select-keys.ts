// The Select tool's keys. Some take the place of the board's own while there is a selection.
import { ARROWS } from "../../element/keyboard.js";
import type { Parts } from "../../element/parts.js";
import type { Rect } from "../../engine/types.js";
import { isForOthers } from "../clipboard.js";
import type { Editor } from "./editor.js";

type Command = (event: KeyboardEvent) => void;

export function addSelectKeys({ state, stage, keymap }: Parts, editor: Editor): void {
  const when = (applies: () => unknown, key: string, command: Command) => {
    const otherwise = keymap[key];
    keymap[key] = (event) => (applies() ? command : otherwise)?.(event);
  };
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
  keymap.escape = () => editor.deselect();
  keymap.delete = keymap.backspace = () => editor.remove();
  keymap["mod+a"] = () => editor.selectAll();

  let anchor: Rect | null = null;
  for (const [key, [dx, dy]] of Object.entries(ARROWS)) {
    const moveCursor = keymap[key];
    keymap[`mod+${key}`] = () => editor.move(dx, dy);
    when(
      () => state.tool === "select",
      key,
      (event) => {
        if (!event.shiftKey || editor.floating) {
          anchor = null;
          moveCursor?.(event);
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
