// The curves of a chart: as far as each board has run, or worked out ahead.

import { isVidaError } from "../../engine/errors.js";
import { explainError } from "../../text/errors.js";
import type { Ui } from "../../ui/ui.js";
import type { Core } from "../core/feature.js";
import { type Curve, curveOf } from "../timeline/plot.js";

interface Work {
  /** The board's count of edits, when it began. */
  edits: number;
  curve?: Curve;
  cancel(): void;
}

export class Curves {
  problem = "";
  readonly #work = new Map<Core, Work>();

  constructor(
    private readonly ui: Ui,
    readonly boards: Core[],
    readonly to: number | null,
  ) {}

  get all(): Curve[] {
    return this.boards.map((board) => {
      const { edits } = board.state.game.status;
      const known = this.#work.get(board);
      const work = known?.edits === edits ? known : this.#begin(board, edits);
      return work.curve ?? curveOf(board);
    });
  }

  #begin(board: Core, edits: number): Work {
    const { game } = board.state;
    const { to } = this;
    this.#work.get(board)?.cancel();
    this.problem = "";
    if (to === null) {
      // It counts the generations that a jump has passed over.
      const work = { edits, cancel: game.start("chart").cancel };
      this.#work.set(board, work);
      return work;
    }
    const start = game.status.runStart;
    const work: Work = {
      edits,
      curve: { samples: [], start, end: Math.max(start, to), knowsPeak: true },
      cancel: () => {},
    };
    const workOut = async () => {
      // A stroke makes many edits in a row.
      if (this.#work.get(board) !== work) return;
      const { answer, cancel } = game.ask({ populations: to }, "populations");
      work.cancel = cancel;
      const { samples = [] } = (await answer) ?? {};
      work.curve = {
        samples,
        start,
        end: Math.max(start, to),
        knowsPeak: samples.length > to - start,
      };
    };
    this.#work.set(board, work);
    // Its task must not run in the middle of an update.
    Promise.resolve()
      .then(workOut)
      .catch((error) => {
        this.problem = isVidaError(error) ? explainError(this.ui.language(), error) : String(error);
      })
      .then(() => this.ui.invalidate());
    return work;
  }

  stop(): void {
    for (const work of this.#work.values()) work.cancel();
    this.#work.clear();
  }
}
