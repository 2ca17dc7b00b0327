// A reader's attempt at the author's goal: how many cells it uses, and how its last check went.

import type { Goal, Verdict } from "../../engine/game.js";
import type { Rect } from "../../engine/types.js";
import type { Loader } from "../core/loader.js";
import type { Playback } from "../core/playback.js";
import type { State } from "../core/state.js";
import { tellFate } from "../why/words.js";
import { type Allowance, allowanceOf, allows, goalOf } from "./goal.js";
import { tellAllowance, tellVerdict } from "./sentences.js";
import { CHALLENGE } from "./words.js";

export interface Feedback {
  isSolved: boolean;
  text(): string;
  /** A cell that goes wrong after that generation. */
  culprit: Rect | null;
  generation: number;
}

export class Challenge {
  used = 0;
  /** Whether the author's board is empty. */
  isBlank = false;
  isChecking = false;
  feedback: Feedback | null = null;
  /** Whether a check has missed, with none met since. */
  hasMissed = false;
  /** Each is told the cells of every attempt, as x, y and state; and again when a check finds that it is right. */
  readonly listeners = new Set<(cells: number[], isSolved: boolean) => void>();
  /** Fulfilled once they have heard of the latest. */
  counted: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly state: State,
    private readonly playback: Playback,
    private readonly loader: Loader,
  ) {
    const { ui } = state;
    ui.observe(this);
    ui.watch(
      () => state.status?.scene,
      () => {
        this.hasMissed = false;
      },
    );
    // Marks belong to the board that they were made over.
    ui.watch(
      () => this.isPredicting && state.status?.edition,
      () => state.look({ predict: this.isPredicting }),
    );
    ui.watch(
      () => this.#attempt,
      (attempt) => {
        if (this.feedback) state.viewChanged();
        this.feedback = null;
        // Its task must not run in the middle of an update.
        if (attempt)
          this.counted = Promise.resolve()
            .then(() => this.#count())
            .catch((error) => state.fail(error));
      },
    );
  }

  get goal(): Goal | null {
    return goalOf(this.state.settings.goal);
  }

  /** Whether the pen marks a prediction, and leaves the board alone. */
  get isPredicting(): boolean {
    return this.state.settings.goal === "predict";
  }

  get allowance(): Allowance | null {
    return allowanceOf(this.state.settings.goalCells);
  }

  /** Changes with all that a verdict depends on. */
  get #attempt(): string {
    const { goal, goalCells, startAt } = this.state.settings;
    const status = goal && this.state.status;
    return status ? [goal, goalCells, startAt, status.edition, status.drawing].join() : "";
  }

  async #ask(goal: Goal | null) {
    const { game, settings } = this.state;
    const attempt = this.#attempt;
    const inquiry = { check: { goal, startAt: settings.startAt ?? 0 } };
    const answer = await game.ask(inquiry, "checked").answer;
    return { answer, isCurrent: attempt === this.#attempt };
  }

  async #count(): Promise<void> {
    const { isTouched, runStart } = this.state.game.status;
    const { generation, population } = this.state.summary;
    if (!isTouched && generation === runStart) this.isBlank = !population;
    const { answer, isCurrent } = await this.#ask(null);
    if (answer && isCurrent) this.#note(answer.used, false);
  }

  #note(cells: number[], isSolved: boolean): void {
    this.used = cells.length / 3;
    for (const hear of this.listeners) hear(cells, isSolved);
  }

  async check(): Promise<boolean> {
    const { state, playback } = this;
    await this.loader.ready();
    state.ui.flush();
    const { goal } = this;
    if (!goal || !state.loaded) return false;
    if (this.loader.fault) {
      state.fail(this.loader.fault);
      return false;
    }
    [this.isChecking, this.feedback] = [true, null];
    const { answer, isCurrent } = await this.#ask(goal).finally(() => {
      this.isChecking = false;
    });
    if (!answer?.verdict || !isCurrent) return false;
    const { generation, verdict } = answer;
    const used = answer.used.length / 3;
    const { least = 0, most = Infinity } = this.allowance ?? {};
    const isAllowed = allows(this.allowance, used);
    const isSolved = verdict.isMet && isAllowed;
    // The reader tries again from their own attempt, and a culprit's neighbours are counted there.
    if (!isSolved) await playback.goTo(generation);
    if (verdict.culprit) state.look({ bringIn: verdict.culprit });
    const findings = this.#findings(goal, verdict);
    const text = () => {
      const allowed = tellAllowance(state.ui, { least, most });
      return `${findings()} ${isAllowed ? "" : state.ui.say(CHALLENGE.miscounted, { used, allowed })}`;
    };
    this.#note(answer.used, isSolved);
    this.hasMissed = !isSolved;
    this.feedback = { isSolved, text, culprit: verdict.culprit, generation };
    state.drawNow();
    state.ui.flush();
    if (isSolved) state.emit("life-solved");
    return isSolved;
  }

  #findings(goal: Goal, verdict: Verdict): () => string {
    const { game, ui } = this.state;
    const why = verdict.culprit && game.why(verdict.culprit.x, verdict.culprit.y);
    return () =>
      [
        tellVerdict(ui, goal, verdict),
        why && ui.say(CHALLENGE.framed),
        why && tellFate(ui, game.ruleInfo, why),
      ]
        .filter(Boolean)
        .join(" ");
  }
}
