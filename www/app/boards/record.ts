// What is stored of a board. docs/formats.md describes it.
import type { Viewpoint } from "../../engine/game.js";
import type { Scene } from "../../share/scene.js";
import type { Phrase } from "../../text/language.js";

export const VERSION = 2;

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
export interface Texts<Text = string> {
  start: Text;
  present: Text | null;
}

/** A long text is a blob, which is stored without a pause. */
export type StoredText = string | Blob;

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
