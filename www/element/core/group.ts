// A board's place among those that are in step with it. Most are alone.

import type { Core } from "./feature.js";

export class Group {
  #leader: Group | undefined;
  #sharesCells = false;
  readonly #followers = new Set<Group>();

  /** It is set as the board is put together, before any feature is added. */
  own!: Core;

  get leader(): Core | undefined {
    return this.#leader?.own;
  }

  /** The board whose clock and history of generations serve them all. */
  get head(): Core {
    return this.#leader?.head ?? this.own;
  }

  /** The board that owns this one's cells. */
  get source(): Core {
    return this.#sharesCells && this.#leader ? this.#leader.source : this.own;
  }

  /** All of them, each after its leader. */
  get members(): Core[] {
    return this.head.state.group.#downwards();
  }

  #downwards(): Core[] {
    return [this.own, ...[...this.#followers].flatMap((follower) => follower.#downwards())];
  }

  follow(leader: Core | undefined, sharesCells = false): void {
    if (this.#leader) this.#leader.#followers.delete(this);
    [this.#leader, this.#sharesCells] = [leader?.state.group, sharesCells];
    if (this.#leader) this.#leader.#followers.add(this);
    this.own.state.game.source = sharesCells ? leader?.state.game : undefined;
    for (const { state } of this.members) state.statusChanged();
  }
}
