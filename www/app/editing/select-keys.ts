// The Select tool's keys. Some take the place of the board's own while there is a selection.
import { ARROWS } from "../../element/keyboard.js";
import type { Parts } from "../../element/parts.js";
import type { Rect } from "../../engine/types.js";
import { isForField } from "../clipboard.js";
import type { Editor } from "./editor.js";

type Command = (event: KeyboardEvent) => void;

export function addSelectKeys({ state, keymap }: Parts, editor: Editor): void {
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
  when(
    () => editor.floating,
    "enter",
    () => editor.place(),
  );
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
          return state.look("floatToCursor");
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
    editor.selection && !isForField(event) && !String(getSelection());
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
