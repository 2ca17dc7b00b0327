// Says which cell the pointer is on, while selecting or zoomed in.
import type { Core } from "../../element/core/feature.js";
import type { Point } from "../../element/core/stage.js";
import { on } from "../../ui/ui.js";

/** CSS pixels a cell from which one can be pointed at. */
const POINTABLE_FROM = 4;

export function addCoordinates({ state, stage }: Core): void {
  const { ui } = state;
  const pointer = ui.observe<{ at: Point | null }>({ at: null });
  for (const type of ["pointerdown", "pointermove"] as const)
    on(stage.canvas, type, (event) => Object.assign(pointer, { at: stage.pointOf(event) }));
  // A finger's last place stays, since it hid the cell.
  on(
    stage.canvas,
    "pointerleave",
    ({ pointerType }) => pointerType === "mouse" && Object.assign(pointer, { at: null }),
  );
  on(stage.canvas, "keydown", () => Object.assign(pointer, { at: null }));

  const text = () => {
    const { status } = state;
    if (!status) return "";
    const { game } = state;
    const isClose =
      status.isMoved &&
      !status.following &&
      game.locate(0, 0).size >= POINTABLE_FROM * devicePixelRatio;
    if (!isClose && state.tool !== "select") return "";
    const cell = pointer.at
      ? game.cellAt(...pointer.at)
      : stage.element.matches(".keyed:focus-within")
        ? status.cursor
        : null;
    const size =
      status.selection &&
      `${ui.number(status.selection.columns)} × ${ui.number(status.selection.rows)}`;
    return [cell && `x ${cell.x}, y ${cell.y}`, size].filter(Boolean).join(" · ");
  };
  stage.element.append(ui.h("p", { class: "coordinates", "aria-hidden": "true" }, text));
}
