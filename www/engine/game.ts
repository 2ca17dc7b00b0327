// One element's game. Commands and tasks go in, and records come out: web/src/wasm declares them.
import {
  type About,
  type Area,
  type Command,
  type Description,
  type Fate,
  type Inquiry,
  type Instant,
  type Layer,
  type Loss,
  type Miniature,
  type News,
  type Opening,
  type Pixel,
  type Place,
  type RawFrame,
  RawGame,
  type Request,
  type RuleInfo,
  type Sample,
  type Script,
  type Slice,
  type Status,
  type Tint,
  type Viewpoint,
  type Why,
} from "#wasm";
import { asBytes, type Content } from "./arguments.js";
import { isEdit, relay, withEditsOf } from "./borrowing.js";
import { bytesAt, checkRoom } from "./init.js";
import { type Listeners, type Output, type Task, Tasks } from "./tasks.js";
import type { Format } from "./types.js";
import {
  aboutOf,
  borrow,
  parseNth,
  ruleTextOf,
  scriptOf,
  surrender,
  type Universe,
  withRoom,
  wrap,
} from "./universe.js";

export type {
  Brush,
  CensusRow,
  Command,
  Description,
  Ending,
  Forecast,
  Goal,
  GoalKind,
  Identification,
  Instant,
  News,
  Plan,
  Request,
  Role,
  RuleInfo,
  Sample,
  Share,
  Subject,
  Tint,
  Trial,
  Turn,
  Verdict,
  Viewpoint,
  Why,
} from "#wasm";

/** A window of the universe, and where it goes in device pixels. */
export interface Frame {
  /** From 0 for dead to 255 for alive. They last until the next call into the engine. */
  shades: Uint8Array;
  columns: number;
  rows: number;
  left: number;
  top: number;
  /** Pixels to each side of a byte. */
  scale: number;
}

/** A frame of the view. */
export interface ViewFrame extends Frame {
  /** Cells to each side of a byte, and the first byte's place, counted in those. */
  block: number;
  x: number;
  y: number;
  /** Whether each byte is not a shade, but an index into `Game.tints`. */
  isTinted: boolean;
  /** Whether it is a state. */
  hasStates: boolean;
}

/** What the controls show of the universe. */
export type Summary = Pick<
  Universe,
  "generation" | "population" | "columns" | "rows" | "edges" | "topology" | "rule"
>;

/** Who shows a game. The first two wait for a frame, so that a fast run costs one update in each. */
export interface Viewer {
  boardChanged(): void;
  viewChanged(): void;
  statusChanged(): void;
  /** Milliseconds that the last frame took. */
  readonly drawingTime: number;
}

/** Where a frame is dear, this many times its cost goes to the work before the next. */
const WORK_PER_DRAWING = 4;

let fates: Fate[] | undefined;
let tints: Tint[] | undefined;

export class Game {
  readonly universe: Universe;
  /** Each is told of every change to the cells, a step too, before it can be drawn. */
  readonly watchers = new Set<() => void>();
  /** The game whose cells it mirrors. Its edits are made there. */
  source: Game | undefined;
  #watchedRevision = 0;
  readonly #raw: RawGame;
  readonly #tasks: Tasks;
  readonly #listeners: ((news: News) => void)[] = [];
  #status: Status | undefined;
  #summary: { of: number; value: Summary } | undefined;
  #about: { of: number; value: About } | undefined;
  #ruleInfo: { of: number; value: RuleInfo } | undefined;
  #shownRevision = 0;
  #nextShowing = 0;
  #largeEdit: Promise<boolean> | undefined;

  constructor(private readonly viewer: Viewer) {
    checkRoom();
    this.#raw = RawGame.create();
    this.universe = borrow(this.#raw.universe());
    this.#tasks = new Tasks(() => this.work());
  }

  /** It is told of each transaction, and of each change of document, as soon as that is whole. */
  listen(listener: (news: News) => void): void {
    this.#listeners.push(listener);
  }

  #spreadNews(): void {
    for (const news of this.#raw.take_news()) for (const hear of this.#listeners) hear(news);
  }

  /** A large edit becomes a task. Its promise says whether it was made. */
  apply(command: Command): Promise<boolean> | undefined {
    if (this.source && isEdit(command)) return relay(command, this, this.source);
    const hasText =
      typeof command === "object" &&
      ["setRule", "configure", "annotate"].some((name) => name in command);
    if (hasText) checkRoom(JSON.stringify(command));
    const id = this.#change(() => this.#raw.apply(command));
    if (id === undefined) return undefined;
    const { done } = this.#own(id, {});
    const made = done
      .catch(() => false)
      .finally(() => {
        if (this.#largeEdit === made) this.#largeEdit = undefined;
      });
    this.#largeEdit = made;
    this.#tasks.wake();
    return done;
  }

  /** Starts again from where the leader's run began. Unless it `opens`, the view stays. */
  mirror(leader: Game, opens: boolean): void {
    checkRoom();
    this.#change(() => this.#raw.mirror(leader.#raw, opens));
  }

  countDifferences(other: Game): number {
    return this.#raw.count_differences(other.#raw);
  }

  /** The cells in view that are unlike the other's. */
  differences(other: Game): ViewFrame {
    return frameOf(this.#raw.differences(other.#raw));
  }

  get isEditing(): boolean {
    return this.#largeEdit !== undefined;
  }

  /** Goes on at once, or else when the large edit under way is made. */
  afterEdit(next: () => unknown): unknown {
    return this.#largeEdit ? this.#largeEdit.then((made) => made && this.afterEdit(next)) : next();
  }

  /** Reads one of a file's patterns. `take` has it in the turn that ends the task, if one does. */
  read(
    content: Content,
    index: number,
    take: (pattern: Universe) => void,
    ruleFile?: string,
  ): Task {
    const id = this.#raw.start_reading(
      withRoom(asBytes(content)),
      index,
      ruleFile && withRoom(ruleFile),
    );
    const task = this.#own(id, {
      output: (made) => made.type === "pattern" && take(wrap(made.pattern)),
    });
    this.#tasks.work();
    return task;
  }

  /** Reads a text of ours, such as a link's, at once. */
  parse(text: string): Universe {
    return parseNth(text, 0);
  }

  /** The pattern is used up. */
  open(pattern: Universe, opening: Opening): void {
    this.#change(() => this.#raw.open(surrender(pattern), opening));
  }

  #change<Result>(change: () => Result): Result {
    try {
      return change();
    } finally {
      this.#status = undefined;
      if (this.status.revision === this.#shownRevision) this.viewer.viewChanged();
      else this.#showBoard();
      this.#spreadNews();
      this.#tellWatchers();
      this.viewer.statusChanged();
      this.#tasks.wake();
    }
  }

  #tellWatchers(): void {
    if (!this.watchers.size || this.#watchedRevision === this.status.revision) return;
    this.#watchedRevision = this.status.revision;
    // They are about to be drawn at this generation.
    this.#showBoard();
    this.viewer.statusChanged();
    for (const watcher of this.watchers) watcher();
  }

  #showBoard(): void {
    this.#shownRevision = this.status.revision;
    this.viewer.boardChanged();
  }

  /** Does its first slice at once, so that a short task is over before this returns. */
  run(request: Request, listeners?: Listeners): Task {
    const task = this.#own(this.#raw.start(request), listeners);
    this.#tasks.work();
    return task;
  }

  start(request: Request, listeners?: Listeners): Task {
    const task = this.#own(this.#raw.start(request), listeners);
    this.#tasks.wake();
    return task;
  }

  /** Studies a copy of the board. The answer is undefined if that is cancelled. */
  ask<Type extends Output["type"]>(
    inquiry: Inquiry,
    type: Type,
    progress?: Listeners["progress"],
  ): { answer: Promise<Extract<Output, { type: Type }> | undefined>; cancel(): void } {
    let made: Extract<Output, { type: Type }> | undefined;
    const output = (latest: Output) => {
      if (latest.type === type) made = latest as typeof made;
    };
    const { done, cancel } = this.run({ ask: inquiry }, { output, progress });
    return { answer: done.then(() => made), cancel };
  }

  #own(id: number, listeners: Listeners = {}): Task {
    this.#status = undefined;
    return this.#tasks.add(id, listeners, () => {
      this.#raw.apply({ cancel: id });
      this.#status = undefined;
    });
  }

  /** One slice of one task. Whoever calls it must pass on its events, as `Tasks` does. */
  work(): Slice {
    const [now, slice] = [performance.now(), this.#raw.work()];
    if (slice.ranForeground || slice.events.length) this.#status = undefined;
    if (!slice.ranForeground || this.status.revision === this.#shownRevision) {
      if (slice.ranForeground || slice.events.length) this.viewer.statusChanged();
    } else if (!this.status.busy || now >= this.#nextShowing) {
      this.#nextShowing = now + WORK_PER_DRAWING * this.viewer.drawingTime;
      this.#showBoard();
      // Counting the population now keeps it out of the frame's task.
      if (this.status.busy) this.viewer.statusChanged();
    }
    if (slice.events.length) this.#spreadNews();
    this.#tellWatchers();
    return slice;
  }

  get status(): Status {
    this.#status ??= this.#raw.status();
    return this.source ? withEditsOf(this.source, this.#status) : this.#status;
  }

  /** Counting a large board is dear, so this is read once for each change. */
  get summary(): Summary {
    if (this.#summary?.of !== this.status.revision) {
      const { generation, population, columns, rows, edges, topology, rule } = this.universe;
      const value = { generation, population, columns, rows, edges, topology, rule };
      this.#summary = { of: this.status.revision, value };
    }
    return this.#summary.value;
  }

  get about(): About {
    if (this.#about?.of !== this.status.edition) {
      this.#about = { of: this.status.edition, value: aboutOf(this.universe) };
    }
    return this.#about.value;
  }

  /** What gives another universe the same rule: its spelling, or its table's file. */
  get ruleText(): string {
    return ruleTextOf(this.universe);
  }

  /** The LifeViewer script in its comments. */
  get script(): Script | undefined {
    return scriptOf(this.universe);
  }

  /** These four take the open document or a parked one. Undefined if it is no longer held. */
  describe(document: number): Description | undefined {
    return this.#raw.describe(document);
  }

  annotations(document: number): string {
    return this.#raw.annotations(document);
  }

  thumbnail(document: number): Miniature {
    return this.#raw.thumbnail(document);
  }

  /** What the task `keep` gives, at once, if there are at most that many cells. */
  textToKeep(document: number, instant: Instant, maxCells: number): string | undefined {
    return this.#raw.text_to_keep(document, instant, maxCells);
  }

  setCanvas(...[width, height]: Pixel): void {
    this.#raw.set_canvas(width, height);
    this.#status = undefined;
  }

  /** Follows the pattern. A glide covers that share of the way that it has left. */
  moveCamera(share: number, isPlaying: boolean): void {
    this.#raw.move_camera(share, isPlaying);
    this.#status = undefined;
  }

  frame(layer: Layer): ViewFrame {
    return frameOf(this.#raw.frame(layer));
  }

  /** What each byte of the "fates" layer stands for. */
  get fates(): Fate[] {
    fates ??= RawGame.fates();
    return fates;
  }

  get tints(): Tint[] {
    tints ??= RawGame.tints();
    return tints;
  }

  /** Undefined off the board. */
  cellAt(...[x, y]: Pixel): Area | undefined {
    return this.#raw.cell_at(x, y);
  }

  /** Where a cell lies on the canvas. */
  locate(x: number, y: number): Place {
    return this.#raw.locate(x, y);
  }

  why(x: number, y: number): Why {
    return this.#raw.why(x, y);
  }

  /** What the rule and the surface are like. Only an edit changes them. */
  get ruleInfo(): RuleInfo {
    const of = this.status.edition;
    if (this.#ruleInfo?.of !== of) this.#ruleInfo = { of, value: this.#raw.rule_info() };
    return this.#ruleInfo.value;
  }

  /** The run's population over time. */
  get samples(): Sample[] {
    return this.#raw.samples();
  }

  /** Whether Start should seed the board first. */
  get wantsSoup(): boolean {
    return this.#raw.wants_soup();
  }

  get viewpoint(): Viewpoint {
    return this.#raw.viewpoint();
  }

  /** Takes plain edges, or a topology. */
  lossTo(surface: string): Loss {
    return this.#raw.loss_to(withRoom(surface));
  }

  get gliderFlies(): boolean {
    return this.#raw.glider_flies();
  }

  /** As RLE. */
  copySelection(): string {
    return this.#raw.copy_selection();
  }

  /** Whether a format can be written in good time. */
  suits(format: Format): boolean {
    return this.#raw.suits(format);
  }

  /** The board as text of at most `limit` bytes, if it can be had. */
  async textWithin(
    limit: number,
    { wrapped = true, marks = false, instant = "present" as Instant } = {},
  ): Promise<string | undefined> {
    return (await this.write({ text: { limit, wrapped, marks, instant } }))?.text();
  }

  /** Runs a task that writes. Null if it is cancelled, or has nothing to give. */
  async write(request: Request): Promise<Blob | null> {
    const pieces: Blob[] = [];
    const output = (made: Output) => made.type === "bytes" && pieces.push(new Blob([made.bytes]));
    return (await this.run(request, { output }).done) && pieces.length ? new Blob(pieces) : null;
  }

  /** What the task `pngChunk` gives, at once. */
  pngChunk(): Uint8Array {
    return this.#raw.png_chunk();
  }
}

function frameOf({ pointer, ...place }: RawFrame): ViewFrame {
  return { shades: bytesAt(pointer, place.columns * place.rows), ...place };
}
