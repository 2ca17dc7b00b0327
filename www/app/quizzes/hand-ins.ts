// Finds hand-ins amid the text of e-mails and chats.

import { ESCAPED, HAND_IN_VERSION, MAX_NAME } from "../../element/quiz/hand-in.js";
import { isCells, MAX_CHALLENGES } from "../../element/quiz/progress.js";
import { failure } from "../../engine/errors.js";
import { fromBase64Url, unpacked } from "../../engine/packing.js";

const MAX_HAND_INS = 1000;
const MAX_UNPACKED = 1 << 20;
const START = /VIDA(\d{1,3})\.([A-Za-z\d]{0,700})(?:\.(\d{1,7})\.)?/g;

export interface HandIn {
  name: string;
  /** By the key of each challenge. A damaged one has none. */
  attempts: Map<string, number[]> | null;
  isNewer: boolean;
}

/** Mail wraps long lines, quotes them, and may end them with "=". */
const joined = (text: string) => text.replace(/[\s>=\u00ad\u200b]+/g, "");
const unescaped = (text: string) => text.replace(/Z(\d)/g, (_, digit) => ESCAPED[digit] ?? "");

export function hasHandIn(text: string): boolean {
  return text.includes("VIDA") && /VIDA\d{1,3}\.[A-Za-z\d]*\.\d+\./.test(joined(text));
}

function nameIn(text: string): string {
  try {
    return new TextDecoder()
      .decode(fromBase64Url(unescaped(text)))
      .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
      .trim()
      .slice(0, MAX_NAME);
  } catch {
    return "";
  }
}

async function attemptsIn(text: string): Promise<HandIn["attempts"]> {
  const { attempts } = await unpacked(unescaped(text), MAX_UNPACKED).catch(() => ({
    attempts: null,
  }));
  const isSound =
    Array.isArray(attempts) &&
    attempts.length <= MAX_CHALLENGES &&
    attempts.every((it) => Array.isArray(it) && isCells(it[1]));
  return isSound ? new Map(attempts) : null;
}

export async function handInsIn(texts: string[]): Promise<HandIn[]> {
  // One that is cut off must not swallow the start of the next.
  const pieces = texts.flatMap((text) => joined(text).split(/(?=VIDA\d{1,3}\.)/));
  const found = pieces.flatMap((piece) => [...piece.matchAll(START)].slice(0, 1));
  if (found.length > MAX_HAND_INS)
    throw failure("too-large", "too-many-hand-ins", { limit: MAX_HAND_INS });
  const handIns: HandIn[] = [];
  for (const { 0: head, 1: version, 2: name = "", 3: length, input } of found) {
    const isNewer = Number(version) > HAND_IN_VERSION;
    const attempts =
      isNewer || !length
        ? null
        : await attemptsIn(input.slice(head.length, head.length + Number(length)));
    handIns.push({ name: length ? nameIn(name) : "", attempts, isNewer });
  }
  return handIns;
}
