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
  /** By the number of the document. */
  readonly #stagings = new Map<number | undefined, Staging>();

  constructor(
    private readonly parts: Parts,
    private readonly opener: Opener,
  ) {}

  shows(staging: Staging): boolean {
    return this.#stagings.get(this.parts.state.status?.document) === staging;
  }

  open(staging: Staging, make: () => Universe): void {
    const { state, playback } = this.parts;
    const { interval, stride = 1, stage = [], isFollowed = false } = staging;
    this.opener.open(make, () => {
      const area = rectOf(stage);
      this.#stagings.set(state.game.status.document, staging);
      state.preferences.bring({ interval, topSpeed: false, stride });
      if (area) state.look({ show: area });
      state.look({ follow: isFollowed });
      playback.play();
    });
  }
}
