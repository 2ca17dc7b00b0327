// Keeps the board and its settings across a reload.
import type { Parts } from "../element/parts.js";
import { captureScene, restoreScene, type Scene } from "../share/scene.js";
import { PATTERNS } from "../text/patterns.js";
import { openSlot, type Slot } from "./storage.js";

/** Browsers store about five million characters for a site. */
const MAX_PATTERN = 2_000_000;
const QUIET_MS = 400;

export class Keeper {
  #slot: Slot | undefined;
  #timer = 0;
  /** What was last restored or saved. An idle tab must not write it over another tab's work. */
  #kept = "";
  #warned = false;
  /** Moving the view need not write the cells out again. */
  #text: { revision: number; pattern?: string } = { revision: -1 };

  constructor(private readonly parts: Parts) {
    const { state, playback } = parts;
    const note = () => {
      clearTimeout(this.#timer);
      // A run is kept when it pauses, or when the page is left.
      if (!playback.playing) this.#timer = setTimeout(() => this.#save(), QUIET_MS);
    };
    state.painters.push(note);
    const settings = () =>
      [playback.playing, state.density, state.interval, state.topSpeed, state.stride].join();
    state.ui.watch(settings, note);
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => document.hidden && this.#save());
  }

  /** Restores a record if there is one, and keeps the board there from now on. */
  use(storage: () => Storage, name: string): void {
    this.#kept = "";
    this.#slot = openSlot(storage, name, (record) => {
      restoreScene(this.parts, record);
      this.#kept = JSON.stringify(this.#capture());
    });
  }

  /** Saves the board, and keeps it nowhere until the next `use`, or until the result is called. */
  release(): () => void {
    this.#save();
    const slot = this.#slot;
    this.#slot = undefined;
    return () => {
      this.#slot = slot;
    };
  }

  #capture(): Scene | null {
    const { game } = this.parts.state;
    const { revision } = game.status;
    if (this.#text.revision !== revision) {
      this.#text = { revision, pattern: game.textWithin(MAX_PATTERN) };
    }
    return captureScene(this.parts, this.#text.pattern);
  }

  #save(): void {
    const { state } = this.parts;
    if (!this.#slot) return;
    const scene = this.#capture();
    const text = JSON.stringify(scene);
    if (scene && text !== this.#kept && this.#slot.write(scene)) this.#kept = text;
    // Until the reader has done something, there is nothing to lose.
    const isAtRisk = text !== this.#kept && state.game.status.undos > 0;
    const warning = scene ? PATTERNS.cannotKeep : PATTERNS.tooLargeToKeep;
    if (isAtRisk && !this.#warned) state.note = () => state.ui.say(warning);
    this.#warned = isAtRisk;
  }
}
