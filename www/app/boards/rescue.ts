// A page that is closing cannot wait for IndexedDB. So a change that is still on its way is also
// left in localStorage, which is written at once, and the next page to open stores it.
import { type Change, storeEdit, storeViewing } from "./database.js";
import { VERSION } from "./record.js";

const PREFIX = "vida:unstored:";

/** Says whether it could. */
export function leaveBehind(writer: string, change: Change): boolean {
  try {
    localStorage.setItem(PREFIX + writer, JSON.stringify({ version: VERSION, ...change }));
    return true;
  } catch {
    return false;
  }
}

export function takeBack(writer: string): void {
  localStorage.removeItem(PREFIX + writer);
}

/** What cannot be stored stays for a later try. */
export async function storeLeftBehind(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
    const text = localStorage.getItem(key);
    try {
      const change: Change & { version: number } = JSON.parse(text ?? "");
      if (change.version !== VERSION) continue;
      await (change.kind === "edit" ? storeEdit(change) : storeViewing(change));
      // Its tab may be alive, and may have left a later change.
      if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    } catch {}
  }
}
