// Playing, pausing and stepping. One `setInterval` is the clock.
import type { RawGame } from "#wasm";
import { asNumber } from "../engine/arguments.js";
import { TEXT } from "../text/element.js";
import { Flicker } from "./flicker.js";
import type { Jobs } from "./jobs.js";
import type { State } from "./state.js";

/** After a stall, no more than this much time is made up for. */
const CATCH_UP_MS = 250;

/** At top speed one job runs on, and the clock only starts it again after an edit. */
const TOP_SPEED_TICK_MS = 16;
/** A board that flashes unasked is held to three flashes a second. */
const UNHURRIED_MS = 170;
const RATE_WINDOW_MS = 500;

export const lessMotion = () => matchMedia("(prefers-reduced-motion: reduce)");

export class Playback {
  playing = false;
  /** Generations a second, as measured. */
  rate = 0;
  #sample = { time: 0, generation: 0 };
  /** Whether the job under way is the clock's. */
  #running = false;
  #timer = 0;
  /** The time that the generations so far account for. */
  #paidUntil = 0;
  #pauses = 0;

  constructor(
    private readonly state: State,
    private readonly jobs: Jobs,
  ) {
    state.ui.watch(
      () => (this.playing && state.loaded && state.onScreen ? this.#period : 0),
      (period) => this.#setClock(period),
    );
    state.ui.watch(
      () => state.topSpeed && state.stride,
      () => this.#stopRun(),
    );
  }

  get #period(): number {
    const { topSpeed, interval, flicker } = this.state;
    return Math.max(topSpeed ? TOP_SPEED_TICK_MS : interval, flicker?.seen ? UNHURRIED_MS : 0);
  }

  play(): void {
    this.playing = true;
    this.state.ui.update();
  }

  /** Follows the `autoplay` attribute, unless the reader asked for less motion. */
  autoplay(wanted: boolean): void {
    if (!wanted || this.playing || lessMotion().matches) return;
    this.state.flicker = new Flicker();
    this.play();
  }

  pause(): void {
    const { state } = this;
    this.playing = false;
    this.#pauses++;
    state.flicker = null;
    this.jobs.interrupt();
    if (state.loaded && !this.jobs.loading) state.game.close_step();
    state.ui.update();
  }

  /** Returns to the last edit or load. */
  reset(): void {
    this.state.act((game) => this.goTo(game.history().start));
  }

  /** Pauses, then goes to any generation of the run, earlier or later. */
  async goTo(generation: number): Promise<void> {
    this.pause();
    await this.#travel((game) => game.start_going_to(generation));
  }

  /** As `goTo`, but all the way until the next pause is one undo step. */
  async scrubTo(generation: number): Promise<void> {
    if (this.playing) this.pause();
    await this.jobs.run((game) => game.start_going_to(generation));
  }

  undo(direction: "undo" | "redo"): void {
    if (this.state.settings.readonly) return;
    this.pause();
    this.state.act((game) => game[direction]());
    this.announceStanding();
  }

  /** Pauses, then advances in slices after the load, and after any step still under way. */
  async step(generations: number, loading?: Promise<void>): Promise<void> {
    if (this.playing) this.pause();
    const pauses = this.#pauses;
    if (loading) {
      await loading;
      this.playing &&= pauses !== this.#pauses;
    }
    while (this.jobs.busy) await this.jobs.idle;
    if (pauses !== this.#pauses) return;
    await this.#travel((game) => game.start_advance(asNumber(generations)));
  }

  async #travel(start: (game: RawGame) => void): Promise<void> {
    if (await this.jobs.run(start)) this.state.game.close_step();
    this.state.ui.update();
  }

  /** The Start and Pause button. */
  toggle(): void {
    const { state } = this;
    state.act((game) => {
      if (this.playing) {
        this.pause();
        return this.announceStanding();
      }
      const { controls, readonly } = state.settings;
      const seeds = controls === "standard" && !readonly && state.density > 0;
      const sowing = seeds && !this.jobs.loading && game.wants_soup() ? this.sow() : undefined;
      this.play();
      return sowing;
    });
  }

  /** The Step button. */
  stepOnce(): void {
    const { stride } = this.state;
    this.state.act(async () => {
      const looped = this.#looped(stride);
      await (looped === null ? this.step(stride) : this.goTo(looped));
      this.announceStanding();
    });
  }

  sow(): Promise<boolean> {
    return this.jobs.run((game) => game.start_soup(this.state.density));
  }

  announceStanding(): void {
    const { generation, population } = this.state.standing;
    this.state.announce(this.state.ui.say(TEXT.standing, { generation, population }));
  }

  #setClock(period: number): void {
    clearInterval(this.#timer);
    this.#stopRun();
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
    if (due >= 1 && !this.jobs.busy) this.#run(due);
  }

  async #run(due: number): Promise<void> {
    const { stride } = this.state;
    this.#running = true;
    try {
      await this.jobs.run((game) => {
        const looped = this.#looped(due * stride);
        if (looped !== null) game.start_going_to(looped);
        else if (this.state.topSpeed && !this.state.flicker?.seen) game.start_run(stride);
        else game.start_advance(due * stride);
      });
    } catch (error) {
      this.pause();
      this.state.fail(error);
    }
    this.#running = false;
  }

  /** Where some generations lead under the `loop` attribute, or null if it does not apply. */
  #looped(generations: number): number | null {
    const { settings, game, universe } = this.state;
    if (!settings.loop) return null;
    const { start } = game.history();
    const length = settings.loop - start;
    return length > 0 ? start + ((universe.generation + generations - start) % length) : null;
  }

  #stopRun(): void {
    if (this.#running) this.jobs.interrupt();
    this.#running = false;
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
