// A pupil's answers as one line. docs/formats.md describes it.

import { packed, toBase64Url } from "../../engine/packing.js";

export const [HAND_IN_VERSION, MAX_NAME] = [1, 80];

/** Chat takes "_" for italics, and mail breaks lines at "-". So "Z" escapes them, and itself. */
export const ESCAPED = "Z-_";

const inLetters = (text: string) => text.replace(/[Z_-]/g, (mark) => `Z${ESCAPED.indexOf(mark)}`);

/** The name goes first and apart, so that one which is cut off still says whose it is. */
export async function handIn(
  name: string,
  attempts: [key: string, cells: number[]][],
): Promise<string> {
  const [who, what] = [toBase64Url(new TextEncoder().encode(name)), await packed({ attempts })].map(
    inLetters,
  );
  return `VIDA${HAND_IN_VERSION}.${who}.${what?.length}.${what}`;
}
