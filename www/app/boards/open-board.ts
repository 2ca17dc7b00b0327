// One board that this tab has opened, and its tie to storage.
import type { Parts } from "../../element/parts.js";
import { isVidaError } from "../../engine/errors.js";
import type { Instant } from "../../engine/game.js";
import { settingOf } from "../../share/scene.js";
import { BOARDS } from "../../text/boards.js";
import { claim, isClaimed } from "./claims.js";
import { coverOf } from "./cover.js";
import { type Change, storeEdit, storeViewing } from "./database.js";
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

export interface Origin {
  record?: BoardRecord;
  shared?: Shared;
  /** Whether it is the visitor's own from the start, so that even a run makes it worth keeping. */
  isOwn?: boolean;
  /** Whether it holds edits from before a reload, which could not be stored then. */
  hasEdits?: boolean;
}

/** What tells one state of the board from another. */
interface Marks {
  edition: number;
  generation: number;
  look: string;
}

/** Its methods read the game, and so are for when this is the board on screen. */
export class OpenBoard {
  id: string;
  /** Where its edits go if another tab takes the board. */
  copyId = newId();
  readonly shared: Shared;
  /** Why its latest state is not kept, if it is not. */
  failure: "size" | "storage" | null = null;

  /** Whether the visitor has agreed to lose it. */
  isGivenUp = false;
  readonly isOwn: boolean;

  readonly #hadEdits: boolean;
  readonly #writer = newId();
  #writes = 0;
  #base: Stamp | null;
  /** What storage is known to hold, and what it was last given. */
  #stored: Marks | null;
  #tried = "";
  /** The last change given, until it is stored, if it was small enough to be made at once. */
  #unstored: Change | "large" | null = null;
  #onItsWay: Change["kind"] | null = null;
  #isLeftBehind = false;
  #queue: Promise<void> = Promise.resolve();
  #letGo: (() => void) | null = null;

  constructor(
    private readonly parts: Parts,
    { record, shared = null, isOwn = false, hasEdits = false }: Origin = {},
  ) {
    this.id = record?.id ?? newId();
    this.shared = record?.shared ?? shared;
    this.#base = record?.stamp ?? null;
    this.#stored = record ? this.#marks() : null;
    [this.isOwn, this.#hadEdits] = [isOwn, hasEdits];
    parts.state.ui.observe<OpenBoard>(this, ["id", "failure", "isGivenUp"]);
  }

  get isKept(): boolean {
    return this.#stored !== null || this.isStoring;
  }

  get isStoring(): boolean {
    return this.#onItsWay !== null;
  }

  get hasEdits(): boolean {
    return this.#hadEdits || this.parts.state.game.status.isEdited;
  }

  get settled(): Promise<void> {
    return this.#queue;
  }

  get look(): Look {
    const { state } = this.parts;
    return { ...settingOf(state), viewpoint: state.game.viewpoint };
  }

  #marks(): Marks {
    const { status, universe } = this.parts.state.game;
    const { viewpoint, ...setting } = this.look;
    // A window of another size is no change, unless the view was moved by hand.
    const view = status.isMoved ? viewpoint : [viewpoint?.framed, viewpoint?.following];
    return {
      edition: status.edition,
      generation: universe.generation,
      look: JSON.stringify([setting, view]),
    };
  }

  /** Stores what has changed. Unless it is `whole`, a run in progress is left for later. */
  store(whole: boolean): void {
    const { status } = this.parts.state.game;
    const [marks, stored] = [this.#marks(), this.#stored];
    const hasRun = marks.generation !== status.runStart;
    const isEdit = this.isKept
      ? marks.edition !== stored?.edition || this.#onItsWay === "edit"
      : this.hasEdits || (this.isOwn && hasRun);
    const isCurrent =
      !this.isStoring && (!stored || JSON.stringify(stored) === JSON.stringify(marks));
    if (!isEdit && isCurrent) this.#settle();
    else if (isEdit || whole) {
      if (!whole) Object.assign(marks, { generation: status.runStart, look: "" });
      if (this.#tried === JSON.stringify(marks)) return;
      this.#tried = JSON.stringify(marks);
      this.#send(marks, isEdit);
    }
  }

  /** Lets the next `store` try again what storage refused. */
  retry(): void {
    if (this.failure === "storage" && !this.isStoring) this.#tried = "";
  }

  /** Storage holds all that it should. */
  #settle(): void {
    if (this.#isLeftBehind) takeBack(this.#writer);
    [this.failure, this.#tried, this.#unstored, this.#isLeftBehind] = [null, "", null, false];
  }

  #send(marks: Marks, isEdit: boolean): void {
    const { state } = this.parts;
    const { runStart } = state.game.status;
    const hasPresent = marks.generation !== runStart;
    const hasMoved = isEdit || this.isStoring || marks.generation !== this.#stored?.generation;
    const start = isEdit ? this.#text("start") : "";
    const present = hasPresent && hasMoved ? this.#text("present") : null;
    const { id, copyId, shared, look } = this;
    const cover = hasMoved ? coverOf(this.parts, state.universe) : null;
    const [base, stamp] = [this.#base, { writer: this.#writer, writes: ++this.#writes }];
    const [edited, { language }, { hasEdits }] = [Date.now(), state, this];
    const changeOf = <Text>(texts: Texts<Text>): Change<Text> =>
      isEdit && cover
        ? { kind: "edit", id, copyId, base, stamp, edited, language, shared, cover, look, texts }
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
        // A run that has outgrown storage must not take the edit with it.
        const hasAll = present.status === "fulfilled";
        await this.#commit(
          changeOf({ start: start.value, present: hasAll ? present.value : null }),
          hasEdits,
        );
        this.#stored = hasAll ? marks : { ...marks, generation: runStart };
        if (!hasAll) throw present.reason;
        if (isLatest()) this.#settle();
      } catch (error) {
        // A view that was not stored is no loss.
        if (hasMoved) this.failure = isVidaError(error) ? "size" : "storage";
      }
      if (isLatest()) this.#onItsWay = null;
      state.statusChanged();
    });
  }

  #text(instant: Instant): string | Promise<StoredText> {
    const { game } = this.parts.state;
    const stored = async (file: Blob | null) =>
      file && file.size > LONG_TEXT ? file : ((await file?.text()) ?? "");
    return game.textToKeep(instant, QUICK_CELLS) ?? game.write({ keep: instant }).then(stored);
  }

  /** Both texts, if they can be had at once. */
  get texts(): Texts | null {
    const { game, universe } = this.parts.state;
    const hasRun = universe.generation !== game.status.runStart;
    const start = game.textToKeep("start", QUICK_CELLS);
    const present = hasRun ? (game.textToKeep("present", QUICK_CELLS) ?? null) : null;
    return start ? { start, present } : null;
  }

  async #commit(change: Change<StoredText>, isEdited: boolean): Promise<void> {
    if (change.kind === "viewing") {
      if (this.#letGo || !(await isClaimed(change.id))) await storeViewing(change);
      return;
    }
    // A soup that has only run is anyone's to edit.
    const claims = isEdited || change.base !== null;
    if (claims) this.#letGo ??= await claim(this.id);
    const { id, isCopy } = await storeEdit(
      change,
      change.id !== this.id || (claims && !this.#letGo),
    );
    this.#base = change.stamp;
    if (id === this.id) return;
    this.#letGo?.();
    [this.id, this.copyId, this.#letGo] = [id, newId(), await claim(id)];
    const { state } = this.parts;
    if (isCopy) state.tell({ text: () => state.ui.say(BOARDS.forked), lasting: true });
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
