// One document's tie to storage, whether it is open or parked.
import { isVidaError } from "../../engine/errors.js";
import type { Description, Instant } from "../../engine/game.js";
import { type Player, settingOf } from "../../share/scene.js";
import type { Language } from "../../text/language.js";
import { claim, isClaimed } from "./claims.js";
import { coverOfDocument } from "./cover.js";
import { amendBoard, type Change, readRecord, storeEdit, storeViewing } from "./database.js";
import {
  type BoardRecord,
  type Look,
  newId,
  type Shared,
  type Stamp,
  type StoredText,
  type Texts,
} from "./record.js";
import { leaveBehind, takeBack } from "./rescue.js";

/** Up to this many cells are written at once, in a few milliseconds. More go in slices. */
const QUICK_CELLS = 200_000;

/** Bytes from which a text is stored as a blob. Some private windows take none, so few are. */
const LONG_TEXT = 2 << 20;

/** What keeping boards needs of the page. */
export interface Host extends Player {
  readonly language: Language;
  /** Something that shows has changed. */
  changed(): void;
  tell(what: "forked" | "deleted" | "damaged" | "notBack", board: KeptBoard): void;
}

export interface Origin {
  record?: BoardRecord;
  shared?: Shared;
  /** Whether it holds edits from before a reload, which could not be stored then. */
  hasEdits?: boolean;
}

/** What tells one state of the board from another. */
interface Version {
  edition: number;
  generation: number;
  look: string;
}

export class KeptBoard {
  id: string;
  /** Where its edits go if another tab takes the board. */
  copyId = newId();
  /** The one that its owner gave it. */
  name: string | null;
  readonly shared: Shared;
  /** Why its latest state is not kept, if it is not. */
  failure: "size" | "memory" | "storage" | null = null;
  /** Whether the visitor has agreed to lose it. */
  isGivenUp = false;
  /** It stays on screen, and is kept anew at its next edit. */
  isDeleted = false;

  #hadEdits: boolean;
  readonly #writer = newId();
  #writes = 0;
  /** The stamp of its record, if it has one. */
  #base: Stamp | null;
  /** The last state that storage has dealt with, and the last that it was given. */
  #stored: Version | null;
  #tried = "";
  /** The last change given, until it is stored, if it was small enough to be made at once. */
  #unstored: Change | "large" | null = null;
  #onItsWay: Change["kind"] | null = null;
  #isLeftBehind = false;
  #queue: Promise<void> = Promise.resolve();
  #letGo: (() => void) | null = null;

  constructor(
    private readonly host: Host,
    readonly document: number,
    { record, shared = null, hasEdits = false }: Origin = {},
  ) {
    this.id = record?.id ?? newId();
    this.name = record?.name ?? null;
    this.shared = record?.shared ?? shared;
    this.#base = record?.stamp ?? null;
    this.#stored = record && this.description ? this.#version(this.description) : null;
    this.#hadEdits = hasEdits;
  }

  /** Undefined once the game has let go of the document. */
  get description(): Description | undefined {
    return this.host.game.describe(this.document);
  }

  get isKept(): boolean {
    return (this.#base !== null && !this.isDeleted) || this.#onItsWay === "edit";
  }

  get isStoring(): boolean {
    return this.#onItsWay !== null;
  }

  /** Whether it has work that storage has not dealt with. */
  get hasEdits(): boolean {
    const { edition, hasWork = false } = this.description ?? {};
    return this.#stored ? edition !== this.#stored.edition : this.#hadEdits || hasWork;
  }

  get settled(): Promise<void> {
    return this.#queue;
  }

  get look(): Look {
    return { ...settingOf(this.host, this.document), viewpoint: this.description?.viewpoint };
  }

  /** Whether a record is this board, with no edit of another tab's. */
  is({ id, stamp }: BoardRecord): boolean {
    return (
      id === this.id && stamp.writer === this.#base?.writer && stamp.writes === this.#base.writes
    );
  }

  #version({ edition, generation, isMoved }: Description): Version {
    const { viewpoint, ...setting } = this.look;
    // A window of another size is no change, unless the view was moved by hand.
    const view = isMoved ? viewpoint : [viewpoint?.framed, viewpoint?.following];
    return { edition, generation, look: JSON.stringify([setting, view]) };
  }

  /** Stores what has changed. Unless it is `whole`, a run in progress is left for later. */
  store(whole: boolean): void {
    const { description } = this;
    if (!description) return;
    const isEdit = this.hasEdits || this.#onItsWay === "edit";
    if (!isEdit && !this.isKept) {
      this.#settle();
      return;
    }
    const version = this.#version(description);
    if (!isEdit && !this.isStoring && JSON.stringify(this.#stored) === JSON.stringify(version))
      this.#settle();
    else if (isEdit || whole) {
      if (!whole) Object.assign(version, { generation: description.runStart, look: "" });
      if (this.#tried === JSON.stringify(version)) return;
      this.#tried = JSON.stringify(version);
      this.#send(description, version, isEdit);
    }
  }

  /** Lets the next `store` try again what there was no room for. */
  retry(): void {
    if (this.failure !== "size" && this.failure && !this.isStoring) this.#tried = "";
  }

  /** Storage holds all that it should. */
  #settle(): void {
    if (this.#isLeftBehind) takeBack(this.#writer);
    if (this.failure) this.host.changed();
    [this.failure, this.#tried, this.#unstored, this.#isLeftBehind] = [null, "", null, false];
  }

  #send({ runStart, isEmpty }: Description, version: Version, isEdit: boolean): void {
    const hasMoved = isEdit || this.isStoring || version.generation !== this.#stored?.generation;
    const start = isEdit ? this.#text("start") : "";
    const present = version.generation !== runStart && hasMoved ? this.#text("present") : null;
    const { id, copyId, shared, look } = this;
    const cover = hasMoved ? coverOfDocument(this.host.game, this.document) : null;
    const [base, stamp] = [this.#base, { writer: this.#writer, writes: ++this.#writes }];
    const facts = {
      copyId,
      stamp,
      edited: Date.now(),
      language: this.host.language,
      shared,
      isEmpty,
    };
    const changeOf = <Text>(texts: Texts<Text>): Change<Text> =>
      isEdit && cover
        ? { kind: "edit", id, base, look, cover, texts, ...facts }
        : {
            kind: "viewing",
            id,
            base,
            look,
            run: cover ? { present: texts.present, cover } : undefined,
          };

    const isReady = typeof start === "string" && !(present instanceof Promise);
    this.#unstored = isReady ? changeOf({ start, present }) : "large";
    this.#onItsWay = isEdit ? "edit" : "viewing";
    const written = Promise.allSettled([start, present]);
    this.#queue = this.#queue.then(async () => {
      const isLatest = () => stamp.writes === this.#writes;
      try {
        const [start, present] = await written;
        if (start.status === "rejected") throw start.reason;
        // A run that has outgrown storage must not take the edit with it. A reload plays it again.
        const run = present.status === "fulfilled" ? present.value : null;
        await this.#commit(changeOf({ start: start.value, present: run }));
        this.#stored = version;
        if (isLatest()) this.#settle();
      } catch (error) {
        // A view or a run that was not stored is no loss.
        if (isEdit && !isVidaError(error)) this.failure = "storage";
        else if (isEdit) this.failure = Object(error).code === "too-large" ? "size" : "memory";
      }
      if (isLatest()) this.#onItsWay = null;
      this.host.changed();
    });
  }

  #text(instant: Instant): string | Promise<StoredText> {
    const [{ game }, { document }] = [this.host, this];
    const stored = async (file: Blob | null) =>
      file && file.size > LONG_TEXT ? file : ((await file?.text()) ?? "");
    return (
      game.textToKeep(document, instant, QUICK_CELLS) ??
      game.write({ keep: [document, instant] }).then(stored)
    );
  }

  /** Both texts, if they can be had at once. */
  get texts(): Texts | null {
    const [{ game }, { description, document }] = [this.host, this];
    const hasRun = description?.generation !== description?.runStart;
    const start = description && game.textToKeep(document, "start", QUICK_CELLS);
    const present = hasRun ? (game.textToKeep(document, "present", QUICK_CELLS) ?? null) : null;
    return start ? { start, present } : null;
  }

  async #commit(change: Change<StoredText>): Promise<void> {
    if (change.kind === "viewing") {
      if (this.#letGo || !(await isClaimed(change.id))) await storeViewing(change);
      return;
    }
    this.#letGo ??= await claim(this.id);
    const placing = await storeEdit(change, change.id !== this.id || !this.#letGo);
    const { id = newId(), isCopy } = placing ?? {};
    [this.#base, this.isDeleted] = [placing && change.stamp, false];
    if (id === this.id) return;
    this.#letGo?.();
    [this.id, this.copyId, this.name, this.#letGo] = [id, newId(), null, await claim(id)];
    if (isCopy) this.host.tell("forked", this);
  }

  /** Learns its name, or that it has been deleted, after a write in any tab. */
  refresh(): void {
    this.#queue = this.#queue.then(async () => {
      const record = this.#base ? await readRecord(this.id).catch(() => undefined) : undefined;
      if (record === undefined) return;
      if (!record && !this.isDeleted) this.host.tell("deleted", this);
      [this.isDeleted, this.name] = [!record, record?.name ?? null];
      this.host.changed();
    });
  }

  async undelete(): Promise<void> {
    if (await amendBoard(this.id, { deleted: null })) return;
    [this.#stored, this.#hadEdits] = [null, true];
    this.store(true);
  }

  /** For a page that may be closing. Says whether every edit is now safe. */
  rescue(): boolean {
    const change = this.#unstored;
    if (change && change !== "large") this.#isLeftBehind = leaveBehind(this.#writer, change);
    return (
      !this.failure && (this.#onItsWay !== "edit" || (change !== "large" && this.#isLeftBehind))
    );
  }

  /** Lets other tabs have it, once what is on its way is stored. */
  release(): void {
    this.#queue = this.#queue.then(() => {
      this.#letGo?.();
      this.#letGo = null;
    });
  }
}
