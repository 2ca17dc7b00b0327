// What this tab shows, in sessionStorage.
import type { Place } from "./place.js";
import { VERSION } from "./record.js";

const KEY = "vida:tab";

export interface Tab extends Place {
  /** The link in the address, if any. */
  link: string;
  /** The visitor's own board, to go back to from a shared one. */
  own?: Place;
}

export function readTab(): Tab | null {
  try {
    const { version, ownId, ...tab } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return version === VERSION && Array.isArray(tab.ids)
      ? { own: ownId && { ids: [ownId] }, ...tab }
      : null;
  } catch {
    return null;
  }
}

export function writeTab(tab: Tab): void {
  const write = (fields: Partial<Tab>) => {
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...tab, ...fields }));
      return true;
    } catch {
      return false;
    }
  };
  // If even that fails, a reload opens the board last edited.
  if (!write({})) write({ own: undefined, draft: undefined, isLost: Boolean(tab.draft) });
}
