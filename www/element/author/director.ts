// What an author's prose and scripts do to a board: go to a generation, show an area, restore it.
import { asNumber } from "../../engine/arguments.js";
import { blaming, failure } from "../../engine/errors.js";
import type { Rect } from "../../engine/types.js";
import { AUTHOR } from "../../text/author.js";
import { TEXT } from "../../text/element.js";
import type { Loader } from "../loader.js";
import type { Playback } from "../playback.js";
import { readPattern } from "../sources.js";
import type { State } from "../state.js";
import type { Cue } from "./read.js";

export class Director {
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
    const start = this.state.game.status.runStart;
    if (generation < start)
      throw failure("invalid-argument", "before-start", { generation, start });
  }

  async show(area: Rect): Promise<void> {
    if (this.loader.loading) await this.loader.ready();
    await this.#glideTo(area);
  }

  #glideTo(area: Rect): Promise<void> {
    // The canvas may not have been measured yet.
    this.state.drawNow();
    this.state.game.apply({ glideTo: area });
    const arrived = new Promise<void>((arrive) => this.#arrivals.push(arrive));
    this.state.drawNow();
    return arrived;
  }

  restore(): void {
    this.state.act(() => this.#rerun({ generation: null, place: null, view: null }));
  }

  /** Starts from the author's board, and says whether it got to the end undisturbed. */
  async #rerun(
    { generation, place, view }: Pick<Cue, "generation" | "place" | "view">,
    setup = false,
  ): Promise<boolean> {
    const { state, playback } = this;
    const { game } = state;
    playback.pause();
    // In the app the run on screen is the author's board.
    if (!place && !state.immersive) game.apply({ restore: { setup } });
    else if (place) {
      try {
        game.open(readPattern(place.pattern), { place: { x: place.x, y: place.y, setup } });
      } catch (error) {
        throw blaming("place", error);
      }
    }
    if (!view && !state.immersive) game.apply("restoreView");
    if (generation !== null) this.#checkReach(generation);
    // Not `playback.goTo`, whose pause would end the undo step.
    const [{ pauses }, target] = [playback, generation ?? state.settings.startAt ?? 0];
    const isDone = await game.run(setup ? { setUp: target } : { goTo: target }).done;
    return isDone && pauses === playback.pauses;
  }

  /** Gives a sentence that says what it did, unless something cut it short. */
  async perform(cue: Cue, isAsked = true): Promise<string | null> {
    const { state, playback } = this;
    const { generation, place, view, play, stopAt } = cue;
    const running = generation !== null || place ? this.#rerun(cue, !isAsked) : true;
    if (view) this.#glideTo(view);
    if (!(await running)) return null;
    const { summary, ui } = state;
    const plays = (play || stopAt !== null) && summary.generation < (stopAt ?? Infinity);
    if (plays && !isAsked) playback.autoplay(true);
    if (plays && (isAsked || playback.playing)) playback.playUntil(stopAt);
    state.drawNow();
    return [
      `${ui.say(TEXT.counters, { generation: summary.generation, population: summary.population })}.`,
      place && ui.say(AUTHOR.placed, { x: place.x, y: place.y }),
      view && ui.say(AUTHOR.viewing, { ...view }),
      plays && ui.say(AUTHOR.playing),
    ]
      .filter(Boolean)
      .join(" ");
  }
}
