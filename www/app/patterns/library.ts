// The pattern library as people read it. The engine holds the cells, from the same file.
import source from "../../../src/format/library.txt";
import type { Phrase } from "../../text/language.js";
import { wordsOf } from "../words.js";

export interface Entry {
  id: string;
  alias: string;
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
      alias: field("alias"),
      group: field("group"),
      name: [half("en", 0), half("es", 0)],
      about: [half("en", 1), half("es", 1)],
      credit: [field("by"), field("rule")].filter(Boolean).join(" · "),
    };
  });

/** Whether every word of a query begins one of the entry's, in either language. */
export function matches(entry: Entry, group: Phrase, query: string): boolean {
  const { id, alias, name, about, credit } = entry;
  const known = wordsOf([id, alias, name, about, credit, group].join(" "));
  return wordsOf(query).every((word) => known.some((other) => other.startsWith(word)));
}
