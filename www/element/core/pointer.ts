// Mouse, finger and pen on the board. One pointer uses a tool, and two fingers pinch.
import { on } from "../../ui/ui.js";
import type { Point, Stage } from "./stage.js";
import type { State } from "./state.js";
import type { Gesture, Tools } from "./tools.js";

/** Pixels of wheel that double the zoom. A trackpad's pinch sends much smaller turns. */
const WHEEL_DOUBLING = 200;

/** CSS pixels that a press may wobble and still be a click or a tap. */
const [MOUSE_SLOP, FINGER_SLOP] = [4, 9];

export function listenToPointers(state: State, stage: Stage, tools: Tools): void {
  const { canvas } = stage;
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;
  /** The press, until it has moved far enough to be a drag. */
  let tap: PointerEvent | undefined;

  const finish = (event: PointerEvent, ending: "end" | "cancel") => {
    if (!pointers.delete(event.pointerId)) return;
    gesture?.[ending]?.();
    gesture = undefined;
  };
  const pinch = (id: number, to: Point) => {
    const from = pointers.get(id);
    const [, other] = [...pointers].find(([key]) => key !== id) ?? [];
    if (!from || !other) return;
    const gap = ([x, y]: Point) => Math.hypot(x - other[0], y - other[1]);
    state.look(
      { pan: [(to[0] - from[0]) / 2, (to[1] - from[1]) / 2] },
      { zoom: [gap(to) / gap(from), [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]] },
    );
  };

  on(canvas, "contextmenu", (event) => event.preventDefault());
  on(canvas, "pointerdown", (event) => {
    if (!state.loaded || pointers.size > 1) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    // The board cannot be selected, so the browser would leave the text selected, for Ctrl+C to take.
    getSelection()?.removeAllRanges();
    tap = pointers.size ? undefined : event;
    const point = stage.pointOf(event);
    pointers.set(event.pointerId, point);
    gesture?.cancel?.();
    const tool = tools.named.get(event.button === 1 ? "pan" : (state.tool ?? "draw"));
    if (state.isLocked && !tool?.onlyLooks) return;
    gesture = pointers.size === 1 ? tool?.begin(point, event) : undefined;
  });
  on(canvas, "pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    // After a ctrl-click on macOS the release may never arrive.
    if (!event.buttons) return finish(event, "end");
    // With no tool chosen, a moving finger belongs to the page.
    if (!state.tool && event.pointerType !== "mouse") return;
    const slop = event.pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP;
    if (tap && Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) <= slop) return;
    tap = undefined;
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) gesture?.move?.(stage.pointOf(sample));
    pinch(event.pointerId, stage.pointOf(event));
    pointers.set(event.pointerId, stage.pointOf(event));
  });
  on(canvas, "keydown", (event) => {
    if (event.key !== "Escape" || !gesture) return;
    event.stopPropagation();
    gesture.cancel?.();
    gesture = undefined;
  });
  on(canvas, "pointercancel", (event) => finish(event, "cancel"));
  on(canvas, "pointerup", (event) => finish(event, "end"));
  on(canvas, "lostpointercapture", (event) => finish(event, "end"));
  // A middle click would start the browser's own scrolling.
  on(canvas, "mousedown", (event) => event.button === 1 && event.preventDefault());
  zoomByWheel(state, stage, ({ ctrlKey, metaKey }) => ctrlKey || metaKey);
}

export function zoomByWheel(
  state: State,
  stage: Stage,
  applies: (event: WheelEvent) => boolean,
): void {
  const zoom = (event: WheelEvent) => {
    if (!state.loaded || event.defaultPrevented || !applies(event)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const turn = Math.max(-120, Math.min(120, event.ctrlKey ? 3 * pixels : pixels));
    state.look({ zoom: [2 ** (-turn / WHEEL_DOUBLING), stage.pointOf(event)] });
  };
  stage.canvas.addEventListener("wheel", zoom, { passive: false });
}
