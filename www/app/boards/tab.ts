// What this tab shows, so that a reload comes back to it even if it was only looked at.
import type { Keeper } from "./keeper.js";
import { type Look, type Shared, type Texts, VERSION } from "./record.js";

const KEY = "vida:tab";

export interface Tab {
  /** The link in the address, if any. */
  link: string;
  /** A kept board, after the copy that an edit on its way may have made of it. */
  ids: string[];
  /** The visitor's own board, to go back to from a shared one. */
  ownId: string | null;
  /** Or else a board that is not kept. */
  draft?: { texts: Texts; look: Look; shared: Shared; isOwn: boolean; hasEdits: boolean };
}

export function readTab(): Tab | null {
  try {
    const { version, ...tab } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return version === VERSION && Array.isArray(tab.ids) ? tab : null;
  } catch {
    return null;
  }
}

export function writeTab(
  { current }: Keeper,
  link: string,
  ownId: string | null,
  wantsDraft: boolean,
): void {
  if (!current) return;
  const { isKept, copyId, id, look, shared, isOwn, hasEdits } = current;
  const texts = isKept || !wantsDraft ? null : current.texts;
  const tab: Tab = { link, ids: [copyId, id], ownId };
  if (texts) tab.draft = { texts, look, shared, isOwn, hasEdits };
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...tab }));
  } catch {
    // A reload then opens the board last edited.
  }
}
