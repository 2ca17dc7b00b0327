// The article's path of challenges. This device remembers which are solved.
import type { Language } from "../../text/language.js";
import { TEACHING } from "../../text/teaching.js";
import { button } from "../../ui/controls.js";
import { Ui } from "../../ui/ui.js";
import { openSlot, type Slot } from "../storage.js";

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
      step
        .querySelector("summary")
        ?.append(ui.h("span", { class: "done", hidden }, TEACHING.solved));
      const next = steps[at + 1];
      const goOn = () => {
        step.open = false;
        next?.toggleAttribute("open", true);
        next?.querySelector("summary")?.focus();
      };
      if (next) step.append(button(ui, { hidden }, goOn, TEACHING.next));
    });
    const count = () => steps.filter(isSolved).length;
    const sentence = () =>
      ui.say(count() < steps.length ? TEACHING.progress : TEACHING.allSolved, {
        solved: count(),
        count: steps.length,
      });
    path.prepend(
      ui.h("label", {}, ui.h("progress", { max: steps.length, value: count }), sentence),
    );
  }
}
