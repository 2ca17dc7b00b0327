// A board's tour: the caption of the stop that the board is at, between Previous and Next.

import { numbersOf } from "../../engine/types.js";
import type { Phrase, Phrases } from "../../text/language.js";
import { button } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import type { Child } from "../../ui/ui.js";
import { Children, textOf } from "../core/children.js";
import type { Core, Feature } from "../core/feature.js";
import type { Cue } from "../cues/cue.js";
import { perform, readCue } from "../cues/cue.js";
import styles from "./styles.css";

const TOUR = {
  tour: ["Tour", "Recorrido"],
  previous: ["Previous", "Anterior"],
  next: ["Next", "Siguiente"],
  stop: ["{number} of {count}", "{number} de {count}"],
  away: [
    "The board is no longer at stop {number}.",
    "El tablero ya no está en la parada {number}.",
  ],
} as const satisfies Phrases;

interface Stop extends Cue {
  caption: string;
}

export class Tour {
  /** Whether the board on screen is the author's own, which a stop must not restore. */
  isInMaking = () => false;
  /** The stop last gone to, and the board that it gave. Null while it is on its way there. */
  visit: {
    index: number;
    arrival: { edition: number; generation: number; plays: boolean } | null;
  } | null = null;
  readonly #stops: Children<Stop>;

  constructor(private readonly core: Core) {
    const { state, place } = core;
    const { ui } = state;
    this.#stops = new Children(state, "life-cue", (child) => ({
      ...readCue(child),
      caption: textOf(child),
    }));
    ui.observe<Tour>(this, ["visit"]);
    state.listeners.push(({ kind }) => {
      if (kind !== "edit") this.visit = null;
    });
    // A stop chooses where the view begins, and is no reader who has taken the camera.
    ui.watch(
      () =>
        state.settings.follow &&
        this.visit?.arrival &&
        this.visit.arrival.generation < state.summary.generation,
      (hasRun) =>
        hasRun && !state.status?.isMoved && queueMicrotask(() => state.look({ follow: true })),
    );
    place(
      "below",
      ui.optional(
        () => this.stops.length > 0,
        () => this.#view(),
      ),
    );
  }

  get stops(): Stop[] {
    return this.#stops.all;
  }

  /** Goes to the first stop, unless the reader has got there first. */
  begin(): void {
    const { state, loader } = this.core;
    const beginning = loader.settled.then(() => {
      if (this.#stops.latest.length && !state.game.status.isTouched) return this.#goTo(0, true);
      return null;
    });
    loader.holdReady(beginning.catch((error) => state.fail(error)));
  }

  async #goTo(index: number, setup = false): Promise<string | null> {
    const [{ state }, stop] = [this.core, this.stops[index] as Stop];
    const play = stop.play || (setup && state.settings.autoplay);
    const visit = { index, arrival: null };
    this.visit = visit;
    let sentence: string | null = null;
    try {
      sentence = await perform(this.core, { ...stop, play }, { setup, asItIs: this.isInMaking() });
    } finally {
      const generation = sentence ? state.summary.generation : Infinity;
      const arrival = {
        edition: state.game.status.edition,
        generation,
        plays: play || stop.stopAt !== null,
      };
      if (this.visit === visit) this.visit = { index, arrival };
    }
    return sentence;
  }

  /** The stop whose caption is true of the board, or -1. */
  get #present(): number {
    const [{ status, summary, settings }, { index = 0, arrival }] = [
      this.core.state,
      this.visit ?? {},
    ];
    if (!status || arrival === null) return index;
    const { generation } = summary;
    const last = arrival?.plays
      ? (this.stops[index]?.stopAt ?? Infinity)
      : (arrival?.generation ?? 0);
    if (
      arrival?.edition === status.edition &&
      generation >= arrival.generation &&
      generation <= last
    )
      return index;
    if (status.isTouched && !this.isInMaking()) return -1;
    const first = Math.max(status.runStart, settings.startAt ?? 0);
    const isHere = (stop: Stop, at: number) =>
      !stop.place && !stop.rule && (stop.generation ?? (at ? null : first)) === generation;
    // Stops at one generation differ in their views.
    const distance = ({ view }: Stop) =>
      numbersOf(view).reduce(
        (sum, number, at) => sum + Math.abs(number - (numbersOf(status.framedView)[at] ?? 0)),
        0,
      );
    const [nearest] = this.stops
      .filter(isHere)
      .sort((one, other) => distance(one) - distance(other));
    return nearest ? this.stops.indexOf(nearest) : -1;
  }

  /** That stop, or else the one that the board has left. */
  get #index(): number {
    const { generation } = this.core.state.summary;
    const passed = () =>
      this.stops.findLastIndex((stop) => (stop.generation ?? Infinity) <= generation);
    const index = this.#present >= 0 ? this.#present : (this.visit?.index ?? passed());
    return Math.max(0, Math.min(index, this.stops.length - 1));
  }

  #view(): HTMLElement {
    const { state } = this.core;
    const { ui } = state;
    const isAway = () => this.#present < 0;
    const move = (target: () => number, ...content: Child[]) => {
      const go = async () => {
        const caption = this.stops[target()]?.caption;
        state.announce(`${caption} ${(await this.#goTo(target())) ?? ""}`);
      };
      return button(
        ui,
        { part: "button", "aria-disabled": () => !this.stops[target()] },
        () => state.act(go),
        ...content,
      );
    };
    const counted = (phrase: Phrase) =>
      ui.say(phrase, { number: this.#index + 1, count: this.stops.length });
    const caption = () =>
      isAway() ? counted(TOUR.away) : (this.stops[this.#index]?.caption ?? "");
    // Unseen, the longest holds the room that any needs, so that the text below never jumps.
    const longest = () =>
      this.stops.reduce(
        (text, { caption }) => (caption.length > text.length ? caption : text),
        counted(TOUR.away),
      );
    return ui.h(
      "div",
      { class: () => `tour ${isAway() ? "away" : ""}`, role: "group", "aria-label": TOUR.tour },
      ui.h("p", { part: "caption", "data-longest": longest }, ui.h("span", {}, caption)),
      move(() => this.#index - (isAway() ? 0 : 1), icon(ICONS.back), TOUR.previous),
      ui.h("p", { class: "hint" }, () => counted(TOUR.stop)),
      move(() => this.#index + 1, TOUR.next, icon(ICONS.forward)),
    );
  }
}

export const tours: Feature<Tour> = { styles, add: (core) => new Tour(core) };

/** Each board that is loaded begins at its first stop. */
export const tourOnLoad: Feature = {
  add(core) {
    const [{ state }, tour] = [core, core.use(tours)];
    const opening = () => {
      const first = tour?.stops[0];
      return (
        state.status && first && JSON.stringify([state.status.scene, first.generation, first.view])
      );
    };
    state.ui.watch(opening, (isNew) => isNew && tour?.begin());
  },
};
