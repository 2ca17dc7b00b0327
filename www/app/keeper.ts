// Keeps the board and its settings across a reload.
import type { Parts } from "../element/parts.js";
import { captureScene, restoreScene } from "../share/scene.js";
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
      this.#kept = JSON.stringify(captureScene(this.parts, MAX_PATTERN));
    });
  }

  /** Saves the board, and keeps it nowhere until the next `use`. */
  release(): void {
    this.#save();
    this.#slot = undefined;
  }

  #save(): void {
    const { state } = this.parts;
    if (!this.#slot) return;
    const scene = captureScene(this.parts, MAX_PATTERN);
    const text = JSON.stringify(scene);
    if (scene && text !== this.#kept && this.#slot.write(scene)) this.#kept = text;
    if (!scene && !this.#warned) state.note = () => state.ui.say(PATTERNS.tooLargeToKeep);
    this.#warned = !scene;
    state.ui.update();
  }
}
