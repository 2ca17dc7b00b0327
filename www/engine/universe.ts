import { type About, type Miniature, RawUniverse, type Script } from "#wasm";
import { asBytes, asNumber, asText, type Content } from "./arguments.js";
import { failure, type VidaError } from "./errors.js";
import { bytesAt, checkRoom, engineMemory } from "./init.js";
import type {
  Edges,
  Explanation,
  Format,
  Identity,
  Orientation,
  Rect,
  SoupSymmetry,
  Species,
} from "./types.js";

type Window = [] | [x: number, y: number, columns: number, rows: number];

/** Hands the constructor a universe that already exists, without a public parameter for it. */
let adopted: RawUniverse | undefined;
const borrowed = new WeakSet<Universe>();

/** @internal */
export function withRoom<Argument extends string | Uint8Array>(argument: Argument): Argument {
  checkRoom(argument);
  return argument;
}

/** @internal */
export function wrap(raw: RawUniverse): Universe {
  adopted = raw;
  return new Universe(1, 1);
}

/** @internal An element's universe, which its caller cannot free. */
export function borrow(raw: RawUniverse): Universe {
  const universe = wrap(raw);
  borrowed.add(universe);
  return universe;
}

/** @internal One of a text's patterns, counted from 0, with a rule file that it may name. */
export function parseNth(content: Content, index: number, ruleFile?: string): Universe {
  engineMemory();
  return wrap(RawUniverse.parse(withRoom(asBytes(content)), index, ruleFile && withRoom(ruleFile)));
}

let rawOf: (universe: Universe) => RawUniverse;

/** @internal Takes a universe's insides, for a call that uses them up. */
export let surrender: (universe: Universe) => RawUniverse;

/** @internal */
export function aboutOf(universe: Universe): About {
  return rawOf(universe).about();
}

/** @internal */
export function scriptOf(universe: Universe): Script | undefined {
  return rawOf(universe).script();
}

/** @internal What gives another universe the same rule: its spelling, or its table's file. */
export function ruleTextOf(universe: Universe): string {
  return rawOf(universe).rule_file() ?? universe.rule;
}

/** @internal A picture of the live cells, in at most that many shades. */
export function miniatureOf(universe: Universe, maxShades: number): Miniature {
  return rawOf(universe).miniature(maxShades);
}

/**
 * A world of cells. `x` is the column and `y` the row, from the board's top-left cell. A call
 * that cannot be done throws a {@link VidaError} and, `step` aside, changes nothing.
 */
export class Universe {
  #handle: RawUniverse | null;

  static {
    rawOf = (universe) => universe.#raw;
    surrender = (universe) => {
      const raw = universe.#raw;
      universe.#handle = null;
      return raw;
    };
  }

  /** An empty torus under B3/S23. Each side is from 1 to 16,384. Await `init()` first. */
  constructor(columns: number, rows: number) {
    if (!adopted) checkRoom();
    this.#handle = adopted ?? RawUniverse.create(asNumber(columns), asNumber(rows));
    adopted = undefined;
  }

  /** Reads a pattern in any readable format. Of several it reads the first, with a warning. */
  static parse(content: Content): Universe {
    return parseNth(content, 0);
  }

  /** A pattern of the library, such as "glider", on the plane. */
  static named(name: string): Universe {
    engineMemory();
    return wrap(RawUniverse.named(withRoom(asText("name", name))));
  }

  get #raw(): RawUniverse {
    if (!this.#handle) throw failure("invalid-argument", "freed");
    return this.#handle;
  }

  get columns(): number {
    return this.#raw.columns();
  }

  get rows(): number {
    return this.#raw.rows();
  }

  get generation(): number {
    return this.#raw.generation();
  }

  get population(): number {
    return this.#raw.population();
  }

  /** The smallest rectangle around the live cells, or null if there are none. */
  get bounds(): Rect | null {
    return this.#raw.bounds() ?? null;
  }

  /** Cells keep their coordinates when this changes; those off a bounded board are discarded. */
  get edges(): Edges {
    return this.#raw.edges();
  }

  set edges(edges: Edges) {
    this.#raw.set_edges(withRoom(asText("edges", edges)));
  }

  /** The surface as Golly's suffix, such as "K30*,20", or "" on the plane. It sets the size too. */
  get topology(): string {
    return this.#raw.topology();
  }

  set topology(topology: string) {
    this.#raw.set_topology(withRoom(asText("topology", topology)));
  }

  /**
   * Takes any spelling or common name, or the text of a `.rule` file. Gives the canonical spelling,
   * such as "B3/S23", or the table's name. Cells in states that a new rule lacks are cleared.
   */
  get rule(): string {
    return this.#raw.rule();
  }

  set rule(rule: string) {
    this.#raw.set_rule(withRoom(asText("rule", rule)));
  }

  /** How many states the rule has. */
  get states(): number {
    return this.#raw.states();
  }

  /** The pattern's name, if its file gave one. */
  get name(): string | null {
    return this.#raw.name() ?? null;
  }

  /** The file's comments, a line each. */
  get comments(): string[] {
    return this.#raw.comments();
  }

  /** What was left out of the file, such as cells off its own board. */
  get warnings(): VidaError[] {
    return this.#raw.warnings() as VidaError[];
  }

  /** Blocks until exactly that many generations are done. */
  step(generations = 1): void {
    this.#raw.step(asNumber(generations));
  }

  get(x: number, y: number): boolean {
    return this.#raw.get(asNumber(x), asNumber(y));
  }

  set(x: number, y: number, alive: boolean): void {
    // A byte of `cells()` is as good as a boolean.
    if (![true, false, 1, 0].includes(alive)) throw failure("invalid-argument", "not-boolean");
    this.#raw.set(asNumber(x), asNumber(y), Boolean(alive));
  }

  getState(x: number, y: number): number {
    return this.#raw.get_state(asNumber(x), asNumber(y));
  }

  /** From 0 to one less than `states`. */
  setState(x: number, y: number, state: number): void {
    this.#raw.set_state(asNumber(x), asNumber(y), asNumber(state));
  }

  toggle(x: number, y: number): void {
    this.set(x, y, !this.get(x, y));
  }

  /** Adds another's live cells, mirrored and then turned, with the top-left of their bounds at x, y. */
  place(pattern: Universe, x: number, y: number, orientation?: Orientation): void {
    if (!(pattern instanceof Universe)) throw failure("invalid-argument", "not-universe");
    const { flip = false, turn = 0 } = orientation ?? {};
    checkRoom();
    this.#raw.place(pattern.#raw, asNumber(x), asNumber(y), Boolean(flip), asNumber(turn));
  }

  /**
   * Replaces the cells with exactly `percent` of the board alive, and returns the seed. With a
   * symmetry, the population is the nearest that it allows.
   */
  randomize(percent: number, seed?: number, symmetry?: SoupSymmetry): number {
    const kind = symmetry === undefined ? symmetry : withRoom(String(symmetry));
    return this.#raw.randomize(asNumber(percent), seed === undefined ? seed : asNumber(seed), kind);
  }

  /** Kills every cell, and returns to generation 0. */
  clear(): void {
    this.#raw.clear();
  }

  /** Cells keep their coordinates; those off a bounded board are discarded. */
  resize(columns: number, rows: number): void {
    this.#raw.resize(asNumber(columns), asNumber(rows));
  }

  /**
   * The address of a snapshot of the board, or of a window on it: a byte a cell, row by row.
   * Reading numbers and `get` leave it valid; any other call may not.
   */
  cellsPtr(...window: Window): number {
    const [x, y, columns, rows] = window.length ? window : [0, 0, this.columns, this.rows];
    return this.#raw.cells_ptr(asNumber(x), asNumber(y), asNumber(columns), asNumber(rows));
  }

  /** The same bytes as `cellsPtr`, as a copy that stays valid. */
  cells(...window: Window): Uint8Array {
    const pointer = this.cellsPtr(...window);
    const length = window.length ? window[2] * window[3] : this.columns * this.rows;
    return bytesAt(pointer, length).slice();
  }

  /** The live cells as x, y pairs, by row and then column. The limit is 10 million. */
  liveCells(): Float64Array {
    return this.#raw.live_cells();
  }

  /** The universe as text that `parse` and Golly read back. */
  format(kind: Format): string {
    return this.#raw.format(withRoom(asText("kind", kind)));
  }

  /** What the next step does to a cell, and why. */
  explain(x: number, y: number): Explanation {
    return this.#raw.explain(asNumber(x), asNumber(y));
  }

  /** What the cells are now, on their own edges. It changes nothing. */
  identify(): Identity {
    checkRoom();
    return this.#raw.identify();
  }

  /**
   * How many generations from now the cells take to settle, departing spaceships aside. Null if that
   * is more than `limit`, which is at most a million. It changes nothing.
   */
  lifespan(limit = 100_000): number | null {
    checkRoom();
    return this.#raw.lifespan(asNumber(limit)) ?? null;
  }

  /** An independent copy. */
  clone(): Universe {
    checkRoom();
    return wrap(this.#raw.duplicate());
  }

  /** The objects on the board by kind, most common first. The limit is 10 million cells. */
  census(): Species[] {
    checkRoom();
    return this.#raw.census();
  }

  /** Releases the memory at once. An element's universe ignores this. */
  free(): void {
    if (borrowed.has(this)) return;
    this.#handle?.free();
    this.#handle = null;
  }
}
