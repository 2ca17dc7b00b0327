// One element's game. Commands and tasks go in, and records come out: src/wasm declares them all.
import {
  type About,
  type Area,
  type Command,
  type Fate,
  type Inquiry,
  type Instant,
  type Laws,
  type Layer,
  type Loss,
  type Opening,
  type Pixel,
  type Place,
  RawGame,
  type Request,
  type Sample,
  type Slice,
  type Status,
  type Tint,
  type Viewpoint,
  type Why,
} from "#wasm";
import { asBytes, type Content } from "./arguments.js";
import { bytesAt, checkRoom } from "./init.js";
import { type Listeners, type Output, type Task, Tasks } from "./tasks.js";
import type { Format } from "./types.js";
import { aboutOf, borrow, surrender, type Universe, withRoom, wrap } from "./universe.js";

export type {
  Brush,
  CensusRow,
  Command,
  Ending,
  Goal,
  GoalKind,
  Instant,
  Laws,
  Outlook,
  Plan,
  Portrait,
  Request,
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
  /** Another board is about to take this one's place. */
  boardLeaving(): void;
  /** Leaving the plane gives every cell new coordinates. */
  cellsMoved(dx: number, dy: number): void;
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
  readonly #raw: RawGame;
  readonly #tasks: Tasks;
  #status: Status | undefined;
  #summary: { of: number; value: Summary } | undefined;
  #about: { of: number; value: About } | undefined;
  #laws: { of: string; value: Laws } | undefined;
  #shownRevision = 0;
  #nextShowing = 0;
  #largeEdit: Promise<boolean> | undefined;

  constructor(private readonly viewer: Viewer) {
    checkRoom();
    this.#raw = RawGame.create();
    this.universe = borrow(this.#raw.universe());
    this.#tasks = new Tasks(() => this.work());
  }

  /** A large edit becomes a task. Its promise says whether it was made. */
  apply(command: Command): Promise<boolean> | undefined {
    if (this.#leavesBoard(command)) this.viewer.boardLeaving();
    const hasText = typeof command === "object" && ("setRule" in command || "configure" in command);
    if (hasText) checkRoom(JSON.stringify(command));
    const id = this.#change(() => this.#raw.apply(command));
    const kept = typeof command === "object" && "setSurface" in command && command.setSurface[1];
    const tellMove = () => kept && this.viewer.cellsMoved(-kept.x, -kept.y);
    if (id === undefined) {
      tellMove();
      return undefined;
    }
    const { done } = this.#own(id, {});
    const made = done
      .then((isDone) => {
        if (isDone) tellMove();
        return isDone;
      })
      .catch(() => false)
      .finally(() => {
        if (this.#largeEdit === made) this.#largeEdit = undefined;
      });
    this.#largeEdit = made;
    this.#tasks.wake();
    return done;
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

  #leavesBoard(command: Command): boolean {
    if (command === "undo" || command === "redo") return this.status[`${command}Leaves`];
    return command === "loadEmpty";
  }

  /** The pattern is used up. */
  open(pattern: Universe, opening: Opening): void {
    const staysOnBoard =
      opening === "float" ||
      opening === "resume" ||
      (typeof opening === "object" && "place" in opening);
    if (!staysOnBoard) this.viewer.boardLeaving();
    this.#change(() => this.#raw.open(surrender(pattern), opening));
  }

  #change<Result>(change: () => Result): Result {
    try {
      return change();
    } finally {
      this.#status = undefined;
      if (this.status.revision === this.#shownRevision) this.viewer.viewChanged();
      else this.#showBoard();
      this.viewer.statusChanged();
      this.#tasks.wake();
    }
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
    return slice;
  }

  get status(): Status {
    this.#status ??= this.#raw.status();
    return this.#status;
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

  /** The same object until the name, author or comments change. */
  get about(): About {
    if (this.#about?.of !== this.status.aboutRevision) {
      this.#about = { of: this.status.aboutRevision, value: aboutOf(this.universe) };
    }
    return this.#about.value;
  }

  setCanvas(...[width, height]: Pixel): void {
    this.#raw.set_canvas(width, height);
    this.#status = undefined;
  }

  /** Follows the pattern. A glide covers that share of the way that it has left. */
  moveCamera(share: number): void {
    this.#raw.move_camera(share);
    this.#status = undefined;
  }

  frame(layer: Layer): ViewFrame {
    const { pointer, ...place } = this.#raw.frame(layer);
    return { shades: bytesAt(pointer, place.columns * place.rows), ...place };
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
  get laws(): Laws {
    const of = `${this.status.board} ${this.status.edition}`;
    if (this.#laws?.of !== of) this.#laws = { of, value: this.#raw.laws() };
    return this.#laws.value;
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

  /** What the task `keep` gives, at once, if there are at most that many cells. */
  textToKeep(instant: Instant, maxCells: number): string | undefined {
    return this.#raw.text_to_keep(instant, maxCells);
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
