// Opens a board and sets it going, at a pace and with a camera that last only as long as it does.
import type { Core, Feature } from "../../element/core/feature.js";
import { rectOf } from "../../engine/types.js";
import type { Universe } from "../../engine/universe.js";
import type { Opener } from "./open.js";
import { opening } from "./open.js";

export interface Demo {
  interval: number;
  /** Generations a step. */
  stride?: number;
  /** Where it does its work, as x, y, columns and rows. */
  stage?: [number, number, number, number];
  isFollowed?: boolean;
}

export class Demos {
  /** By the number of the document. */
  readonly #demos = new Map<number | undefined, Demo>();

  constructor(
    private readonly core: Core,
    private readonly opener: Opener,
  ) {}

  shows(demo: Demo): boolean {
    return this.#demos.get(this.core.state.status?.document) === demo;
  }

  open(demo: Demo, make: () => Universe): void {
    const { state, playback } = this.core;
    const { interval, stride = 1, stage = [], isFollowed = false } = demo;
    this.opener.open(make, () => {
      const area = rectOf(stage);
      this.#demos.set(state.game.status.document, demo);
      state.preferences.bring({ interval, topSpeed: false, stride });
      if (area) state.look({ show: area });
      state.look({ follow: isFollowed });
      playback.play();
    });
  }
}

export const demos: Feature<Demos> = { add: (core) => new Demos(core, core.need(opening)) };
