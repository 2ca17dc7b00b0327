// Keeps the boards of this tab as they change.
import type { Parts } from "../../element/parts.js";
import { restoreScene } from "../../share/scene.js";
import { BOARDS } from "../../text/boards.js";
import { changes } from "./database.js";
import { OpenBoard, type Origin } from "./open-board.js";
import type { Look, Texts } from "./record.js";

/** Changes within this time share a write. */
const GATHERING_MS = 100;

export class Keeper {
  /** By the engine's number for them. Undo may return to any. */
  readonly #boards = new Map<number, OpenBoard>();
  #timer = 0;

  constructor(private readonly parts: Parts) {
    const { state } = parts;
    state.ui.always(() => {
      this.#timer ||= setTimeout(() => this.#storeChanges(), GATHERING_MS);
    });
    state.farewells.push(() => {
      this.current?.store(true);
      this.current?.release();
    });
    // Another tab, or a deletion, may have made room.
    changes.addEventListener("change", () => {
      this.current?.retry();
      state.statusChanged();
    });
    addEventListener("beforeunload", (event) => this.#rescue() || event.preventDefault());
    addEventListener("pagehide", () => this.#rescue());
    document.addEventListener("visibilitychange", () => document.hidden && this.#rescue());
  }

  /** Null until there is a board. */
  get current(): OpenBoard | null {
    const { status } = this.parts.state;
    return status && (this.#boards.get(status.board) ?? this.adopt());
  }

  /** Says where the board on screen comes from. */
  adopt(origin?: Origin): OpenBoard {
    const board = new OpenBoard(this.parts, origin);
    for (const other of this.#boards.values()) other.release();
    this.#boards.set(this.parts.state.game.status.board, board);
    this.parts.state.statusChanged();
    return board;
  }

  /** Whether any board but the one on screen could not be kept. */
  get hasEarlierFailure(): boolean {
    return this.#wanted.some((board) => board.failure && board !== this.current);
  }

  giveUpEarlier(): void {
    for (const board of this.#wanted) board.isGivenUp = board !== this.current;
  }

  get #wanted(): OpenBoard[] {
    return [...this.#boards.values()].filter((board) => !board.isGivenUp || board === this.current);
  }

  #storeChanges(): void {
    const { current, parts } = this;
    this.#timer = 0;
    if (current && !current.isStoring)
      current.store(!parts.playback.playing && !parts.state.game.status.busy);
  }

  /** Settles once all that has changed is stored, or has failed. */
  async flush(): Promise<void> {
    this.current?.retry();
    this.current?.store(true);
    await Promise.all([...this.#boards.values()].map((board) => board.settled));
  }

  #rescue(): boolean {
    this.current?.store(true);
    return this.#wanted.map((board) => board.rescue()).every(Boolean);
  }

  /** Asks first if the board is not kept. */
  beforeLeaving(leave: () => unknown, stay?: () => void): unknown {
    const { current, parts } = this;
    if (!current?.failure) return leave();
    const giveUp = () => {
      current.isGivenUp = true;
      return leave();
    };
    parts.state.question = {
      text: () => parts.state.ui.say(BOARDS.wouldLeave),
      answers: [[BOARDS.leaveAnyway, giveUp]],
      cancelled: stay,
    };
    return undefined;
  }

  /** Throws, and changes nothing, if the board is damaged. */
  show({ start, present }: Texts, look: Look, origin: Origin): void {
    const { state, engine, playback } = this.parts;
    playback.pause();
    restoreScene(this.parts, { ...look, pattern: start });
    try {
      if (present) state.game.open(engine.Universe.parse(present), "resume");
      if (look.viewpoint) state.look({ lookFrom: look.viewpoint });
    } catch {
      // The start of the run is all that was edited, and it is whole.
      state.tell({ text: () => state.ui.say(BOARDS.damaged, { count: 1 }), lasting: true });
    }
    state.drawNow();
    // Earlier work is too easy to wipe, since every visit opens on it.
    if (origin.record && !origin.record.shared && state.summary.population) state.look("spare");
    this.adopt(origin);
  }
}
