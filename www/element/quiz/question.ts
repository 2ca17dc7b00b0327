// One board of a quiz, kept in line with the attempt that is remembered for it.

import { challenges } from "../challenge/index.js";
import type { Core } from "../core/feature.js";
import type { Attempt, Progress } from "./progress.js";

export class Question {
  /** The remembered attempt that the board last agreed with. */
  #agreed: string;
  #isDropped = false;

  constructor(
    readonly board: Core,
    readonly key: string,
    private readonly progress: Progress,
  ) {
    this.#agreed = JSON.stringify(this.attempt);
    progress.listeners.add(this.#follow);
    this.#show();
  }

  get attempt(): Attempt {
    return this.progress.attempt(this.key);
  }

  /** Fulfilled once the latest stroke is remembered. */
  async settled(): Promise<void> {
    await this.board.loader.ready();
    this.board.state.ui.flush();
    await this.board.need(challenges).counted;
  }

  drop(): void {
    this.#isDropped = true;
    this.progress.listeners.delete(this.#follow);
    this.board.need(challenges).listeners.delete(this.#remember);
  }

  readonly #remember = (cells: number[], solved: boolean): void => {
    if (solved || !this.attempt.solved) this.#agreed = JSON.stringify({ cells, solved });
    this.progress.note(this.key, { cells, solved });
  };

  /** Another tab has changed it, or someone has started again. */
  readonly #follow = (): void => {
    const now = JSON.stringify(this.attempt);
    if (now !== this.#agreed) this.#show();
    this.#agreed = now;
  };

  #show(): void {
    const { state, loader, playback, need } = this.board;
    const { listeners } = need(challenges);
    listeners.delete(this.#remember);
    if (state.status?.isTouched || state.status?.undos) {
      playback.pause();
      // By way of an empty board, so that no way back leads to someone else's answer.
      state.game.apply("loadEmpty");
      loader.attributeChanged("pattern");
    }
    const paint = () => {
      if (this.#isDropped || !state.loaded || loader.fault) return;
      state.ui.flush();
      if (this.attempt.cells.length) state.act({ paint: this.attempt.cells });
      listeners.add(this.#remember);
    };
    loader.holdReady(loader.settled.then(paint));
  }
}
