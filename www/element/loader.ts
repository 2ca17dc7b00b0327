// Makes the board follow the attributes.
import { asBytes } from "../engine/arguments.js";
import { init } from "../engine/init.js";
import { readSettings, SETTING_NAMES, type Settings } from "./attributes.js";
import type { Jobs } from "./jobs.js";
import type { Playback } from "./playback.js";
import type { State } from "./state.js";

/** A change to one of these loads a new board; the others apply in place. */
const SOURCES: (keyof Settings)[] = ["pattern", "density", "seed"];

export class Loader {
  #pending = new Set<string>(SETTING_NAMES);
  #settled: Promise<void> = Promise.resolve();

  constructor(
    private readonly state: State,
    private readonly jobs: Jobs,
    private readonly playback: Playback,
  ) {
    this.#schedule();
  }

  /** Waits for the latest load, even one that starts meanwhile. */
  async ready(): Promise<void> {
    for (let awaited: unknown; awaited !== this.#settled; await awaited) awaited = this.#settled;
  }

  /** Several changes in a row are applied together. */
  attributeChanged(name: string): void {
    if (!this.#pending.size) this.#schedule();
    this.#pending.add(name);
  }

  #schedule(): void {
    const applied = init()
      .then(() => this.#apply())
      .catch((error) => this.state.fail(error));
    this.#settled = Promise.all([this.#settled, applied]).then(() => {});
  }

  async #apply(): Promise<void> {
    const { state } = this;
    const changed = this.#pending;
    this.#pending = new Set();
    const { settings, faults } = readSettings(state.host);
    state.settings = settings;
    state.error = null;
    if (changed.has("density")) state.density = settings.density;
    if (changed.has("interval")) state.interval = settings.interval;
    try {
      this.#configure(settings, faults);
      if (SOURCES.some((name) => changed.has(name))) await this.#loadBoard(settings);
      else this.#applyInPlace(changed, settings);
    } finally {
      state.loaded = true;
      state.changed();
      state.drawNow();
    }
    if (changed.has("autoplay") && settings.autoplay) this.playback.play();
    if (faults[0]) state.fail(faults[0]);
  }

  #configure({ columns, rows, edges, rule, view }: Settings, faults: unknown[]): void {
    try {
      const area = Float64Array.from(view?.match(/-?\d+/g) ?? [], Number);
      this.state.game.configure(columns, rows, edges, rule, area);
    } catch (fault) {
      faults.push(fault);
    }
  }

  async #loadBoard({ pattern, density, seed }: Settings): Promise<void> {
    const { game } = this.state;
    this.jobs.cancel();
    if (pattern) return game.load(asBytes(pattern));
    game.load_empty();
    await this.jobs.run(() => game.start_soup(density, seed));
  }

  #applyInPlace(changed: Set<string>, { columns, rows, edges, rule }: Settings): void {
    const { game, universe } = this.state;
    if (changed.has("columns") || changed.has("rows")) {
      game.resize(columns ?? universe.columns, rows ?? universe.rows);
    }
    if (changed.has("edges")) game.set_edges(edges ?? "torus");
    if (changed.has("rule")) universe.rule = rule ?? "B3/S23";
    if (changed.has("view")) game.show_first_view();
  }
}
