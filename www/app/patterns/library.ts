// The pattern library as people read it. The engine holds the cells, from the same file.
import source from "../../../src/pattern/library.txt";
import type { Phrase } from "../../text/language.js";

export interface Entry {
  id: string;
  group: string;
  name: Phrase;
  about: Phrase;
  /** Who found it and when, and its rule if that is not Life. */
  credit: string;
}

export const LIBRARY: Entry[] = source
  .split(/\r?\n\r?\n/)
  .filter((paragraph) => !paragraph.startsWith("#"))
  .map((paragraph) => {
    const field = (key: string) => paragraph.match(new RegExp(`^${key}: (.*)`, "m"))?.[1] ?? "";
    const half = (key: string, index: number) => field(key).split(" | ")[index] ?? "";
    return {
      id: field("id"),
      group: field("group"),
      name: [half("en", 0), half("es", 0)],
      about: [half("en", 1), half("es", 1)],
      credit: [field("by"), field("rule")].filter(Boolean).join(" · "),
    };
  });

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether every word of a query is there, in either language, whatever its case and accents. */
export function matches({ id, name, about, credit }: Entry, group: Phrase, query: string): boolean {
  const text = folded([id, name, about, credit, group].join(" "));
  return folded(query)
    .split(/\s+/)
    .every((word) => text.includes(word));
}
