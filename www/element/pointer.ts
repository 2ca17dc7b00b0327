// Mouse, finger and pen on the board.
import { on } from "../ui/ui.js";
import type { Stage } from "./stage.js";
import type { State } from "./state.js";

export function listenToPointers(state: State, stage: Stage): void {
  const { canvas } = stage;
  let drawing: number | null = null;

  const finish = (event: PointerEvent, cancelled: boolean) => {
    if (event.pointerId !== drawing) return;
    drawing = null;
    state.act((game) => (cancelled ? game.abandon_stroke() : game.release()));
  };

  on(canvas, "contextmenu", (event) => event.preventDefault());
  on(canvas, "pointerdown", (event) => {
    if (!state.loaded || drawing !== null || event.button === 1) return;
    drawing = event.pointerId;
    if (event.isTrusted) canvas.setPointerCapture(drawing);
    state.game.press(...stage.pointOf(event), brushOf(event));
  });
  on(canvas, "pointermove", (event) => {
    if (event.pointerId !== drawing) return;
    // After a ctrl-click on macOS the release may never arrive.
    if (!event.buttons) return finish(event, false);
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event])
      state.game.drag(...stage.pointOf(sample));
    state.changed();
  });
  on(canvas, "pointercancel", (event) => finish(event, true));
  on(canvas, "pointerup", (event) => finish(event, false));
  on(canvas, "lostpointercapture", (event) => finish(event, false));
}

function brushOf({ button, ctrlKey, pointerType }: PointerEvent): string {
  const secondary = button !== 0 || (ctrlKey && pointerType === "mouse");
  if (secondary) return "erase";
  return pointerType === "mouse" ? "draw" : "opposite";
}
