// The keys of the board. They work while the focus is on it or on the buttons around it.
import { CHALLENGE } from "../text/challenge.js";
import { TEXT } from "../text/element.js";
import { nameOfState, STATES } from "../text/states.js";
import { on } from "../ui/ui.js";
import type { Playback } from "./playback.js";
import type { Stage } from "./stage.js";
import type { State } from "./state.js";

/** Commands by key, in lower case. "mod+" stands for Ctrl, or ⌘ on a Mac. */
export type Keymap = Record<string, ((event: KeyboardEvent) => void) | undefined>;

export const ARROWS: Record<string, [dx: number, dy: number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

export function listenToKeys(
  state: State,
  stage: Stage,
  playback: Playback,
  area: HTMLElement,
): Keymap {
  const announceCursor = () => {
    const cursor = state.game.status.cursor;
    if (!cursor) return;
    const { x, y } = cursor;
    const [{ laws }, own] = [state.game, state.universe.getState(x, y)];
    const phrase = laws.states > 2 ? STATES.cell : own ? TEXT.liveCell : TEXT.deadCell;
    const name = nameOfState(state.ui, laws, own);
    const mark = state.game.status.isCursorMarked ? `, ${state.ui.say(CHALLENGE.withMark)}` : "";
    state.announce(state.ui.say(phrase, { x, y, name }) + mark);
  };

  const keymap: Keymap = {
    enter: (event) => event.repeat || playback.toggle(),
    " ": () => playback.stepOnce(),
    "mod+z": (event) => playback.undo(event.shiftKey ? "redo" : "undo"),
    "mod+y": () => playback.undo("redo"),
    r: () => playback.reset(),
    b: () => (state.immersive || state.shows("back")) && playback.stepBack(),
    x: () => {
      if (state.isLocked) return;
      state.act("toggleAtCursor");
      announceCursor();
    },
  };
  for (const [key, [dx, dy]] of Object.entries(ARROWS)) {
    keymap[key] = (event) => {
      if (event.shiftKey || state.tool === "pan") {
        const stride = stage.canvas.height / 8;
        return state.look({ pan: [-dx * stride, -dy * stride] });
      }
      state.look({ moveCursor: [dx, dy] });
      announceCursor();
    };
  }

  on(area, "keydown", (event) => {
    const [name, onBoard] = [keyName(event), event.target === stage.canvas];
    const command = keymap[name];
    // A button or a slider beside the board keeps the keys that work it.
    if (!command || !state.loaded || (!onBoard && /^(enter| |arrow)/.test(name))) return;
    event.preventDefault();
    if (onBoard) stage.element.classList.add("keyed");
    command(event);
  });
  on(stage.canvas, "pointerdown", () => stage.element.classList.remove("keyed"));
  on(stage.canvas, "focus", () => {
    if (!state.loaded || !stage.canvas.matches(":focus-visible")) return;
    stage.element.classList.add("keyed");
    state.look({ moveCursor: [0, 0] });
  });
  return keymap;
}

export function keyName({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  // A Spanish keyboard types [ and ] with AltGr (Ctrl+Alt on Windows) or Option.
  if (altKey) return /^[^a-z]$/i.test(key) ? key : "";
  return (ctrlKey || metaKey ? "mod+" : "") + key.toLowerCase();
}
