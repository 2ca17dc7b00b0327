// Work that a panel has asked for, with its progress, its Cancel and its error in that panel.

import { TEXT } from "../../element/core/words.js";
import { isVidaError, type VidaError } from "../../engine/errors.js";
import { explainError } from "../../text/errors.js";
import type { Phrase } from "../../text/language.js";
import { button } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";

interface Work<Answer> {
  /** Undefined if it was cancelled. */
  answer: Promise<Answer | undefined>;
  cancel(): void;
}

export class PanelTask {
  work: Work<unknown> | null = null;
  done: number | null = null;
  problem: VidaError | null = null;

  constructor(private readonly ui: Ui) {
    ui.observe(this);
  }

  reset(): void {
    this.work?.cancel();
    this.work = this.done = this.problem = null;
  }

  /** It takes the place of any that is under way. */
  async run<Answer>(
    start: (progress: (done: number) => void) => Work<Answer>,
    take?: (answer: Answer) => void,
  ): Promise<void> {
    this.reset();
    let work: Work<Answer> | null = null;
    try {
      work = start((done) => Object.assign(this, { done }));
      this.work = work;
      const answer = await work.answer;
      if (answer !== undefined && this.work === work) take?.(answer);
    } catch (error) {
      if (!isVidaError(error)) throw error;
      if (this.work === work) this.problem = error;
    } finally {
      if (this.work === work) this.work = null;
    }
  }

  view(cancel: Phrase = TEXT.cancel): HTMLElement {
    const { ui } = this;
    const problem = () => this.problem && explainError(ui.language(), this.problem);
    return ui.h(
      "div",
      {},
      ui.h(
        "div",
        { class: "row task", hidden: () => !this.work },
        ui.h("progress", { value: () => this.done, "aria-label": TEXT.progress }),
        button(ui, {}, () => this.reset(), cancel),
      ),
      ui.h("p", { class: "problem", "aria-live": "polite" }, problem),
    );
  }
}
