// What an author's prose and scripts do to a board: go to a generation, show an area, restore it.
import { asNumber } from "../../engine/arguments.js";
import { failure } from "../../engine/errors.js";
import type { Game } from "../../engine/game.js";
import type { Rect } from "../../engine/types.js";
import type { Loader } from "./loader.js";
import type { Playback } from "./playback.js";
import type { State } from "./state.js";

export class AuthorsScene {
  /** Those who wait for a glide to end. */
  #arrivals: (() => void)[] = [];

  constructor(
    private readonly state: State,
    private readonly playback: Playback,
    private readonly loader: Loader,
  ) {
    state.painters.push(() => {
      if (!this.#arrivals.length || state.game.status.isGliding) return;
      for (const arrive of this.#arrivals.splice(0)) arrive();
    });
  }

  async goTo(generation: number): Promise<void> {
    if (this.loader.loading) await this.loader.ready();
    this.#checkReach(generation);
    await this.playback.goTo(asNumber(generation));
    this.state.drawNow();
  }

  #checkReach(generation: number): void {
    const start = this.state.group.head.state.game.status.runStart;
    if (generation < start)
      throw failure("invalid-argument", "before-start", { generation, start });
  }

  async show(area: Rect): Promise<void> {
    if (this.loader.loading) await this.loader.ready();
    await this.glideTo(area);
  }

  async glideTo(area: Rect): Promise<void> {
    // The canvas may not have been measured yet.
    this.state.drawNow();
    this.state.game.apply({ glideTo: area });
    const arrived = new Promise<void>((arrive) => this.#arrivals.push(arrive));
    this.state.drawNow();
    await arrived;
  }

  restore(): void {
    this.state.act(() => {
      this.playback.pause();
      this.restoreBoards(false);
      this.state.game.apply("restoreView");
      return this.runTo(null);
    });
  }

  /** Of all that are in step. `own` restores the one that holds this board's cells, in its own way. */
  restoreBoards(setup: boolean, own?: (game: Game) => unknown): void {
    const { members, source } = this.state.group;
    // A follower goes first, so that its run after the leader shares the undo step.
    for (const member of members
      .filter((it) => it.state.loaded && it.state.group.source === it)
      .reverse()) {
      if (own && member === source) own(member.state.game);
      else member.state.game.apply({ restore: { setup } });
    }
  }

  /**
   * Goes to a generation, or to the first that the author shows, in the undo step of a restoration
   * just made. Says whether it got there undisturbed.
   */
  async runTo(generation: number | null, setup = false): Promise<boolean> {
    const { state, playback } = this.state.group.head;
    if (generation !== null) this.#checkReach(generation);
    // Not `playback.goTo`, whose pause would end the undo step.
    const [{ pauses }, target] = [playback, generation ?? state.settings.startAt ?? 0];
    const isDone = await state.game.run(setup ? { setUp: target } : { goTo: target }).done;
    return isDone && pauses === playback.pauses;
  }
}
