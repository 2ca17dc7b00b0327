// Makes the board follow the attributes and `load()`. The latest load wins.

import type { Content } from "../../engine/arguments.js";
import { blaming } from "../../engine/errors.js";
import type { News } from "../../engine/game.js";
import { init, started } from "../../engine/init.js";
import type { Settings } from "../api.js";
import { type Faults, readSettings, settingNames } from "./attributes.js";
import type { Playback } from "./playback.js";
import { configure, fetchFile, readPatternAttribute } from "./sources.js";
import type { Store } from "./state.js";

/** A change to one of these loads a new board; the others apply in place. */
const SOURCES: (keyof Settings)[] = ["pattern", "src", "density", "seed", "toggle"];

/** A file that takes longer than this is said to be loading. */
const SLOW_FETCH_MS = 300;

export class Loader {
  /** The attributes that have changed in a row, which are applied together. */
  #batch: Set<string> | undefined;
  #settled: Promise<unknown> = Promise.resolve();
  #unsettled = 0;
  #seeding: Promise<unknown> | undefined;
  /** The latest `load()`, and the latest changes in place. Neither rejects. */
  #reading: Promise<unknown> = Promise.resolve();
  #changing: Promise<unknown> = Promise.resolve();
  #latest = new AbortController();
  /** The attribute whose fault was shown last. */
  #blamed = "";
  #fault: unknown = null;
  /** Each is told which attributes have just been applied. */
  readonly listeners: ((isChanged: (name: keyof Settings) => boolean) => void)[] = [];

  /** Each may take on a load, in place of `pattern`, `src` or a soup. */
  readonly suppliers: ((signal: AbortSignal) => Promise<void> | undefined)[] = [];
  /** Each may give a size to a soup that has none. */
  readonly sizers: (() => Pick<Settings, "columns" | "rows"> | undefined)[] = [];

  constructor(
    private readonly state: Store,
    private readonly playback: Playback,
  ) {
    state.listeners.push((news) => this.#hear(news));
    for (const name of settingNames()) this.attributeChanged(name);
  }

  /** Waits for the latest load, even one that starts meanwhile. */
  async ready(): Promise<void> {
    // Its failure is shown by the load.
    init().catch(() => {});
    for (let awaited: unknown; awaited !== this.#settled; await awaited) awaited = this.#settled;
  }

  /** As `ready`, but nothing if no load is under way, so that a caller need not wait a turn. */
  get loading(): Promise<void> | undefined {
    return this.#unsettled ? this.ready() : undefined;
  }

  /** Unlike `ready`, this does not wait for what starts later, so `holdReady` can follow it. */
  get settled(): Promise<unknown> {
    return this.#settled;
  }

  /** Keeps `ready` waiting until some work has ended, however it does. */
  holdReady(work: Promise<unknown>): void {
    this.#unsettled++;
    this.#settled = Promise.allSettled([this.#settled, work]).then(() => this.#unsettled--);
  }

  /** Why the board on screen is not the author's, if theirs could not be had. */
  get fault(): unknown {
    return this.#fault;
  }

  blame(fault: unknown): void {
    this.#fault = fault;
  }

  attributeChanged(name: string): void {
    if (!this.#batch) {
      const batch = new Set<string>();
      const applied = started().then(() => this.#apply(batch));
      this.holdReady(applied.catch((error) => this.state.fail(error)));
      this.#batch = batch;
    }
    this.#batch.add(name);
  }

  load(content: Content): Promise<void> {
    this.#batch = undefined;
    const loaded = init().then(async () => {
      const [{ game }, { signal }] = [this.state, this.#latest];
      await game.read(content, 0, (pattern) => game.open(pattern, "open")).done;
      await this.runToStart();
      // If it was the first board and was cancelled, an empty one shows.
      if (!this.state.loaded && !signal.aborted) game.apply("loadEmpty");
    });
    this.#reading = loaded.catch(() => {});
    this.holdReady(loaded);
    return loaded;
  }

  /** Whoever opens a board, it takes the place of any load still under way. */
  #hear({ kind }: News): void {
    const { state } = this;
    if (kind === "edit") return;
    state.notes = [];
    if (kind === "wipe") return;
    if (kind !== "load") {
      this.#supersede();
      state.error = state.question = null;
    }
    state.loaded = true;
    this.#fault = null;
    if (kind !== "return") state.tellWarnings(state.universe.warnings);
    state.boardChanged();
    state.drawNow();
  }

  #supersede(): AbortSignal {
    this.state.game.apply("cancelForeground");
    this.#latest.abort();
    this.#latest = new AbortController();
    return this.#latest.signal;
  }

  /** Runs a board that is still at the start of its run on to `start-at`. */
  async runToStart(): Promise<void> {
    const { status, game, settings } = this.state;
    if (
      !status ||
      status.isEdited ||
      this.state.group.leader ||
      game.universe.generation >= (settings.startAt ?? 0)
    )
      return;
    await game.run({ setUp: settings.startAt ?? 0 }).done;
    this.state.drawNow();
  }

  async #apply(changed: Set<string>): Promise<void> {
    const { state } = this;
    if (this.#batch === changed) this.#batch = undefined;
    const { settings, faults } = readSettings(state.host);
    state.settings = settings;
    state.followAttributes((name) => changed.has(name));
    if (changed.has("follow")) state.look({ follow: settings.follow });
    if (changed.has("autoplay")) this.playback.autoplay(settings.autoplay);
    this.#configure(settings, faults);
    const reloads = SOURCES.some((name) => changed.has(name));
    const faulty = [...faults.keys()];
    const fresh = faulty.find((name) => changed.has(name));
    // An error is neither cleared nor told again by a change that has nothing to do with it.
    const reports = reloads || fresh || changed.has(this.#blamed);
    if (reports) {
      state.error = null;
      this.#blamed = fresh ?? faulty[0] ?? "";
    }
    if (reloads) await this.#loadBoard(settings);
    else {
      const { signal } = this.#latest;
      if (state.game.status.loading) await this.#seeding?.catch(() => {});
      // A later load has the new settings already.
      const applies = (name: keyof Settings) =>
        !signal.aborted && changed.has(name) && !faults.has(name);
      // A large edit takes a while, and the next would cut it short.
      const applied = this.#changing.then(() =>
        signal.aborted ? undefined : this.#applyInPlace(applies),
      );
      this.#changing = applied.catch(() => {});
      await applied;
    }
    if (state.loaded) for (const hear of this.listeners) hear((name) => changed.has(name));
    if (reports && faults.has(this.#blamed)) state.fail(faults.get(this.#blamed));
  }

  #configure(settings: Settings, faults: Faults): void {
    try {
      configure(
        this.state.game,
        Object.assign({ ...settings }, ...this.sizers.map((size) => size())),
      );
    } catch (fault) {
      faults.set("rule", blaming("rule", fault));
    }
  }

  async #loadBoard({ pattern, src, density, seed }: Settings): Promise<void> {
    const { state } = this;
    const { game } = state;
    const signal = this.#supersede();
    try {
      const supplied = this.suppliers.map((supply) => supply(signal)).find(Boolean);
      if (supplied) await supplied;
      else if (pattern) game.open(readPatternAttribute(pattern), "load");
      else if (src) {
        const bytes = await this.#fetch(src, signal);
        await this.#reading;
        if (signal.aborted) return;
        const reading = game.read(bytes, 0, (pattern) => game.open(pattern, "load"));
        await reading.done.catch((error) => Promise.reject(blaming("src", error)));
      } else {
        this.#seeding = game.run({ loadSoup: { percent: density, seed } }).done;
        await this.#seeding;
      }
    } catch (error) {
      if (signal.aborted) return;
      this.#blamed = "";
      this.playback.pause();
      if (!state.loaded) game.apply("loadEmpty");
      this.blame(error);
      throw error;
    }
    if (signal.aborted) return;
    // If it was the first board and was cancelled, an empty one shows.
    if (!state.loaded) game.apply("loadEmpty");
    await this.runToStart();
  }

  async #fetch(src: string, signal: AbortSignal): Promise<ArrayBuffer> {
    const { state } = this;
    const timer = setTimeout(() => Object.assign(state, { slowFetch: signal }), SLOW_FETCH_MS);
    try {
      return await fetchFile(src, signal);
    } finally {
      clearTimeout(timer);
      if (state.slowFetch === signal) state.slowFetch = null;
    }
  }

  async #applyInPlace(applies: (name: keyof Settings) => boolean): Promise<void> {
    const { state } = this;
    const { game } = state;
    const [size, edges, rule] = [
      applies("columns") || applies("rows"),
      applies("edges"),
      applies("rule"),
    ];
    state.boardChanged();
    if (size || edges || rule) await game.apply({ amend: { size, edges, rule } });
    if (applies("startAt") && !game.status.isEdited && !state.group.leader)
      await game.run({ goTo: state.settings.startAt ?? 0 }).done;
    if (applies("view")) game.apply("showAuthorsView");
    state.drawNow();
  }
}
