// Finds the board that `sync` names, and keeps this one at its generation.

import { failure } from "../../engine/errors.js";
import type { Task } from "../../engine/tasks.js";
import type { Settings } from "../api.js";
import { boardNamed, parsed, watchIds } from "../core/companion.js";
import type { Core } from "../core/feature.js";

const MAX_IN_STEP = 16;
/** A follower may hold up the page so long, to be drawn in its leader's frame. Then the clock waits for it. */
const PATIENCE_MS = 40;
const OWN_CELLS = ["pattern", "src", "density", "seed"];
/** What it makes of the leader's cells depends on these. */
const SHAPING: (keyof Settings)[] = ["columns", "rows", "edges", "rule"];

/** Whether a board with these attributes starts from its leader's cells. */
export function borrowsCells(element: Pick<Element, "getAttribute">): boolean {
  return (
    Boolean(element.getAttribute("sync")?.trim()) &&
    OWN_CELLS.every((name) => element.getAttribute(name) === null)
  );
}

export class Follower {
  /** The board that the id named when it was last looked up, whether or not that could be followed. */
  #named: Core | undefined;
  /** The leader's scene and its count of edits, when they were last mirrored. */
  #mirrored = { scene: -1, edits: -1 };
  #catchingUp: Task | undefined;
  #fault: unknown;
  #stopWatching: (() => void) | undefined;

  constructor(private readonly core: Core) {
    const { state, loader, stage } = core;
    loader.suppliers.push((signal) => (borrowsCells(state.host) ? this.#link(signal) : undefined));
    loader.listeners.push((isChanged) => {
      const borrows = borrowsCells(state.host);
      if (isChanged("pattern") && borrows) return;
      if (isChanged("sync") && (borrows || state.game.source)) this.#reload();
      else if (borrows && SHAPING.some(isChanged)) this.#reload();
      else if (!borrows && (state.settings.sync || state.group.leader)) this.#relink();
    });
    state.listeners.push(({ kind }) => kind === "open" && state.group.follow(state.group.leader));
    state.listeners.push(
      ({ kind }) =>
        (kind === "edit" || kind === "wipe" || kind === "return") &&
        queueMicrotask(() => this.#bringLeader()),
    );
    state.ui.watch(
      () => state.host.isConnected && state.settings.sync,
      (id) => {
        this.#stopWatching?.();
        this.#stopWatching = id ? watchIds(state.host, () => this.#lookUp()) : undefined;
        if (state.loaded) queueMicrotask(() => this.#lookUp());
      },
    );
    state.preferences.listeners.push(({ interval, topSpeed }) => {
      const { leader } = state.group;
      if (leader && (interval ?? topSpeed) !== undefined)
        leader.state.preferences.choose({
          interval: interval ?? state.interval,
          topSpeed: topSpeed ?? state.topSpeed,
        });
    });
    stage.shapedBy = () => {
      const isShaped = ({ state: { settings, host } }: Core) =>
        settings.view || settings.columns || settings.rows || !borrowsCells(host);
      return (this.#chain().find(isShaped) ?? core).state.settings;
    };
  }

  /** This board, its leader and so on, as their attributes name them, until one comes again. */
  #chain(): Core[] {
    const chain = new Set([this.core]);
    for (const { state } of chain) {
      const leader = state.settings.sync && boardNamed(state.settings.sync.trim(), state.host);
      if (leader) chain.add(leader);
    }
    return [...chain];
  }

  get #wanted(): Core | undefined {
    const { settings, host } = this.core.state;
    return settings.sync && host.isConnected ? boardNamed(settings.sync.trim(), host) : undefined;
  }

  #lookUp(): void {
    const { state } = this.core;
    if (!state.loaded || this.#wanted === this.#named) return;
    this.#named = this.#wanted;
    if (!state.host.isConnected) this.#leave();
    else if (borrowsCells(state.host)) this.#reload();
    else this.#relink();
  }

  #reload(): void {
    this.core.loader.attributeChanged("pattern");
  }

  #relink(): void {
    const { state, loader } = this.core;
    loader.holdReady(this.#link().catch((error) => state.fail(error)));
  }

  #leave(): void {
    const { group } = this.core.state;
    if (!group.leader) return;
    group.leader.state.game.watchers.delete(this.#align);
    group.leader.state.observers.delete(this.#takePace);
    group.follow(undefined);
    this.core.playback.pause();
  }

  async #link(signal?: AbortSignal): Promise<void> {
    const { state, playback } = this.core;
    await parsed(state.host);
    const [leader, id] = [this.#wanted, state.settings.sync?.trim() ?? ""];
    const refuse = (reason: "no-board" | "sync-circle" | "too-many-in-step") => {
      this.#leave();
      this.#fault = failure("invalid-argument", reason, { name: "sync", id, limit: MAX_IN_STEP });
      throw this.#fault;
    };
    state.retract(this.#fault);
    this.#named = leader;
    if (!id || !state.host.isConnected) return this.#leave();
    if (!leader) return refuse("no-board");
    const last = this.#chain().at(-1)?.state;
    if (last?.settings.sync && boardNamed(last.settings.sync.trim(), last.host))
      return refuse("sync-circle");
    // Its own script, or this board's, may have asked for a run.
    await leader.loader.ready();
    if (signal?.aborted || leader !== this.#named || !leader.state.loaded) return;
    const isAsked = playback.playing && !state.group.leader;
    this.#leave();
    if (leader.state.group.members.length + state.group.members.length > MAX_IN_STEP)
      return refuse("too-many-in-step");
    const { playing } = leader.playback;
    state.group.follow(leader, borrowsCells(state.host));
    leader.state.game.watchers.add(this.#align);
    leader.state.observers.add(this.#takePace);
    this.#mirrored = { scene: -1, edits: -1 };
    this.#align();
    this.#takePace();
    if (playing || isAsked) playback.play();
    await this.#catchingUp?.done;
  }

  readonly #takePace = (): void => {
    const { state } = this.core;
    const { interval, topSpeed } = state.group.leader?.state ?? state;
    if (interval !== state.interval || topSpeed !== state.topSpeed)
      state.preferences.recall({ interval, topSpeed });
  };

  readonly #align = (): void => {
    const { state, playback } = this.core;
    const leader = state.group.leader?.state.game;
    if (!leader) return;
    const stop = (error: unknown) => {
      playback.pause();
      state.fail(error);
    };
    try {
      const { game } = state;
      const { generation } = leader.universe;
      if (game.source) this.#mirror();
      // The leader has gone back to before the reader drew on this board.
      else if (generation < game.status.runStart && game.status.isEdited)
        game.apply({ restore: { setup: false } });
      this.#catchingUp?.cancel();
      this.#catchingUp = undefined;
      state.boardChanged();
      if (generation === game.universe.generation) return;
      const task = game.run({ follow: generation });
      task.finish(PATIENCE_MS);
      this.#catchingUp = task;
      task.done.then(
        (arrived) => arrived || task !== this.#catchingUp || this.#bringLeader(),
        stop,
      );
    } catch (error) {
      stop(error);
    }
  };

  #mirror(): void {
    const { game } = this.core.state;
    if (!game.source) return;
    const { scene, edits } = game.source.status;
    const before = this.#mirrored;
    this.#mirrored = { scene, edits };
    if (edits !== before.edits) game.mirror(game.source, scene !== before.scene);
  }

  /** This board was stopped on its way, or has gone to another generation by Undo or Clear. */
  #bringLeader(): void {
    const { state } = this.core;
    const { leader, head } = state.group;
    const generation = state.loaded ? state.universe.generation : 0;
    if (
      !leader ||
      state.game.status.busy ||
      head.state.game.status.busy ||
      generation === leader.state.universe.generation
    )
      return;
    head.state.act(async (game) => {
      await game.run({ goTo: generation }).done;
      this.#align();
    });
  }
}
