// Keeps this tab's documents. It listens to their transactions, and knows nothing of the page.
import { isVidaError } from "../../engine/errors.js";
import type { News } from "../../engine/game.js";
import { restoreScene } from "../../share/scene.js";
import { amendBoard, readBoard } from "./database.js";
import { type Host, KeptBoard, type Origin } from "./kept-board.js";
import type { Look, Texts } from "./record.js";

export class Autosave {
  /** Boards that failed to open, and are still to be mentioned. */
  unopened = 0;
  /** The last that was open and did not come from a link. */
  own: KeptBoard | null = null;
  /** By document. */
  readonly #boards = new Map<number, KeptBoard>();

  constructor(readonly host: Host) {}

  hear({ left }: News): void {
    if (left === null) return;
    const board = this.#boards.get(left) ?? this.#add(left);
    board.store(true);
    board.release();
    if (!board.shared) this.own = board;
    this.#boards.get(this.host.game.status.document)?.refresh();
    for (const other of this.#boards.values())
      if (!other.isStoring && !other.failure && !other.description)
        this.#boards.delete(other.document);
  }

  /** After a write in any tab, which may have made room, or named or deleted the open board. */
  storageChanged(): void {
    this.current.refresh();
    for (const board of this.#wanted.filter(({ failure }) => failure)) {
      board.retry();
      board.store(true);
    }
  }

  get current(): KeptBoard {
    return this.#boards.get(this.host.game.status.document) ?? this.adopt();
  }

  /** Says where the open document comes from. */
  adopt(origin?: Origin): KeptBoard {
    this.host.changed();
    return this.#add(this.host.game.status.document, origin);
  }

  #add(document: number, origin?: Origin): KeptBoard {
    const board = new KeptBoard(this.host, document, origin);
    this.#boards.set(document, board);
    return board;
  }

  /** A board that has been left, and could not be kept. */
  get earlierFailure(): KeptBoard | undefined {
    return this.#wanted.findLast((board) => board.failure && board !== this.current);
  }

  get #wanted(): KeptBoard[] {
    return [...this.#boards.values()].filter((board) => !board.isGivenUp || board === this.current);
  }

  /** Settles once all that has changed is stored, or has failed. */
  async flush(): Promise<void> {
    this.current.retry();
    this.current.store(true);
    await Promise.all([...this.#boards.values()].map((board) => board.settled));
  }

  /** For a page that may be closing. Says whether every edit is now safe. */
  rescue(): boolean {
    this.current.store(true);
    return this.#wanted.map((board) => board.rescue()).every(Boolean);
  }

  /** Opens the first of some kept boards that can be. One that is parked here keeps its history. */
  async open(ids: string[], look?: Look): Promise<boolean> {
    for (const id of ids) {
      const { record, texts } = (await readBoard(id).catch(() => null)) ?? {};
      if (!record || !texts) continue;
      const held = [...this.#boards.values()].findLast((it) => it.is(record) && it.description);
      if (held) this.host.game.apply({ openParked: held.document });
      if (held || this.show(texts, look ?? record.look, { record })) return true;
    }
    return false;
  }

  /** Says whether it could. A damaged board changes nothing. */
  show({ start, present }: Texts, look: Look, origin: Origin): boolean {
    const { game } = this.host;
    // Trails and the grid are the visitor's own, unless someone sent the board.
    const isShared = origin.shared ?? origin.record?.shared;
    try {
      restoreScene(this.host, {
        ...look,
        ...(!isShared && { trail: undefined, grid: undefined }),
        pattern: start,
      });
    } catch (error) {
      if (isVidaError(error) && error.code === "out-of-memory") throw error;
      this.unopened++;
      return false;
    }
    let isWhole = true;
    try {
      if (present) game.open(game.parse(present), "resume");
      if (look.viewpoint) game.apply({ lookFrom: look.viewpoint });
    } catch {
      // The start of the run is all that was edited, and it is whole.
      isWhole = false;
    }
    const board = this.adopt(origin);
    if (!isWhole) this.host.tell("damaged", board);
    return true;
  }

  /** It can be brought back for a day. */
  async delete(id: string): Promise<void> {
    await this.flush();
    for (const board of this.#boards.values()) board.isDeleted ||= board.id === id;
    await amendBoard(id, { deleted: Date.now() });
  }
}
