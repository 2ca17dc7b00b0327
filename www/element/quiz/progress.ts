// What this device remembers of a quiz. docs/formats.md describes the record.

import { openSlot } from "../../ui/storage.js";

export const MAX_CHALLENGES = 50;
/** All that decides whether an answer is right. Words do not, so a translation is the same challenge. */
const DECIDING = [
  "pattern",
  "src",
  "density",
  "seed",
  "toggle",
  "columns",
  "rows",
  "edges",
  "rule",
  "start-at",
  "goal",
  "goal-cells",
];

export interface Attempt {
  /** Those that the pupil has changed or marked, each as x, y and state. */
  cells: number[];
  solved: boolean;
}

interface Saved {
  name: string;
  attempts: Record<string, Attempt>;
}

/** FNV-1a, in 32 bits. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, "0");
}

/** A name for each challenge, which outlasts a change in their order. */
export function keysOf(boards: Pick<Element, "getAttribute">[]): string[] {
  const keys = boards.map((board) =>
    digest(JSON.stringify(DECIDING.map((name) => board.getAttribute(name)?.trim() ?? null))),
  );
  return keys.map(
    (key, at) => key + (keys.slice(0, at).filter((other) => other === key).length || ""),
  );
}

export function isCells(value: unknown): value is number[] {
  return Array.isArray(value) && value.length % 3 === 0 && value.every(Number.isSafeInteger);
}

const known = new Map<string, Progress>();

export class Progress {
  /** Each is told of every change, from any tab. */
  readonly listeners = new Set<() => void>();
  /** Whether the last change could not be stored. */
  isUnstored = false;
  /** Grows with each change. */
  revision = 0;
  #saved: Saved | undefined;

  private constructor(private readonly slot: string) {
    this.#recall();
    addEventListener("storage", ({ key }) => {
      if (!key?.startsWith(slot)) return;
      this.#recall();
      this.#tell();
    });
  }

  /** Quizzes of the same challenges share it. */
  static of(keys: string[]): Progress {
    const slot = `vida:answers:${digest([...keys].sort().join())}`;
    if (!known.has(slot)) known.set(slot, new Progress(slot));
    return known.get(slot) as Progress;
  }

  get isBegun(): boolean {
    return this.#saved !== undefined;
  }

  get name(): string {
    return this.#saved?.name ?? "";
  }

  attempt(key: string): Attempt {
    return this.#saved?.attempts[key] ?? { cells: [], solved: false };
  }

  #recall() {
    return openSlot(
      () => localStorage,
      this.slot,
      ({ name, attempts }) => {
        const isSound = Object.values(Object(attempts)).every((it) => isCells(Object(it).cells));
        if (typeof name !== "string" || !isSound) throw new RangeError("attempts");
        if (!this.isUnstored) this.#saved = { name, attempts: Object(attempts) };
      },
    );
  }

  #tell(): void {
    this.revision++;
    for (const hear of this.listeners) hear();
  }

  /** It is read first, since another tab may have added to it. */
  #change(change: (saved: Saved) => Partial<Saved>): void {
    const slot = this.#recall();
    const saved = this.#saved ?? { name: "", attempts: {} };
    this.#saved = { ...saved, ...change(saved) };
    this.isUnstored = !slot.write(this.#saved);
    this.#tell();
  }

  /** A solution stays, whatever is tried after it. */
  note(key: string, attempt: Attempt): void {
    const before = this.attempt(key);
    if ((before.solved && !attempt.solved) || JSON.stringify(before) === JSON.stringify(attempt))
      return;
    this.#change(({ attempts }) => ({ attempts: { ...attempts, [key]: attempt } }));
  }

  rename(name: string): void {
    this.#change(() => ({ name }));
  }

  clear(): void {
    this.#change(() => ({ name: "", attempts: {} }));
  }
}
