// The one observable state of an element. Every part reads it, and says when it has changed it.
import { RawGame, spanish_name } from "#wasm";
import { failure, isVidaError, type VidaError } from "../engine/errors.js";
import { engineMemory } from "../engine/init.js";
import type { Edges } from "../engine/types.js";
import { borrow, type Universe } from "../engine/universe.js";
import { type Language, languageOf, type Phrase } from "../text/language.js";
import { Ui } from "../ui/ui.js";
import { readSettings, type Settings } from "./attributes.js";
import type { Flicker } from "./flicker.js";

/** What the controls show of the universe, read once for each change. */
export interface Standing {
  generation: number;
  population: number;
  columns: number;
  rows: number;
  edges: Edges;
  rule: string;
  name: string | null;
}

/** Something the reader must decide before a command goes on. Cancel is always offered. */
export interface Question {
  text(): string;
  answers: [label: Phrase, command: (game: RawGame) => unknown][];
}

export class State {
  language: Language;
  readonly ui = new Ui(() => this.language);
  settings: Settings;
  /** The reader's choices, which start as the author's. */
  density: number;
  interval: number;
  preview: boolean;
  topSpeed = false;
  /** Generations a step: a power of two. */
  stride = 1;
  /** A key of the tools. With none, a finger scrolls the page. */
  tool: string | null = null;
  /** Whether the board is the point of its page, and so takes the wheel and every touch. */
  immersive = false;

  /** Whether the first board, or its error, is shown. */
  loaded = false;
  onScreen = false;
  /** Watches a run that the reader did not start. */
  flicker: Flicker | null = null;
  error: VidaError | null = null;
  question: Question | null = null;
  /** Something to know that is no error. It stays until the next command. */
  note: (() => string) | null = null;
  /** What a screen reader is told next. */
  announcement = "";
  /** Each gives a sentence of the board's description, or nothing. */
  readonly describers: (() => string)[] = [];
  /** Each runs in the frame after a change to the board or the view. */
  readonly painters: (() => void)[] = [];
  /** One grows with every change to the board or the view, and the other with the board alone. */
  revision = 0;
  boardRevision = 0;
  /** Milliseconds that the last frame took. */
  drawingTime = 0;

  #engine: { game: RawGame; universe: Universe } | undefined;
  #standing: Standing | undefined;
  #frame = 0;
  #boardChanged = false;

  constructor(readonly host: HTMLElement) {
    this.language = languageOf(host);
    this.settings = readSettings(host).settings;
    this.density = this.settings.density;
    this.interval = this.settings.interval;
    this.preview = this.settings.preview;
  }

  get game(): RawGame {
    return this.#started().game;
  }

  get universe(): Universe {
    return this.#started().universe;
  }

  #started(): { game: RawGame; universe: Universe } {
    if (!this.#engine) {
      engineMemory();
      const game = RawGame.create();
      this.#engine = { game, universe: borrow(game.universe()) };
    }
    return this.#engine;
  }

  get standing(): Standing {
    if (!this.loaded) {
      const { columns, rows, edges } = this.settings;
      const board = { columns: columns ?? 60, rows: rows ?? 40, edges: edges ?? "torus" };
      return { generation: 0, population: 0, rule: "B3/S23", name: null, ...board };
    }
    if (!this.#standing) {
      const { generation, population, columns, rows, edges, rule, name } = this.universe;
      this.#standing = { generation, population, columns, rows, edges, rule, name };
    }
    return this.#standing;
  }

  /** The pattern's name, in Spanish too if it is the library's. */
  get patternName(): string | null {
    const { name } = this.standing;
    return name && this.translate(name);
  }

  translate(name: string): string {
    return (this.language === "es" && spanish_name(name)) || name;
  }

  setRule(rule: string): void {
    this.game.close_step();
    this.universe.rule = rule;
    this.game.close_step();
    this.changed();
  }

  /** Runs a reader's command: a failure becomes a sentence, and the controls follow at once. */
  act(command: (game: RawGame) => unknown): void {
    if (!this.loaded) return;
    this.error = this.question = this.note = null;
    try {
      const outcome = command(this.game);
      if (outcome instanceof Promise) outcome.catch((error) => this.fail(error));
    } catch (error) {
      this.fail(error);
    }
    this.changed();
    this.ui.update();
  }

  /** Runs a command that only moves the view. */
  look(command: (game: RawGame) => void): void {
    if (!this.loaded) return;
    command(this.game);
    this.redraw();
  }

  fail(cause: unknown): void {
    const error = isVidaError(cause)
      ? cause
      : failure("load-failed", "unexpected", { cause: String(cause) });
    this.error = error;
    this.ui.update();
    this.#emit("life-error", { error });
  }

  announce(sentence: string): void {
    // The same words twice would not be read again.
    this.announcement = sentence === this.announcement ? `${sentence}\u00a0` : sentence;
    this.ui.update();
  }

  /** The universe has changed. */
  changed(): void {
    this.#standing = undefined;
    this.boardRevision++;
    this.#boardChanged = true;
    this.redraw();
  }

  redraw(): void {
    this.revision++;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.drawNow();
      if (!this.#boardChanged) return;
      this.#boardChanged = false;
      this.#emit("life-change");
    });
  }

  drawNow(): void {
    const start = performance.now();
    if (this.loaded) for (const paint of this.painters) paint();
    this.drawingTime = performance.now() - start;
    this.ui.update();
  }

  #emit(type: string, fields?: object): void {
    const event = new Event(type, { bubbles: true, composed: true });
    this.host.dispatchEvent(Object.assign(event, fields));
  }
}
