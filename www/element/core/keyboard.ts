import { on } from "../../ui/ui.js";
import type { Playback } from "./playback.js";
import type { Stage } from "./stage.js";
import type { State } from "./state.js";
import { nameOfState, STATES } from "./states.js";
import { TEXT } from "./words.js";

/** `otherwise` does what the key did before this was bound. */
export type KeyCommand = (event: KeyboardEvent, otherwise: () => void) => unknown;

/** Commands by key, in lower case. "mod+" stands for Ctrl, or ⌘ on a Mac. */
export class Keys {
  readonly #commands = new Map<string, (event: KeyboardEvent) => void>();

  bind(commands: Record<string, KeyCommand>): void {
    for (const [key, command] of Object.entries(commands)) {
      const earlier = this.#commands.get(key);
      this.#commands.set(key, (event) => command(event, () => earlier?.(event)));
    }
  }

  press(key: string): void {
    this.#commands.get(key)?.(new KeyboardEvent("keydown", { key }));
  }

  commandOf(event: KeyboardEvent): ((event: KeyboardEvent) => void) | undefined {
    return this.#commands.get(keyName(event));
  }
}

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
): Keys {
  const keys = new Keys();
  keys.bind({
    enter: (event) => event.repeat || playback.toggle(),
    " ": () => playback.stepOnce(),
    "mod+z": (event) => playback.undo(event.shiftKey ? "redo" : "undo"),
    "mod+y": () => playback.undo("redo"),
    r: () => playback.reset(),
    b: () => state.shows("back") && playback.stepBack(),
    x: () => {
      if (state.isLocked) return;
      state.act(() => state.beforeDrawing.map((prepare) => prepare()));
      state.act(state.tool === "erase" ? "eraseAtCursor" : "toggleAtCursor");
      announceCursor(state);
    },
  });
  for (const [key, [dx, dy]] of Object.entries(ARROWS)) {
    const move = (event: KeyboardEvent) => {
      if (event.shiftKey || state.tool === "pan") {
        const stride = stage.canvas.height / 8;
        return state.look({ pan: [-dx * stride, -dy * stride] });
      }
      state.look({ moveCursor: [dx, dy] });
      announceCursor(state);
    };
    keys.bind({ [key]: move });
  }

  on(area, "keydown", (event) => {
    const [name, onBoard] = [keyName(event), event.target === stage.canvas];
    const command = keys.commandOf(event);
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
  return keys;
}

export function keyName({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  // A Spanish keyboard types [ and ] with AltGr (Ctrl+Alt on Windows) or Option.
  if (altKey) return /^[^a-z]$/i.test(key) ? key : "";
  return (ctrlKey || metaKey ? "mod+" : "") + key.toLowerCase();
}

export function announceCursor(state: State): void {
  const cursor = state.game.status.cursor;
  if (!cursor) return;
  const { x, y } = cursor;
  const [{ ruleInfo }, own] = [state.game, state.universe.getState(x, y)];
  const phrase = ruleInfo.states > 2 ? STATES.cell : own ? TEXT.liveCell : TEXT.deadCell;
  const name = nameOfState(state.ui, ruleInfo, own);
  const more = state.cellDescribers.map((describe) => describe());
  state.announce([state.ui.say(phrase, { x, y, name }), ...more].filter(Boolean).join(", "));
}
