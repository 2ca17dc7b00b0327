// The one state of an element. The core writes it, features read it, and the DOM follows.

import { failure, isVidaError, type VidaError } from "../../engine/errors.js";
import { type Command, Game, type News, type RuleInfo, type Summary } from "../../engine/game.js";
import type { Rect } from "../../engine/types.js";
import type { Universe } from "../../engine/universe.js";
import { explainError } from "../../text/errors.js";
import { type Language, languageOf, type Phrase } from "../../text/language.js";
import { Ui } from "../../ui/ui.js";
import type { Control, Settings } from "../api.js";
import { asksFor, readSettings, settingNames } from "./attributes.js";
import type { Flicker } from "./flicker.js";
import { Group } from "./group.js";
import type { Values } from "./preferences.js";
import { CLASSIC, Preferences } from "./preferences.js";
import { TEXT } from "./words.js";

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
  /** It goes as soon as this is false. */
  holds?(): boolean;
}

export type State = Readonly<Store>;

export class Store {
  language: Language;
  readonly ui = new Ui(() => this.language);
  settings: Settings;
  readonly group = new Group();
  readonly preferences = new Preferences(
    () => this.#game?.status.document ?? 0,
    () => this.statusChanged(),
  );
  /** A key of the tools. With none, a finger scrolls the page. */
  tool: string | null = null;
  fullscreen = false;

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
  /** Each may say which keys work, in place of the usual sentence. */
  readonly keyDescribers: (() => string)[] = [];
  /** Each may give words to follow what is said of the cell under the cursor. */
  readonly cellDescribers: (() => string)[] = [];
  /** Each runs before the pen touches the board. */
  readonly beforeDrawing: (() => void)[] = [];
  /** While any is true, trails are not shown. */
  readonly hidesTrails: (() => boolean)[] = [];
  /** Each may find a document worth going back to, when an opening has left it. */
  readonly worthReturning: ((document: number) => boolean)[] = [];

  /** Each runs after every update, for what shows this board's state elsewhere. */
  readonly observers = new Set<() => void>();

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
    this.ui.always(() => {
      const holding = this.notes.filter(({ holds }) => holds?.() ?? true);
      if (holding.length < this.notes.length) this.notes = holding;
      for (const observer of this.observers) observer();
    });
  }

  /** Takes from the settings those that the reader may change too. */
  followAttributes(isChanged: (name: keyof Settings) => boolean): void {
    const names = settingNames().filter(
      (name): name is keyof Values & keyof Settings => name in CLASSIC,
    );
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
    return document !== null && this.worthReturning.some((is) => is(document));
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

  /** Whether the pen does nothing. */
  get isLocked(): boolean {
    const state = this.loaded ? this.group.source.state : this;
    return (this.settings.readonly || state.settings.readonly) && !this.status?.hasSheet;
  }

  /** Whether the board has no edge at all. */
  get isPlane(): boolean {
    return this.summary.edges === "infinite";
  }

  /** In generations. */
  get trailLength(): number {
    return this.trail === "all" ? Infinity : (this.trail ?? 0);
  }

  /** Null until there is a board. */
  get status(): Game["status"] | null {
    return this.loaded ? this.game.status : null;
  }

  get ruleInfo(): RuleInfo | null {
    return this.loaded ? this.game.ruleInfo : null;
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

  /** What a screen reader calls the board. */
  get name(): string {
    return this.settings.label ?? this.patternName ?? this.ui.say(TEXT.game);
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

  /** Takes an error away, if it is the one that shows. */
  retract(error: unknown): void {
    if (this.error === error) this.error = null;
  }

  ask(question: Question): void {
    this.question = question;
  }

  chooseTool(name: string | null): void {
    this.tool = name;
  }

  dismissNotes(texts: string[]): void {
    this.notes = this.notes.filter(({ text }) => !texts.includes(text()));
  }

  /** Tells of the edit just made, and offers to undo it for as long as it is the last. */
  tellOfEdit(text: () => string, undo: Note["offer"]): Note {
    const { edition } = this.game.status;
    const note = { text, offer: undo, holds: () => this.status?.edition === edition };
    this.tell(note);
    return note;
  }

  tell(note: Note): void {
    this.notes = [...this.notes.filter((other) => other.text() !== note.text()), note];
  }

  /** For an author's slip that still leaves a board to show. */
  warnAuthor(text: () => string): void {
    console.warn(`<game-of-life>: ${text()}`, this.host);
    this.tell({ text, lasting: true });
  }

  tellWarnings(warnings: VidaError[]): void {
    for (const warning of warnings)
      this.tell({ text: () => explainError(this.language, warning), lasting: true });
  }

  announce(sentence: string): void {
    // The same words twice would not be read again.
    this.announcement = sentence && sentence === this.announcement ? `${sentence}\u00a0` : sentence;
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
