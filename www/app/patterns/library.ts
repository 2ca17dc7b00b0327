// The pattern library as people read it. The engine holds the cells, from the same file.
import { patterns } from "../../../src/format/library.toml";
import type { Phrase } from "../../text/language.js";
import { wordsOf } from "../common/matching.js";
import { GROUPS } from "./words.js";

export interface Entry {
  id: string;
  alias: string;
  group: keyof typeof GROUPS;
  name: Phrase;
  about: Phrase;
  /** Who found it and when, and its rule if that is not Life. */
  credit: string;
  /** As people write it: "p30". */
  period: string;
}

export const LIBRARY: Entry[] = patterns.map(
  ({ id, alias = "", group, name, about, ...facts }) => ({
    ...{ id, alias, name, about, group: group as Entry["group"] },
    period: (facts.period ?? facts.grows ?? "").replace(/^(\d+).*/, "p$1"),
    credit: [facts.by, facts.rule].filter(Boolean).join(" · "),
  }),
);

/** A word, and what it may be the plural of in either language. */
function singulars(word: string): string[] {
  const stems = [
    word.replace(/s$/, ""),
    word.replace(/es$/, ""),
    word.replace(/ces$/, "z"),
    word.replace(/ves$/, "f"),
  ];
  return [word, ...stems.filter((stem) => stem.length > 2)];
}

/** The lower the better: its very name, the words of it, and then all else. */
function rankOf(entry: Entry, group: Phrase, typed: string[]): number {
  const names = [entry.id, entry.alias, ...entry.name].map(wordsOf);
  const wholes = singulars(typed.join(""));
  const begins = (known: string[]) =>
    typed.every((word) =>
      singulars(word).some((stem) => known.some((other) => other.startsWith(stem))),
    );
  return [
    names.some((name) => wholes.includes(name.join(""))),
    begins(names.flat()),
    names.some((name) =>
      name.some((_, at) => wholes.some((whole) => name.slice(at).join("").startsWith(whole))),
    ),
    begins([...names.flat(), ...wordsOf(group.join(" "))]),
    begins([
      ...names.flat(),
      ...wordsOf([entry.about, entry.credit, entry.period, group].join(" ")),
    ]),
  ].indexOf(true);
}

/** The best come first. Case, accents, plurals and spaces do not matter. */
export function search(query: string): Entry[] {
  const typed = wordsOf(query);
  return LIBRARY.map((entry) => ({ entry, rank: rankOf(entry, GROUPS[entry.group], typed) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
