// Moves the records of version 1, in web storage, into IndexedDB.

import type { Core } from "../../element/core/feature.js";
import { Universe } from "../../engine/universe.js";
import { checkedScene } from "../../share/scene.js";
import { coverOf } from "./cover.js";
import { type Edit, storeEdit } from "./database.js";
import { newId, type Shared } from "./record.js";

const OWN = /^vida:board(?:\.(\d+))?$/;
const LINKED = /^vida:link:(.+?)(?:\.(\d+))?$/;

interface OldRecord {
  storage: Storage;
  key: string;
  slot: number;
  shared: Shared;
}

/** Version 1 opened the lowest slot that it could use, so that one counts as the latest. */
function oldRecords(link: string): OldRecord[] {
  const own = Object.keys(localStorage).flatMap((key) => {
    const [isMatch, slot = 0] = key.match(OWN) ?? [];
    return isMatch ? [{ storage: localStorage, key, slot: Number(slot), shared: null }] : [];
  });
  const linked = Object.keys(sessionStorage).flatMap((key) => {
    const [, ending, slot = 0] = key.match(LINKED) ?? [];
    // The key holds only the link's ending.
    const shared = { link: ending && link.endsWith(ending) ? link : null };
    return ending ? [{ storage: sessionStorage, key, slot: Number(slot), shared }] : [];
  });
  return [own, linked].flatMap((records: OldRecord[]) => records.sort((a, b) => a.slot - b.slot));
}

/** Null if it is damaged. */
function read({ storage, key }: OldRecord): Pick<Edit, "cover" | "look" | "texts"> | null {
  try {
    const fields = JSON.parse(storage.getItem(key) ?? "");
    if (fields.version !== 1) return null;
    const { pattern, ...look } = checkedScene(fields);
    const universe = Universe.parse(pattern);
    const cover = coverOf(universe);
    universe.free();
    return { cover, look, texts: { start: pattern, present: null } };
  } catch {
    return null;
  }
}

/** The same for the same cells, so that tabs that migrate a record together store it once. */
function writerOf(pattern: string): string {
  let hash = 0;
  for (const character of pattern) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) | 0;
  return `version 1, ${pattern.length}, ${hash}`;
}

export interface Migration {
  /** Records that stay as they are. */
  damaged: number;
  /** The boards that version 1 would have opened, without a link and with this one. */
  own?: Edit;
  linked?: Edit;
}

/** A record is removed once it is stored. If it cannot be, it stays, and can still be opened. */
export async function migrate(core: Core, link: string): Promise<Migration> {
  const [migration, now] = [{ damaged: 0 } as Migration, Date.now()];
  for (const [age, old] of oldRecords(link).entries()) {
    // A tab that opened at the same time may have got there first.
    if (old.storage.getItem(old.key) === null) continue;
    const content = read(old);
    if (!content) {
      migration.damaged++;
      continue;
    }
    const { shared, key, storage } = old;
    const [stamp, { language }] = [
      { writer: writerOf(content.texts.start), writes: 1 },
      core.state,
    ];
    const edit: Edit = {
      kind: "edit",
      id: key,
      copyId: newId(),
      base: null,
      stamp,
      edited: now - age,
      language,
      shared,
      ...content,
    };
    try {
      edit.id = (await storeEdit(edit))?.id ?? key;
      storage.removeItem(key);
    } catch {}
    if (!shared) migration.own ??= edit;
    else if (shared.link) migration.linked ??= edit;
  }
  return migration;
}
