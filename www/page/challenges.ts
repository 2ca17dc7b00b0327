// The article's path of challenges. This device remembers which are solved.
import type { Language, Phrases } from "../text/language.js";
import { button } from "../ui/controls.js";
import { openSlot, type Slot } from "../ui/storage.js";
import { Ui } from "../ui/ui.js";

const PATH = {
  solved: ["solved", "resuelto"],
  next: ["Next challenge", "Siguiente reto"],
  progress: ["{solved} of {count} solved", "{solved} de {count} resueltos"],
  allSolved: ["All {count} solved. Well done!", "Has resuelto los {count}. ¡Enhorabuena!"],
} as const satisfies Phrases;

export function addChallenges(): void {
  const solved = new Set<string>();
  const uis: Ui[] = [];
  /** Takes in what is stored, which another tab may have added to. */
  const recall = (): Slot => {
    for (const ui of uis) ui.invalidate();
    return openSlot(
      () => localStorage,
      "vida:challenges",
      (record) => {
        if (!Array.isArray(record.solved)) throw new RangeError("solved");
        for (const name of record.solved) solved.add(String(name));
      },
    );
  };
  recall();
  addEventListener("storage", recall);

  for (const path of document.querySelectorAll(".path")) {
    const ui = new Ui(() => path.closest("article")?.lang as Language);
    uis.push(ui);
    const steps = [...path.querySelectorAll<HTMLDetailsElement>("details")];
    const isSolved = (step: HTMLElement) => solved.has(step.dataset.challenge ?? "");
    steps.forEach((step, at) => {
      step.addEventListener("life-solved", () => {
        solved.add(step.dataset.challenge ?? "");
        recall().write({ solved: [...solved] });
      });
      const hidden = () => !isSolved(step);
      step.querySelector("summary")?.append(ui.h("span", { class: "done", hidden }, PATH.solved));
      const next = steps[at + 1];
      const goOn = () => {
        step.open = false;
        next?.toggleAttribute("open", true);
        next?.querySelector("summary")?.focus();
      };
      if (next) step.append(button(ui, { hidden }, goOn, PATH.next));
    });
    const first = steps.find((step) => !isSolved(step));
    for (const step of steps) step.open = step === first;
    const count = () => steps.filter(isSolved).length;
    const sentence = () =>
      ui.say(count() < steps.length ? PATH.progress : PATH.allSolved, {
        solved: count(),
        count: steps.length,
      });
    path.prepend(
      ui.h("label", {}, ui.h("progress", { max: steps.length, value: count }), sentence),
    );
  }
}
