// The one state of an element. Every part reads it, and the DOM follows any assignment to it.
import { failure, isVidaError, type VidaError } from "../engine/errors.js";
import { type Command, Game, type Laws, type News, type Summary } from "../engine/game.js";
import type { Rect } from "../engine/types.js";
import type { Universe } from "../engine/universe.js";
import { explainError } from "../text/errors.js";
import { type Language, languageOf, type Phrase } from "../text/language.js";
import { Ui } from "../ui/ui.js";
import { asksFor, type Control, readSettings, type Settings } from "./attributes.js";
import type { Flicker } from "./flicker.js";
import { CLASSIC, Preferences } from "./preferences.js";

/** What a reader asks for: one command, or a function that may give several or start a task. */
export type Action = Command | ((game: Game) => unknown);

/** Something the reader must decide before a command goes on. Cancel is always offered. */
export interface Question {
  text(): string;
  answers: [label: Phrase, action: Action][];
  /** Shown on the board as what stays, with all else marked as what goes. */
  kept?: Rect;
  cancelled?(): void;
}

/** Something to know that is no error. */
export interface Note {
  text(): string;
  offer?: [label: Phrase, action: Action];
  /** It stays until it is dismissed or another board opens, and not only until the next command. */
  lasting?: boolean;
}

export class State {
  language: Language;
  readonly ui = new Ui(() => this.language);
  settings: Settings;
  readonly preferences = new Preferences(
    () => this.#game?.status.document ?? 0,
    () => this.statusChanged(),
  );
  /** What the board's owner calls it. */
  title: string | null = null;
  /** A key of the tools. With none, a finger scrolls the page. */
  tool: string | null = null;
  /** Whether the board is the point of its page, and so takes the wheel and every touch. */
  immersive = false;
  fullscreen = false;
  /** That of the author's board. */
  firstGeneration = 0;
  /** In the app a tour begins only when this grows, since the board may be in the making. */
  toursAsked = 0;
  /** Whether a row of the census is picked out on the board. */
  highlighting = false;

  /** Whether the first board, or its error, is shown. */
  loaded = false;
  onScreen = false;
  /** Watches a run that the reader did not start. */
  flicker: Flicker | null = null;
  error: VidaError | null = null;
  question: Question | null = null;
  /** The fetch of `src`, once it has been slow. */
  slowFetch: AbortSignal | null = null;
  notes: readonly Note[] = [];
  /** What a screen reader is told next. */
  announcement = "";
  /** Each is told of every transaction. */
  readonly listeners: ((news: News) => void)[] = [];
  /** Each gives a sentence of the board's description, or nothing. */
  readonly describers: (() => string)[] = [];
  /** Each runs in the frame after a change to the board or the view. */
  readonly painters: (() => void)[] = [];
  /** Whether the document that an opening left is worth going back to. */
  isWorthReturning = (document: number) => this.game.describe(document)?.isTouched ?? false;

  #revision = 0;
  #drawnRevision = -1;
  #drawingTime = 0;
  #game: Game | undefined;
  #frame = 0;
  #boardChanged = false;

  constructor(readonly host: HTMLElement) {
    this.language = languageOf(host);
    this.settings = readSettings(host).settings;
    this.followAttributes(() => true);
    this.ui.observe(this);
  }

  /** Takes from the settings those that the reader may change too. */
  followAttributes(isChanged: (name: keyof Settings) => boolean): void {
    const names = [
      "density",
      "interval",
      "preview",
      "trail",
      "grid",
      "columns",
      "rows",
      "edges",
    ] as const;
    for (const name of names.filter(isChanged))
      this.preferences.setAuthors({ [name]: this.settings[name] ?? CLASSIC[name] }, this.loaded);
  }

  get game(): Game {
    if (!this.#game) {
      this.#game = new Game(this);
      this.#game.listen((news) => {
        for (const listener of this.listeners) listener(news);
      });
    }
    return this.#game;
  }

  get density(): number {
    return this.preferences.get("density");
  }

  get interval(): number {
    return this.preferences.get("interval");
  }

  get topSpeed(): boolean {
    return this.preferences.get("topSpeed");
  }

  get stride(): number {
    return this.preferences.get("stride");
  }

  get preview(): boolean {
    return this.preferences.get("preview");
  }

  get trail(): Settings["trail"] {
    return this.preferences.get("trail");
  }

  get grid(): Settings["grid"] {
    return this.preferences.get("grid");
  }

  get hasWayBack(): boolean {
    const document = this.status?.wayBack ?? null;
    return document !== null && this.isWorthReturning(document);
  }

  get universe(): Universe {
    return this.game.universe;
  }

  /** Grows with every change to the board or the view. */
  get revision(): number {
    return this.#revision;
  }

  get drawingTime(): number {
    return this.#drawingTime;
  }

  /** Whether the classic controls are all shown, with their settings. */
  get isStandard(): boolean {
    return asksFor(this.settings.controls, "standard");
  }

  /** A full screen has no room for the settings, so what a class needs of them joins the bar. */
  shows(control: Control): boolean {
    const isLent =
      control === "counters" || (this.isStandard && (control === "back" || control === "speed"));
    return (this.fullscreen && isLent) || asksFor(this.settings.controls, control);
  }

  /** Whether the pen marks a prediction, and leaves the board alone. */
  get isPredicting(): boolean {
    return this.settings.goal === "predict";
  }

  /** Whether the pen does nothing. */
  get isLocked(): boolean {
    return this.settings.readonly && !this.isPredicting;
  }

  /** In generations. */
  get trailLength(): number {
    return this.trail === "all" ? Infinity : (this.trail ?? 0);
  }

  /** Null until there is a board. */
  get status(): Game["status"] | null {
    return this.loaded ? this.game.status : null;
  }

  get laws(): Laws | null {
    return this.loaded ? this.game.laws : null;
  }

  /** Whether a task has run long enough to deserve a progress bar. The first load may have. */
  get isWaiting(): boolean {
    return this.#game?.status.slow ?? false;
  }

  get summary(): Summary {
    if (this.loaded) return this.game.summary;
    return {
      generation: 0,
      population: 0,
      rule: "B3/S23",
      topology: "",
      ...this.preferences.usual,
    };
  }

  /** The pattern's name, in Spanish too if it is the library's. */
  get patternName(): string | null {
    if (!this.loaded) return null;
    const { name, spanishName } = this.game.about;
    return (this.language === "es" && spanishName) || name;
  }

  /** Does what a reader asked for. A failure becomes a sentence. */
  act(action: Action): void {
    if (!this.loaded) return;
    this.error = this.question = null;
    if (this.notes.some(({ lasting }) => !lasting))
      this.notes = this.notes.filter(({ lasting }) => lasting);
    try {
      const outcome = typeof action === "function" ? action(this.game) : this.game.apply(action);
      if (outcome instanceof Promise) outcome.catch((error) => this.fail(error));
    } catch (error) {
      this.fail(error);
    }
    this.boardChanged();
    this.statusChanged();
  }

  /** Gives commands that change no cell, and so leave any message where it is. */
  look(...commands: Command[]): void {
    if (this.loaded) for (const command of commands) this.game.apply(command);
  }

  fail(cause: unknown): void {
    const error = isVidaError(cause)
      ? cause
      : failure("load-failed", "unexpected", { cause: String(cause) });
    this.error = error;
    this.emit("life-error", { error });
  }

  tell(note: Note): void {
    this.notes = [...this.notes.filter((other) => other.text() !== note.text()), note];
  }

  tellWarnings(warnings: VidaError[]): void {
    for (const warning of warnings)
      this.tell({ text: () => explainError(this.language, warning), lasting: true });
  }

  announce(sentence: string): void {
    // The same words twice would not be read again.
    this.announcement = sentence === this.announcement ? `${sentence}\u00a0` : sentence;
  }

  boardChanged(): void {
    this.#boardChanged = true;
    this.viewChanged();
  }

  statusChanged(): void {
    this.ui.invalidate();
  }

  viewChanged(): void {
    this.#revision++;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#drawnRevision !== this.#revision) this.drawNow();
      if (!this.#boardChanged) return;
      this.#boardChanged = false;
      this.emit("life-change");
    });
  }

  drawNow(): void {
    const start = performance.now();
    this.#drawnRevision = this.#revision;
    if (this.loaded) for (const paint of this.painters) paint();
    this.#drawingTime = performance.now() - start;
    // The camera may have moved.
    this.statusChanged();
  }

  emit(type: string, fields?: object): void {
    this.ui.flush();
    const event = new Event(type, { bubbles: true, composed: true });
    this.host.dispatchEvent(Object.assign(event, fields));
  }
}
