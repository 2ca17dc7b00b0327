// A list of rows of buttons that is one tab stop. The arrow keys move within it.
import { on } from "./ui.js";

const MOVES: Record<string, [rows: number, places: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-8, 0],
  PageDown: [8, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** Gives what to call when the rows have changed. */
export function rove(list: HTMLElement, rowSelector: string): () => void {
  const stopAt = (stop: EventTarget | null) => {
    for (const button of list.querySelectorAll("button"))
      button.tabIndex = button === stop ? 0 : -1;
  };
  const nearest = <Item>(items: Item[], at: number) =>
    items[Math.min(items.length - 1, Math.max(0, at))];
  on(list, "focusin", ({ target }) => stopAt(target));
  on(list, "keydown", (event) => {
    const move = MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    const rows = [...list.querySelectorAll(rowSelector)].map((row) => [
      ...row.querySelectorAll("button"),
    ]);
    const from = event.target as HTMLButtonElement;
    const row = rows.findIndex((buttons) => buttons.includes(from));
    const place = rows[row]?.indexOf(from) ?? 0;
    nearest(nearest(rows, row + move[0]) ?? [], place + move[1])?.focus();
  });
  return () => stopAt(list.querySelector("button"));
}
