// The kept boards, in IndexedDB. Every write checks what it replaces, in the same transaction.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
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
import { BOARDS } from "./words.js";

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
  /** Then it is kept only if it has a name. */
  isEmpty?: boolean;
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

/** One that no other board has. */
async function nameOfCopy(
  transaction: Writing,
  record: BoardRecord,
  language: Language,
): Promise<string> {
  const others = (await transaction.objectStore("boards").getAll()).filter(isBoardRecord);
  const taken = new Set(others.map((other) => nameOf(other, language)));
  const name = nameOf(record, language).replace(/ \(cop(y|ia)( \d+)?\)$/, "");
  let copy = say(language, BOARDS.copyOf, { name });
  for (let number = 2; taken.has(copy); number++)
    copy = say(language, BOARDS.nthCopyOf, { name, number });
  return copy;
}

async function remove(transaction: Writing, id: string): Promise<void> {
  await transaction.objectStore("boards").delete(id);
  for (const which of ["start", "present"] as const) await putText(transaction, id, which, null);
}

/** Where an edit went. An empty board with no name goes nowhere. */
type Placing = { id: string; isCopy: boolean } | null;

/** An edit may be stored twice without harm. `isTaken` is whether another tab holds the board. */
export function storeEdit(edit: Edit<StoredText>, isTaken = false): Promise<Placing> {
  return write(async (transaction) => {
    const { base, stamp, edited, shared, cover, look } = edit;
    let copyName: string | null = null;
    for (let id = edit.id; ; id = id === edit.id ? edit.copyId : newId()) {
      const stored = await transaction.objectStore("boards").get(id);
      const old = isBoardRecord(stored) && !stored.deleted ? stored : null;
      const isOurs = old?.stamp.writer === stamp.writer;
      if (stored !== undefined && !isOurs && !(old && isAt(old, base) && !isTaken)) {
        if (old) copyName ??= await nameOfCopy(transaction, old, edit.language);
        continue;
      }
      const isNews = !old || !isOurs || old.stamp.writes < stamp.writes;
      if (isNews && edit.isEmpty && !old?.name) {
        await remove(transaction, id);
        return null;
      }
      if (isNews) {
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
export async function listBoards(): Promise<{
  boards: BoardRecord[];
  deleted: number;
  damaged: number;
}> {
  const all = await (await database()).getAll("boards");
  const sound = all.filter(isBoardRecord);
  const boards = sound.filter(({ deleted }) => !deleted).sort((a, b) => b.edited - a.edited);
  return { boards, deleted: sound.length - boards.length, damaged: all.length - sound.length };
}

/** Null if there is no such board, or it is deleted. */
export async function readRecord(id: string): Promise<BoardRecord | null> {
  const record = await (await database()).get("boards", id);
  return isBoardRecord(record) && !record.deleted ? record : null;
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

/** Says whether it is still there to be changed. */
export function amendBoard(
  id: string,
  fields: Partial<Pick<BoardRecord, "name" | "deleted">>,
): Promise<boolean> {
  return write(async (transaction) => {
    const boards = transaction.objectStore("boards");
    const old = await boards.get(id);
    if (isBoardRecord(old)) await boards.put({ ...old, ...fields }, id);
    return isBoardRecord(old);
  });
}

/** Gives the id of the copy. */
export async function duplicateBoard(id: string, language: Language): Promise<string | null> {
  const { record, texts } = (await readBoard(id)) ?? {};
  // Just behind its original, which is still the board last edited.
  return record && texts
    ? addBoard({ ...record, edited: record.edited - 1 }, texts, language, true)
    : null;
}

/** Under a new id, and as a copy if it is one or its name is taken. */
export function addBoard(
  record: BoardRecord,
  texts: Texts,
  language: Language,
  isCopy = false,
): Promise<string> {
  return write(async (transaction) => {
    const others = (await transaction.objectStore("boards").getAll()).filter(isBoardRecord);
    const isTaken = record.name && others.some((it) => it.name === record.name && !it.deleted);
    const name = isCopy || isTaken ? await nameOfCopy(transaction, record, language) : record.name;
    const fields = { id: newId(), name, deleted: null, stamp: { writer: newId(), writes: 1 } };
    await put(transaction, { ...record, ...fields }, texts);
    return fields.id;
  });
}

/** Removes for good what was deleted long enough ago. */
export async function purge(grace = GRACE_MS): Promise<void> {
  const isDue = ({ deleted }: BoardRecord) => deleted && deleted <= Date.now() - grace;
  const due = (await (await database()).getAll("boards")).filter(isBoardRecord).filter(isDue);
  for (const { id } of due) await write((transaction) => remove(transaction, id));
}
