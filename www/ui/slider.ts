// A range input that a scrolling finger leaves alone. Browsers move the thumb at the first touch,
// before they know what the finger means.
import { type Attributes, on, type Ui } from "./ui.js";

/** CSS pixels that a finger must move along the track to take the thumb. */
const SLOP = 8;

export interface Slider {
  read(): number;
  /** While it is `held`, more values follow, and then `settle`. */
  slide(value: number, held: boolean): void;
  settle?(): void;
}

interface Grip {
  start: PointerEvent;
  /** The value that the grip began at, and the one that the browser has offered since. */
  from: number;
  offered?: number;
  state: "undecided" | "sliding" | "scrolling";
}

export function slider(ui: Ui, attributes: Attributes, control: Slider): HTMLInputElement {
  const input = ui.h("input", { type: "range", ...attributes });
  let grip: Grip | undefined;
  // Not `watch`: a new range, or a refusal, may have moved the thumb from an unchanged value.
  const show = () => {
    if (input.valueAsNumber !== control.read()) input.value = String(control.read());
  };
  ui.always(show);
  const take = (taken: Grip) => {
    taken.state = "sliding";
    if (taken.offered !== undefined) control.slide(taken.offered, true);
  };

  on(input, "pointerdown", (start) => {
    grip = {
      start,
      from: control.read(),
      state: start.pointerType === "mouse" ? "sliding" : "undecided",
    };
  });
  on(input, "input", () => {
    if (grip) grip.offered = input.valueAsNumber;
    if (!grip || grip.state === "sliding") control.slide(input.valueAsNumber, grip !== undefined);
    show();
  });
  on(input, "pointermove", ({ clientX, clientY }) => {
    if (grip?.state !== "undecided") return;
    const [along, across] = [clientX - grip.start.clientX, clientY - grip.start.clientY];
    if (Math.abs(along) > Math.max(SLOP, Math.abs(across))) take(grip);
  });
  const release = () => {
    if (grip?.state === "undecided") take(grip);
    if (grip?.state === "sliding") control.settle?.();
    grip = undefined;
  };
  on(input, "pointercancel", () => {
    if (grip?.state === "sliding" && grip.offered !== undefined) {
      control.slide(grip.from, true);
      control.settle?.();
    }
    // The browser may go on offering values until the finger lifts.
    if (grip) grip.state = "scrolling";
  });
  for (const end of ["pointerup", "touchend", "touchcancel", "keydown", "blur"] as const)
    on(input, end, release);
  return input;
}
