// What some hand-ins come to, against the teacher's own copy of a quiz.

import { keysOf } from "../../element/quiz/progress.js";
import type { Quiz } from "../../share/quiz.js";
import type { HandIn } from "./hand-ins.js";
import { elementOf, Judge } from "./judge.js";

export interface Mark {
  cells: number[];
  isRight: boolean;
}

export interface Pupil {
  name: string;
  /** Null for a challenge that their copy of the quiz did not have. */
  marks: (Mark | null)[];
}

export interface Remark {
  kind: "cutOff" | "newer" | "otherQuiz" | "otherVersion" | "repeated" | "twice";
  name: string;
  /** The hand-in's place among them, from 1. */
  number: number;
}

export interface Marking {
  pupils: Pupil[];
  remarks: Remark[];
}

const keysIn = ({ challenges }: Quiz) => keysOf(challenges.map(elementOf));
const plain = (name: string) =>
  name
    .normalize("NFD")
    .replace(/\p{M}|\s/gu, "")
    .toLowerCase();

/** How well they suit a quiz: the higher, the better, and 0 if not at all. */
export function likeness(quiz: Quiz, handIns: HandIn[]): number {
  const keys = keysIn(quiz);
  return handIns.reduce(
    (sum, { attempts }) =>
      sum +
      keys.filter((key) => attempts?.has(key)).length /
        Math.max(keys.length, attempts?.size ?? 0, 1),
    0,
  );
}

/** `progress` hears the share that is done, and says whether to go on. */
export async function mark(
  quiz: Quiz,
  handIns: HandIn[],
  progress: (done: number) => Promise<boolean>,
): Promise<Marking | undefined> {
  const [keys, judges] = [keysIn(quiz), quiz.challenges.map((tag) => new Judge(tag))];
  const [marking, answersOf] = [
    { pupils: [], remarks: [] } as Marking,
    new Map<string, Set<string>>(),
  ];
  for (const [at, { name, attempts, isNewer }] of handIns.entries()) {
    if (!(await progress(at / handIns.length))) return undefined;
    const remark = (kind: Remark["kind"]) => marking.remarks.push({ kind, name, number: at + 1 });
    const shared = keys.filter((key) => attempts?.has(key)).length;
    if (!attempts || !shared) {
      remark(attempts ? "otherQuiz" : isNewer ? "newer" : "cutOff");
      continue;
    }
    const [earlier, spelled] = [answersOf.get(plain(name)), JSON.stringify([name, ...attempts])];
    if (earlier) remark(earlier.has(spelled) ? "twice" : "repeated");
    if (earlier?.has(spelled)) continue;
    answersOf.set(plain(name), (earlier ?? new Set<string>()).add(spelled));
    if (shared < Math.max(keys.length, attempts.size)) remark("otherVersion");
    const marks: Pupil["marks"] = [];
    for (const [index, judge] of judges.entries()) {
      const cells = attempts.get(keys[index] ?? "");
      marks.push(cells ? { cells, isRight: await judge.accepts(cells) } : null);
    }
    marking.pupils.push({ name, marks });
  }
  marking.pupils.sort((one, other) => one.name.localeCompare(other.name));
  return marking;
}
