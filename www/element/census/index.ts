// Shows the engine's census of the board, which is kept up to date while someone wants it.

import type { CensusRow } from "../../engine/game.js";
import type { Output, Task } from "../../engine/tasks.js";
import { flag } from "../core/attributes.js";
import type { Feature } from "../core/feature.js";
import { paint } from "../core/painter.js";
import type { Stage } from "../core/stage.js";
import type { State } from "../core/state.js";
import { censusList } from "./list.js";
import styles from "./styles.css";
import { CENSUS, titleOf } from "./words.js";

const DESCRIBED = 12;

export class Census {
  /** Null before the first is done, or if there are too many cells. */
  rows: CensusRow[] | null = null;
  /** The code of the species that is highlighted. */
  chosen: string | null = null;
  /** Those who may want it. */
  readonly readers: (() => boolean)[] = [];
  #counted = -1;
  #task: Task | undefined;
  /** The revision at which the view is to go to the chosen species. */
  #sought = -1;

  constructor(
    private readonly state: State,
    stage: Stage,
  ) {
    state.ui.observe(this);
    state.ui.watch(
      () => this.#wanted,
      (wanted) => {
        this.#task?.cancel();
        this.#task = wanted
          ? state.game.start("count", { output: (it) => this.#take(it) })
          : undefined;
      },
    );
    state.describers.push(() =>
      this.rows && state.ruleInfo?.hasCensus && (this.#wanted || this.isCurrent)
        ? this.#description(this.rows)
        : "",
    );
    const isHighlighting = () =>
      this.#wanted && (this.rows?.some(({ species }) => species.code === this.chosen) ?? false);
    state.hidesTrails.push(isHighlighting);
    stage.layer("highlight", isHighlighting, (context, { color: alive, borderLeftColor: dead }) =>
      paint(
        context,
        state.game.frame({ species: this.chosen ?? "" }),
        { alive, dead, grid: "" },
        false,
      ),
    );
  }

  get #wanted(): boolean {
    const { ruleInfo, onScreen } = this.state;
    return Boolean(ruleInfo?.hasCensus) && onScreen && this.readers.some((wants) => wants());
  }

  get isCurrent(): boolean {
    return this.#counted === this.state.status?.revision;
  }

  /** Chooses a species, and looks at it once the present cells have been counted. */
  show(code: string): void {
    this.chosen = code;
    if (this.isCurrent) this.state.look({ showSpecies: code });
    else this.#sought = this.state.game.status.revision;
  }

  #take(output: Output): void {
    if (output.type !== "census") return;
    [this.rows, this.#counted] = [output.rows, output.revision];
    if (this.chosen && output.revision === this.#sought) {
      this.#sought = -1;
      this.state.look({ showSpecies: this.chosen });
    }
    if (this.chosen) this.state.viewChanged();
  }

  #description(all: CensusRow[]): string {
    const { ui } = this.state;
    const items = all
      .slice(0, DESCRIBED)
      .map((row) => `${titleOf(ui, row)}: ${ui.number(row.species.count)}`);
    if (all.length > DESCRIBED) items.push(ui.say(CENSUS.more, { count: all.length - DESCRIBED }));
    return items.length ? `${items.join("; ")}.` : ui.say(CENSUS.noObjects);
  }
}

export const census: Feature<Census> = {
  styles,
  attributes: { census: flag },
  add({ state, stage, place }) {
    const [{ ui }, counted] = [state, new Census(state, stage)];
    const isListed = () => state.settings.census;
    counted.readers.push(isListed);
    place(
      "after",
      ui.h("div", { hidden: () => !isListed() }, censusList(state, counted, ui.scope(isListed))),
    );
    return counted;
  },
};
