// Carries the article's solved challenges from their first stored form into its quiz.

import { keysOf, Progress } from "../element/quiz/progress.js";
import { openSlot } from "../ui/storage.js";

export function migrateProgress(): void {
  const boards = [...document.querySelectorAll<HTMLElement>("article[lang=en] [data-challenge]")];
  const keys = keysOf(boards);
  const progress = Progress.of(keys);
  if (progress.isBegun) return;
  openSlot(
    () => localStorage,
    "vida:challenges",
    ({ solved }) => {
      if (!Array.isArray(solved)) throw new RangeError("solved");
      keys.forEach((key, at) => {
        if (solved.includes(boards[at]?.dataset.challenge))
          progress.note(key, { cells: [], solved: true });
      });
    },
  );
}
