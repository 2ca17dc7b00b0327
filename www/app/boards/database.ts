// The kept boards, in IndexedDB. Every write checks what it replaces, in the same transaction.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { BOARDS } from "../../text/boards.js";
import { type Language, say } from "../../text/language.js";
import {
  type BoardRecord,
  type Cover,
  isBoardRecord,
  type Look,
  newId,
  type Shared,
  type Stamp,
  type StoredText,
  type Texts,
  VERSION,
} from "./record.js";

/** A deleted board can be brought back for this long. */
const GRACE_MS = 24 * 3_600_000;

interface Schema extends DBSchema {
  boards: { key: string; value: unknown };
  texts: { key: [id: string, which: keyof Texts]; value: StoredText };
}
type Writing = IDBPTransaction<Schema, ["boards", "texts"], "readwrite">;

/** New cells for a board, or for a copy of it if someone else has edited it since `base`. */
export interface Edit<Text = string> {
  kind: "edit";
  id: string;
  copyId: string;
  base: Stamp | null;
  stamp: Stamp;
  edited: number;
  language: Language;
  shared: Shared;
  cover: Cover;
  look: Look;
  texts: Texts<Text>;
}

/** A change that is no edit. It is dropped if someone has edited the board since `base`. */
export interface Viewing<Text = string> {
  kind: "viewing";
  id: string;
  base: Stamp | null;
  look: Look;
  run?: { present: Text | null; cover: Cover };
}

export type Change<Text = string> = Edit<Text> | Viewing<Text>;

/** Raises "change" after a write in any tab. */
export const changes = new EventTarget();
const channel = new BroadcastChannel("vida:boards");
channel.onmessage = () => changes.dispatchEvent(new Event("change"));

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    opening = undefined;
  };
  opening ??= openDB<Schema>("vida", 1, {
    upgrade(created) {
      created.createObjectStore("boards");
      created.createObjectStore("texts");
    },
    // A later version of Vida, in another tab, must not wait for this one.
    blocking(_, __, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

async function write<Result>(work: (transaction: Writing) => Promise<Result>): Promise<Result> {
  const transaction = (await database()).transaction<["boards", "texts"], "readwrite">(
    ["boards", "texts"],
    "readwrite",
  );
  // Half a write would pair one edit's record with another's cells.
  const working = work(transaction).catch((error) => {
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  channel.postMessage(null);
  changes.dispatchEvent(new Event("change"));
  return result;
}

async function putText(
  transaction: Writing,
  id: string,
  which: keyof Texts,
  text: StoredText | null,
): Promise<void> {
  const texts = transaction.objectStore("texts");
  await (text === null ? texts.delete([id, which]) : texts.put(text, [id, which]));
}

async function put(
  transaction: Writing,
  record: BoardRecord,
  { start, present }: Texts<StoredText>,
): Promise<void> {
  await transaction.objectStore("boards").put(record, record.id);
  await putText(transaction, record.id, "start", start);
  await putText(transaction, record.id, "present", present);
}

function isAt(record: BoardRecord, stamp: Stamp | null): boolean {
  return record.stamp.writer === stamp?.writer && record.stamp.writes === stamp.writes;
}

export function nameOf(
  { name, title }: Pick<BoardRecord, "name" | "title">,
  language: Language,
): string {
  return name ?? say(language, title ?? BOARDS.untitled);
}

function nameOfCopy(record: BoardRecord, language: Language): string {
  return say(language, BOARDS.copyOf, { name: nameOf(record, language) });
}

/** Where an edit went. */
interface Placing {
  id: string;
  isCopy: boolean;
}

/** An edit may be stored twice without harm. */
export async function storeEdit(edit: Edit<StoredText>, isTaken = false): Promise<Placing> {
  try {
    return await placeEdit(edit, isTaken);
  } catch (error) {
    if (!(error instanceof DOMException) || error.name !== "QuotaExceededError") throw error;
    // New work matters more than the chance to bring back what was deleted.
    await purge(0);
    return placeEdit(edit, isTaken);
  }
}

function placeEdit(edit: Edit<StoredText>, isTaken: boolean): Promise<Placing> {
  return write(async (transaction) => {
    const { base, stamp, edited, shared, cover, look } = edit;
    let copyName: string | null = null;
    for (let id = edit.id; ; id = id === edit.id ? edit.copyId : newId()) {
      const stored = await transaction.objectStore("boards").get(id);
      const old = isBoardRecord(stored) && !stored.deleted ? stored : null;
      const isOurs = old?.stamp.writer === stamp.writer;
      if (stored !== undefined && !isOurs && !(old && isAt(old, base) && !isTaken)) {
        if (old) copyName ??= nameOfCopy(old, edit.language);
        continue;
      }
      if (!old || !isOurs || old.stamp.writes < stamp.writes) {
        const name = old ? old.name : copyName;
        const record = { id, name, edited, deleted: null, shared, stamp, look, ...cover };
        await put(transaction, { version: VERSION, ...record }, edit.texts);
      }
      return { id, isCopy: copyName !== null };
    }
  });
}

export function storeViewing({ id, base, look, run }: Viewing<StoredText>): Promise<void> {
  return write(async (transaction) => {
    const old = await transaction.objectStore("boards").get(id);
    if (!isBoardRecord(old) || !isAt(old, base)) return;
    await transaction.objectStore("boards").put({ ...old, look, ...run?.cover }, id);
    if (run) await putText(transaction, id, "present", run.present);
  });
}

/** The last edited comes first. */
export async function listBoards(): Promise<{ boards: BoardRecord[]; damaged: number }> {
  const all = await (await database()).getAll("boards");
  const sound = all.filter(isBoardRecord);
  const boards = sound.filter(({ deleted }) => !deleted).sort((a, b) => b.edited - a.edited);
  return { boards, damaged: all.length - sound.length };
}

/** Null if there is no such board. Its texts may still be damaged. */
export async function readBoard(id: string): Promise<{ record: BoardRecord; texts: Texts } | null> {
  const transaction = (await database()).transaction(["boards", "texts"]);
  const texts = transaction.objectStore("texts");
  const [record, start = "", present = null] = await Promise.all([
    transaction.objectStore("boards").get(id),
    texts.get([id, "start"]),
    texts.get([id, "present"]),
  ]);
  if (!isBoardRecord(record) || record.deleted) return null;
  const read = (text: StoredText) => (text instanceof Blob ? text.text() : text);
  return { record, texts: { start: await read(start), present: present && (await read(present)) } };
}

export function amendBoard(
  id: string,
  fields: Partial<Pick<BoardRecord, "name" | "deleted">>,
): Promise<void> {
  return write(async (transaction) => {
    const boards = transaction.objectStore("boards");
    const old = await boards.get(id);
    if (isBoardRecord(old)) await boards.put({ ...old, ...fields }, id);
  });
}

export async function duplicateBoard(id: string, language: Language): Promise<void> {
  const { record, texts } = (await readBoard(id)) ?? {};
  if (!record || !texts) return;
  // Just behind its original, which is still the board last edited.
  const fields = { id: newId(), name: nameOfCopy(record, language), edited: record.edited - 1 };
  await write((transaction) =>
    put(transaction, { ...record, ...fields, stamp: { writer: newId(), writes: 1 } }, texts),
  );
}

/** Removes for good what was deleted long enough ago. */
export async function purge(grace = GRACE_MS): Promise<void> {
  const isDue = ({ deleted }: BoardRecord) => deleted && deleted <= Date.now() - grace;
  const due = (await (await database()).getAll("boards")).filter(isBoardRecord).filter(isDue);
  for (const { id } of due) {
    await write(async (transaction) => {
      await transaction.objectStore("boards").delete(id);
      for (const which of ["start", "present"] as const)
        await putText(transaction, id, which, null);
    });
  }
}
