// The teacher's quizzes, each under a key of its own in localStorage.

import { failure } from "../../engine/errors.js";
import { checkedQuiz, QUIZ_VERSION, type Quiz } from "../../share/quiz.js";

const PREFIX = "vida:quiz:";

export interface KeptQuiz extends Quiz {
  id: string;
  /** In milliseconds since 1970. */
  edited: number;
}

/** Null for a record that cannot be read, which stays as it is. */
function read(key: string): KeptQuiz | null {
  try {
    const record = JSON.parse(localStorage.getItem(key) ?? "");
    return record.version === QUIZ_VERSION
      ? { ...checkedQuiz(record), id: key.slice(PREFIX.length), edited: Number(record.edited) || 0 }
      : null;
  } catch {
    return null;
  }
}

export class QuizStore {
  /** Each is told of every change, from any tab. */
  readonly listeners = new Set<() => void>();
  #all: KeptQuiz[] | undefined;

  constructor() {
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && this.#changed());
  }

  /** The latest first. It is another list after each change. */
  get all(): KeptQuiz[] {
    try {
      this.#all ??= Object.keys(localStorage)
        .flatMap((key) => (key.startsWith(PREFIX) && read(key)) || [])
        .sort((one, other) => other.edited - one.edited);
    } catch {
      this.#all = [];
    }
    return this.#all;
  }

  find(id: string | null): KeptQuiz | undefined {
    return this.all.find((quiz) => quiz.id === id);
  }

  #changed(): void {
    this.#all = undefined;
    for (const hear of this.listeners) hear();
  }

  /** Gives its id. It throws, and changes nothing, if the quiz cannot be kept. */
  save(quiz: Quiz, id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6)): string {
    const record = JSON.stringify({
      version: QUIZ_VERSION,
      ...checkedQuiz({ ...quiz }),
      edited: Date.now(),
    });
    try {
      localStorage.setItem(PREFIX + id, record);
    } catch {
      throw failure("out-of-memory", "quiz-unstored");
    }
    this.#changed();
    return id;
  }

  /** From what is stored now, which another tab may have changed. */
  change(id: string, change: (quiz: Quiz) => Partial<Quiz>): void {
    const quiz = read(PREFIX + id);
    if (quiz) this.save({ ...quiz, ...change(quiz) }, id);
  }

  /** Unless it is here already. */
  add(quiz: Quiz): string {
    const spelled = ({ title, challenges }: Quiz) => JSON.stringify([title, challenges]);
    return this.all.find((own) => spelled(own) === spelled(quiz))?.id ?? this.save(quiz);
  }

  remove(id: string): void {
    localStorage.removeItem(PREFIX + id);
    this.#changed();
  }
}

export const quizStore = new QuizStore();
