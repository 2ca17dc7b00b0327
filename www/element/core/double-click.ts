// A button may vanish when it is pressed. The second half of a double click must not then land on
// whatever took its place: another button, or a cell.

const MAX_GAP_MS = 500;
const MAX_DRIFT_PIXELS = 8;

export function guardDoubleClicks(frame: HTMLElement): void {
  let first: { button: HTMLElement; event: MouseEvent } | undefined;
  const isStray = (event: MouseEvent) =>
    first &&
    event.timeStamp - first.event.timeStamp < MAX_GAP_MS &&
    Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) <
      MAX_DRIFT_PIXELS &&
    !event.composedPath().includes(first.button);
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  frame.addEventListener("pointerdown", (event) => isStray(event) && swallow(event), {
    capture: true,
  });
  const hearClick = (event: MouseEvent) => {
    // A key's click, or a script's, has no place.
    if (!event.detail) return;
    // A mouse counts its double clicks, but not every browser counts taps.
    const mayBeSecond = event.detail > 1 || matchMedia("(pointer: coarse)").matches;
    if (mayBeSecond && isStray(event)) return swallow(event);
    const button = (event.target as Element).closest("button");
    first = button ? { button, event } : undefined;
  };
  frame.addEventListener("click", hearClick, { capture: true });
}
