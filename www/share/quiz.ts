// A teacher's quiz, as it is kept and as a link carries it. docs/formats.md describes both.

import { attributeOf, settingNames } from "../element/core/attributes.js";
import { MAX_CHALLENGES } from "../element/quiz/progress.js";
import { failure } from "../engine/errors.js";
import { packed, unpacked } from "../engine/packing.js";
import { type Annotations, checkedAnnotations, writeChildren } from "./annotations.js";
import { MAX_LENGTH } from "./link.js";

export const QUIZ_VERSION = 1;
export const MAX_TITLE = 120;
const MAX_UNPACKED = 32 << 20;

/** All that makes a `<game-of-life>` show a scene. */
export interface Tag {
  attributes: Record<string, string>;
  annotations: Annotations;
}

export interface Quiz {
  title: string;
  challenges: Tag[];
}

/** From a link or a file, which anyone may have written: only a board's own attributes are taken. */
export function checkedQuiz({ title, challenges }: Record<string, unknown>): Quiz {
  if (typeof title !== "string" || !Array.isArray(challenges))
    throw failure("bad-pattern", "bad-link");
  if (challenges.length > MAX_CHALLENGES)
    throw failure("too-large", "too-many-challenges", { limit: MAX_CHALLENGES });
  const names = settingNames()
    .map(attributeOf)
    .filter((name) => name !== "src" && name !== "sync");
  const checked = (found: unknown): Tag => {
    const { attributes, annotations } = Object(found);
    const known = Object.entries<string>(Object(attributes)).filter(
      ([name, value]) => names.includes(name) && typeof value === "string",
    );
    return {
      attributes: Object.fromEntries(known),
      annotations: checkedAnnotations(Object(annotations)),
    };
  };
  return { title: title.slice(0, MAX_TITLE), challenges: challenges.map(checked) };
}

export function boardFor({ attributes, annotations }: Tag): HTMLElementTagNameMap["game-of-life"] {
  const board = document.createElement("game-of-life");
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  writeChildren(board, annotations);
  return board;
}

export const isQuizLink = (fragment: string) => /^#q\d/.test(fragment);

/** The fragment with its `#`, or null if the quiz is too large for a link. */
export async function quizLink({ title, challenges }: Quiz): Promise<string | null> {
  const fragment = `#q${QUIZ_VERSION}.${await packed({ title, challenges })}`;
  return fragment.length <= MAX_LENGTH ? fragment : null;
}

export async function readQuizLink(fragment: string): Promise<Quiz> {
  const [, version, text = ""] = fragment.match(/^#q(\d+)\.([\w-]+)[.,;:!?)\]]*$/) ?? [];
  if (version && Number(version) !== QUIZ_VERSION)
    throw failure("unsupported-format", "newer-link");
  return checkedQuiz(await unpacked(text, MAX_UNPACKED).catch(() => ({})));
}
