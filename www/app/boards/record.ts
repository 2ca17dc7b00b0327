// What is stored of a board. docs/formats.md describes it.
import type { Parts } from "../../element/parts.js";
import type { Viewpoint } from "../../engine/game.js";
import type { Universe } from "../../engine/universe.js";
import type { Scene } from "../../share/scene.js";
import type { Phrase } from "../../text/language.js";

export const VERSION = 2;
const THUMBNAIL_CELLS = 60 * 40;

/** How a board is seen and played. */
export interface Look extends Omit<Scene, "pattern"> {
  viewpoint?: Viewpoint;
}

/** Names one edit: who wrote it, and how many they had written. */
export interface Stamp {
  writer: string;
  writes: number;
}

/** How My boards shows it. */
export interface Cover {
  /** The pattern's own name. */
  title: Phrase | null;
  /** Rows of "o" and ".". */
  thumbnail: string[];
}

/** Set if it came from a link. One from version 1 may not know which. */
export type Shared = { link: string | null } | null;

export interface BoardRecord extends Cover {
  version: typeof VERSION;
  id: string;
  /** The one that its owner gave it. */
  name: string | null;
  /** In milliseconds since 1970. */
  edited: number;
  deleted: number | null;
  shared: Shared;
  stamp: Stamp;
  look: Look;
}

/** Pattern text: the run's start, and where it has got to if that is later. */
export interface Texts {
  start: string;
  present: string | null;
}

export function isBoardRecord(value: unknown): value is BoardRecord {
  const { version, name, title, edited, thumbnail, stamp, look }: Partial<BoardRecord> =
    Object(value);
  const isText = (text: unknown) => typeof text === "string";
  const areTexts = (list: unknown) => Array.isArray(list) && list.every(isText);
  return (
    version === VERSION &&
    (name === null || isText(name)) &&
    (title === null || areTexts(title)) &&
    typeof edited === "number" &&
    Math.abs(edited) < 1e15 &&
    areTexts(thumbnail) &&
    Boolean(stamp && look)
  );
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";
}

export function coverOf({ engine }: Parts, universe: Universe): Cover {
  const { name, spanishName } = engine.aboutOf(universe);
  const title: Cover["title"] = name ? [name, spanishName ?? name] : null;
  try {
    return { title, thumbnail: rowsOf(engine.miniatureOf(universe, THUMBNAIL_CELLS)) };
  } catch {
    // With no memory for a picture, the board is still worth keeping.
    return { title, thumbnail: [] };
  }
}

function rowsOf({ shades, columns }: { shades: Uint8Array; columns: number }): string[] {
  // From afar a soup is all half shades, so its denser half is what shows.
  const median = shades.slice().sort()[shades.length >> 1] ?? 0;
  const marks = Array.from(shades, (shade) => (shade > median || shade === 255 ? "o" : ".")).join(
    "",
  );
  return Array.from({ length: shades.length / columns }, (_, row) =>
    marks.slice(row * columns, (row + 1) * columns),
  );
}
