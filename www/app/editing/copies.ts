// Knows the cells that were last copied in Vida, in any tab, when they come back as text.
import { openSlot } from "../../ui/storage.js";

const ENDS = 200;

/** Enough of a text to know it again. A clipboard may change its line ends. */
function fingerprint(text: string): string {
  const plain = text.replaceAll("\r", "").trim();
  return `${plain.length} ${plain.slice(0, ENDS)} ${plain.slice(-ENDS)}`;
}

export class Copies {
  #own = "";

  remember(text: string): void {
    this.#own = fingerprint(text);
    openSlot(
      () => localStorage,
      "vida:copied",
      () => {},
    ).write({ fingerprint: this.#own });
  }

  has(text: string): boolean {
    const known: unknown[] = [this.#own];
    openSlot(
      () => localStorage,
      "vida:copied",
      (record) => known.push(record.fingerprint),
    );
    return known.includes(fingerprint(text));
  }
}
