// Opens a board and sets it going, at a pace and with a camera that last only as long as it does.

import type { Parts } from "../../element/parts.js";
import { rectOf } from "../../engine/types.js";
import type { Universe } from "../../engine/universe.js";
import type { Opener } from "./open.js";

export interface Staging {
  interval: number;
  /** Generations a step. */
  stride?: number;
  /** Where it does its work, as x, y, columns and rows. */
  stage?: [number, number, number, number];
  isFollowed?: boolean;
}

export class Exhibit {
  /** The last one, with the number of its board and the pace that it took the place of. */
  readonly #shown: { staging: Staging | null; board: number; interval: number };

  constructor(
    private readonly parts: Parts,
    private readonly opener: Opener,
  ) {
    const { state } = parts;
    this.#shown = state.ui.observe({ staging: null, board: -1, interval: 0 });
    // What the reader has changed meanwhile is their own.
    state.farewells.push(() => {
      const { staging, interval } = this.#shown;
      if (!staging || !this.shows(staging)) return;
      if (staging.interval === state.interval) state.interval = interval;
      if (staging.stride === state.stride) state.stride = 1;
      if (staging.isFollowed) state.look({ follow: false });
    });
  }

  shows(staging: Staging): boolean {
    return this.#shown.staging === staging && this.#shown.board === this.parts.state.status?.board;
  }

  open(staging: Staging, make: () => Universe): void {
    const { state, playback } = this.parts;
    const { interval, stride = 1, stage = [], isFollowed = false } = staging;
    this.opener.open(make, () => {
      const [{ board }, area] = [state.game.status, rectOf(stage)];
      Object.assign(this.#shown, { staging, board, interval: state.interval });
      Object.assign(state, { interval, topSpeed: false, stride });
      if (area) state.look({ show: area });
      state.look({ follow: isFollowed });
      playback.play();
    });
  }
}
