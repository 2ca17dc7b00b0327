// Keeps a census of the board up to date, in slices, while someone wants it.
import type { Species } from "../engine/types.js";
import { TEXT } from "../text/element.js";
import { nextTask } from "./jobs.js";
import { paint } from "./painter.js";
import type { Stage } from "./stage.js";
import type { State } from "./state.js";

const SLICE_MS = 5;
/** Listing more cells than this would hold up the page before the first slice. */
const MAX_POPULATION = 2_000_000;
/** While the board keeps changing, this many times a census's duration passes before the next. */
const REST = 3;
const DESCRIBED = 12;

export class Census {
  /** Null before the first is done, or if there are too many cells. */
  species: Species[] | null = null;
  /** The code of the species that is highlighted. */
  chosen: string | null = null;
  /** Those who may want it. */
  readonly readers: (() => boolean)[] = [];
  #counted = -1;
  #busy = false;

  constructor(
    private readonly state: State,
    stage: Stage,
  ) {
    state.ui.watch(
      () => this.#wanted && state.boardRevision,
      () => queueMicrotask(() => this.#follow()),
    );
    state.describers.push(() =>
      this.species && (this.#wanted || this.isCurrent) ? this.#description(this.species) : "",
    );
    stage.layer(
      "highlight",
      () => this.#wanted && this.species?.some(({ code }) => code === this.chosen),
      (context, { color: alive, borderLeftColor: dead }) =>
        paint(
          context,
          state.game.species_frame(this.chosen ?? ""),
          { alive, dead, grid: "" },
          false,
        ),
    );
  }

  get #wanted(): boolean {
    return this.state.loaded && this.state.onScreen && this.readers.some((wants) => wants());
  }

  get isCurrent(): boolean {
    return this.#counted === this.state.boardRevision;
  }

  title({ code, name }: Species): string {
    const { state } = this;
    if (name) return state.translate(name.charAt(0).toUpperCase() + name.slice(1));
    const [, kind = "", number] = code.match(/([spq])(\d+)/) ?? [];
    const phrase = { s: TEXT.stillLife, p: TEXT.oscillator, q: TEXT.spaceship }[kind];
    return state.ui.say(phrase ?? TEXT.active, { number: Number(number) });
  }

  #description(all: Species[]): string {
    const { ui } = this.state;
    const items = all
      .slice(0, DESCRIBED)
      .map((species) => `${this.title(species)}: ${ui.number(species.count)}`);
    if (all.length > DESCRIBED) items.push(ui.say(TEXT.more, { count: all.length - DESCRIBED }));
    return items.length ? `${items.join("; ")}.` : ui.say(TEXT.noObjects);
  }

  async #follow(): Promise<void> {
    const { state } = this;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#wanted && !this.isCurrent) {
      const [revision, start] = [state.boardRevision, performance.now()];
      const species = await this.#count().catch(() => null);
      if (species === undefined) break;
      [this.species, this.#counted] = [species, revision];
      const taken = performance.now() - start;
      if (this.chosen) state.redraw();
      state.ui.update();
      if (taken > 1)
        await new Promise((resolve) => setTimeout(resolve, Math.min(1000, REST * taken)));
    }
    this.#busy = false;
  }

  /** Undefined if nobody waits for it any more. */
  async #count(): Promise<Species[] | null | undefined> {
    const { game, universe } = this.state;
    if (universe.population > MAX_POPULATION) return null;
    for (; this.#wanted; await nextTask()) {
      const deadline = performance.now() + SLICE_MS;
      do {
        const species = game.count();
        if (species) return species;
      } while (performance.now() < deadline);
    }
    game.stop_counting();
    return undefined;
  }
}
