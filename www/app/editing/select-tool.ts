// The Select tool under a pointer, and what it shows on the board.
import type { Core, Feature } from "../../element/core/feature.js";
import { paint } from "../../element/core/painter.js";
import type { Point } from "../../element/core/stage.js";
import type { Gesture } from "../../element/core/tools.js";
import type { Rect } from "../../engine/types.js";
import { on } from "../../ui/ui.js";
import { APP_ICONS } from "../common/icons.js";
import type { Editor } from "./editor.js";
import { editing } from "./editor.js";
import { EDIT } from "./words.js";

/** A pointer that stays this long has chosen a place. */
const DWELL_MS = 500;

export const selectTool: Feature = { add: (core) => add(core, core.need(editing)) };

function add(core: Core, editor: Editor): void {
  const { state, stage, tools } = core;
  /** Where the selection would land if it were let go now. */
  let dragged: Rect | null = null;

  const cellAt = (point: Point): Rect => {
    state.look({ pointAt: point });
    return state.game.status.cursor as Rect;
  };
  const hover = (point: Point) => state.look({ pointAt: point }, "floatToCursor");

  const placing = (point: Point): Gesture => {
    hover(point);
    return { move: hover, end: () => editor.place() };
  };
  const moving = (start: Rect, selection: Rect): Gesture => {
    const show = (area: Rect | null) => {
      dragged = area;
      state.viewChanged();
    };
    return {
      move(point) {
        const { x, y } = cellAt(point);
        show({ ...selection, x: selection.x + x - start.x, y: selection.y + y - start.y });
      },
      end() {
        if (dragged) editor.move(dragged.x - selection.x, dragged.y - selection.y);
        show(null);
      },
      cancel: () => show(null),
    };
  };
  const spanning = (start: Rect, selection: Rect | null): Gesture => {
    // Two clicks, one on each corner, do what a drag does.
    const isCorner = selection?.columns === 1 && selection.rows === 1;
    editor.span(isCorner ? selection : start, start);
    return {
      move(point) {
        const cell = cellAt(point);
        if (!isCorner || !contains(start, cell)) editor.span(start, cell);
      },
      end: () => editor.announce(),
      cancel: () => (selection ? editor.span(selection, selection) : editor.deselect()),
    };
  };

  tools.add(
    { name: "select", key: "s", label: EDIT.select, outline: APP_ICONS.select, place: 3 },
    (point) => {
      if (editor.floating) return placing(point);
      const [cell, { selection }] = [cellAt(point), editor];
      return selection && contains(selection, cell)
        ? moving(cell, selection)
        : spanning(cell, selection);
    },
  );
  // A pointer that only crosses the board, on its way to Place, leaves the stamp where it was.
  let dwell: ReturnType<typeof setTimeout> | undefined;
  on(stage.canvas, "pointermove", (event) => {
    clearTimeout(dwell);
    if (event.buttons || !editor.floating) return;
    hover(stage.pointOf(event));
    dwell = setTimeout(() => editor.rest(), DWELL_MS);
  });
  on(stage.canvas, "pointerleave", () => {
    clearTimeout(dwell);
    editor.returnToRest();
  });
  stage.layer(
    "ghost",
    () => editor.floating,
    (context, { color }) =>
      paint(
        context,
        state.game.frame("floating"),
        { alive: color, dead: "transparent", grid: "" },
        false,
      ),
  );
  stage.box("selection", () => dragged ?? editor.floating ?? editor.selection);
}

function contains({ x, y, columns, rows }: Rect, cell: Rect): boolean {
  return cell.x >= x && cell.x < x + columns && cell.y >= y && cell.y < y + rows;
}
