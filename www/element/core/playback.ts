// Playing, pausing and stepping. One `setInterval` is the clock.

import { asNumber } from "../../engine/arguments.js";
import type { Request } from "../../engine/game.js";
import type { Task } from "../../engine/tasks.js";
import type { Phrase } from "../../text/language.js";
import { Flicker } from "./flicker.js";
import type { Store } from "./state.js";
import { TEXT } from "./words.js";

/** After a stall, no more than this much time is made up for. */
const CATCH_UP_MS = 250;

/** At top speed one task runs on, and the clock only starts it again after an edit. */
const TOP_SPEED_TICK_MS = 16;
/** A board that flashes unasked is held to three flashes a second. */
const UNHURRIED_MS = 170;
const RATE_WINDOW_MS = 500;

export const lessMotion = () => matchMedia("(prefers-reduced-motion: reduce)");

export class Playback {
  playing = false;
  /** Generations a second, as measured. */
  rate = 0;
  /** While any is true, Start leaves an empty board empty. */
  readonly keepsEmpty: (() => boolean)[] = [];
  #sample = { time: 0, generation: 0 };
  /** The clock's latest task. */
  #task: Task | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The time that the generations so far account for. */
  #paidUntil = 0;
  #pauses = 0;
  /** Takes the place of `stop-at`, until the next pause. */
  #stopAt: number | null = null;

  constructor(private readonly state: Store) {
    state.ui.observe(this);
    state.ui.watch(
      () => (this.playing && state.loaded && this.#isClockWanted ? this.#period : 0),
      (period) => this.#setClock(period),
    );
    // Whoever comes back to a board wants to see it as it was left.
    state.listeners.push(({ kind }) => kind === "return" && this.pause());
    let wasPlaying = false;
    state.ui.watch(
      () => this.playing,
      (playing) => {
        // A listener must not run in the middle of an update.
        if (playing !== wasPlaying)
          queueMicrotask(() => state.emit(playing ? "life-play" : "life-pause"));
        wasPlaying = playing;
      },
    );
    state.ui.watch(
      () => state.topSpeed && state.stride,
      () => this.#task?.cancel(),
    );
  }

  /** That of the board which leads this one, or else its own. */
  get #head(): Playback {
    return this.state.group.head.playback;
  }

  get #isClockWanted(): boolean {
    return this.#head === this && this.state.group.members.some(({ state }) => state.onScreen);
  }

  get #period(): number {
    const { topSpeed, interval, flicker } = this.state;
    return Math.max(topSpeed ? TOP_SPEED_TICK_MS : interval, flicker?.seen ? UNHURRIED_MS : 0);
  }

  play(): void {
    for (const { playback } of this.state.group.members) playback.playing = true;
  }

  playUntil(stopAt: number | null): void {
    this.#head.#stopAt = stopAt;
    this.play();
  }

  /** Grows with each pause, by which whatever waited for a run knows that it was cut short. */
  get pauses(): number {
    return this.#pauses;
  }

  /** Where Reset and a loop return to, unless the run began later. */
  get #firstGeneration(): number {
    const {
      head: { state },
      members,
    } = this.state.group;
    const edits = members.map(({ state: { status } }) => (status?.isEdited ? status.runStart : 0));
    return Math.max(state.status?.isEdited ? 0 : (state.settings.startAt ?? 0), ...edits);
  }

  /** Follows the `autoplay` attribute, unless the reader asked for less motion. */
  autoplay(wanted: boolean): void {
    if (!wanted || this.playing || lessMotion().matches) return;
    this.#head.state.flicker = new Flicker();
    this.play();
  }

  pause(): void {
    for (const { playback } of this.state.group.members) playback.#halt();
  }

  #halt(): void {
    const { state } = this;
    this.playing = false;
    this.#pauses++;
    this.#stopAt = null;
    state.flicker = null;
    state.look("pause");
  }

  /** Ends whatever the reader waits for, a load too. A jump stays where it has got to. */
  cancel(): void {
    const { state } = this;
    const wasRunning = state.game.status.running;
    state.game.apply("cancelForeground");
    this.pause();
    const { generation } = state.summary;
    if (wasRunning) state.tell({ text: () => state.ui.say(TEXT.stopped, { generation }) });
  }

  /** Whether Esc has something to cancel. A run is not waited for. */
  get isCancellable(): boolean {
    return this.state.isWaiting || (!this.playing && (this.state.status?.busy ?? false));
  }

  /** Returns to the last edit or load. */
  reset(): void {
    this.state.act(() =>
      this.goTo(this.#firstGeneration).then(() => this.announceGeneration(TEXT.wasReset)),
    );
  }

  /** Pauses, then goes to a generation, or to the run's start if it is before that. */
  async goTo(generation: number): Promise<void> {
    this.pause();
    await this.#travel({ goTo: generation });
  }

  /** As `goTo`, but a whole drag is one undo step. */
  async scrubTo(generation: number, isLast: boolean): Promise<void> {
    if (this.playing) this.pause();
    await this.#travel(isLast ? { goTo: generation } : { scrubTo: generation });
  }

  undo(direction: "undo" | "redo" | "undoEdit"): void {
    if (this.state.isLocked) return;
    if (direction === "undo" && this.state.status?.floating) {
      this.state.act("deselect");
      return;
    }
    const { state } = this;
    const isAtStart = direction === "undo" && !state.status?.undos && !state.game.isEditing;
    this.pause();
    state.act(direction);
    if (isAtStart && state.hasWayBack)
      state.tell({ text: () => state.ui.say(TEXT.notUndone), offer: [TEXT.goBack, "goBack"] });
    else this.announceGeneration();
  }

  /** Pauses, then advances in slices after the load, and after any step still under way. */
  async step(
    generations: number,
    loading?: Promise<void>,
    loop: number | null = null,
  ): Promise<void> {
    if (this.playing) this.pause();
    const pauses = this.#pauses;
    if (loading) {
      await loading;
      if (pauses !== this.#pauses) return;
      for (const { playback } of this.state.group.members) playback.playing = false;
    }
    await this.#travel({
      step: { generations: asNumber(generations), loop, from: this.#firstGeneration },
    });
  }

  async #travel(request: Request): Promise<void> {
    await this.#head.state.game.run(request).done;
    this.state.statusChanged();
  }

  /** The Start and Pause button. */
  toggle(): void {
    const { state } = this;
    state.act((game) => {
      if (this.playing) {
        this.pause();
        return this.announceGeneration(TEXT.paused);
      }
      state.announce(state.ui.say(TEXT.playing));
      const isKeptEmpty = state.settings.readonly || this.keepsEmpty.some((is) => is());
      const seeds =
        this.#head === this && state.shows("clear") && !isKeptEmpty && state.density > 0;
      if (!seeds || game.status.loading || !game.wantsSoup) return this.play();
      const soup = this.randomize();
      this.play();
      return soup;
    });
  }

  /** The Step button. */
  stepOnce(): void {
    const { stride, settings } = this.#head.state;
    this.state.act(async () => {
      if (settings.loop) this.pause();
      await this.step(stride, undefined, settings.loop);
      this.announceGeneration();
    });
  }

  /** The Step back button. */
  stepBack(): void {
    const { state } = this;
    state.act(async () => {
      await this.goTo(Math.max(0, state.universe.generation - state.stride));
      this.announceGeneration();
    });
  }

  clear(): void {
    this.pause();
    this.state.game.apply({ clear: this.state.preferences.usual });
    this.announceGeneration(TEXT.cleared);
  }

  randomize(seed: number | null = null): Promise<boolean> | undefined {
    const { game, density, preferences } = this.state;
    return game.apply({
      random: [
        preferences.usual,
        { percent: density, seed, symmetry: preferences.get("symmetry") },
      ],
    });
  }

  /** After saying what has happened, if anything. */
  announceGeneration(happened?: Phrase): void {
    const { ui, summary } = this.state;
    const counters = ui.say(TEXT.counters, { ...summary });
    this.state.announce(happened ? `${ui.say(happened)} ${counters}` : counters);
  }

  #setClock(period: number): void {
    clearInterval(this.#timer);
    this.#task?.cancel();
    this.rate = 0;
    if (!period) return;
    this.#paidUntil = performance.now();
    this.#sample = { time: this.#paidUntil, generation: this.state.universe.generation };
    this.#timer = setInterval(() => this.#tick(period), period);
  }

  // Timers run late, and no faster than 250 a second, so generations follow the time elapsed.
  #tick(period: number): void {
    const now = performance.now();
    this.#paidUntil = Math.max(this.#paidUntil, now - Math.max(period, CATCH_UP_MS));
    const due = Math.round((now - this.#paidUntil) / period);
    this.#paidUntil += due * period;
    this.#measureRate(now);
    if (due >= 1 && !this.state.group.members.some(({ state }) => state.status?.busy))
      this.#run(due);
  }

  async #run(due: number): Promise<void> {
    const { game, stride, settings, topSpeed, flicker } = this.state;
    const [stop, now, { loop }] = [
      this.#stopAt ?? settings.stopAt ?? -1,
      game.universe.generation,
      settings,
    ];
    const left = stop > now && !(loop && loop > now && loop <= stop) ? stop - now : Infinity;
    const ahead = { generations: Math.min(left, due * stride), loop, from: this.#firstGeneration };
    const isUnpaced = topSpeed && !flicker?.seen;
    const request: Request = !isUnpaced
      ? { play: [ahead, stride] }
      : left === Infinity
        ? { topSpeed: [ahead, stride] }
        : { play: [{ ...ahead, generations: left }, left] };
    try {
      this.#task = game.run(request);
      if ((await this.#task.done) && left < Infinity && game.universe.generation === stop) {
        this.pause();
        this.announceGeneration();
      }
    } catch (error) {
      this.pause();
      this.state.fail(error);
    }
  }

  #measureRate(time: number): void {
    const elapsed = time - this.#sample.time;
    if (elapsed < RATE_WINDOW_MS) return;
    const { generation } = this.state.universe;
    const rate = (1000 * Math.max(0, generation - this.#sample.generation)) / elapsed;
    this.rate = Number(rate.toPrecision(2));
    this.#sample = { time, generation };
  }
}
