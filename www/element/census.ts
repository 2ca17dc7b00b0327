// Shows the engine's census of the board, which is kept up to date while someone wants it.
import type { CensusRow } from "../engine/game.js";
import type { Output, Task } from "../engine/tasks.js";
import { TEXT } from "../text/element.js";
import { paint } from "./painter.js";
import type { Stage } from "./stage.js";
import type { State } from "./state.js";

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
      this.rows && state.laws?.hasCensus && (this.#wanted || this.isCurrent)
        ? this.#description(this.rows)
        : "",
    );
    const isHighlighting = () =>
      this.#wanted && (this.rows?.some(({ species }) => species.code === this.chosen) ?? false);
    state.ui.watch(isHighlighting, (highlighting) => Object.assign(state, { highlighting }));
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
    const { laws, onScreen } = this.state;
    return Boolean(laws?.hasCensus) && onScreen && this.readers.some((wants) => wants());
  }

  get isCurrent(): boolean {
    return this.#counted === this.state.status?.revision;
  }

  #take(output: Output): void {
    if (output.type !== "census") return;
    [this.rows, this.#counted] = [output.rows, output.revision];
    if (this.chosen) this.state.viewChanged();
  }

  title({ species: { name }, spanishName, kind, number }: CensusRow): string {
    const { ui, language } = this.state;
    if (!name) return ui.say(TEXT[kind], { number });
    return (language === "es" && spanishName) || name.charAt(0).toUpperCase() + name.slice(1);
  }

  #description(all: CensusRow[]): string {
    const { ui } = this.state;
    const items = all
      .slice(0, DESCRIBED)
      .map((row) => `${this.title(row)}: ${ui.number(row.species.count)}`);
    if (all.length > DESCRIBED) items.push(ui.say(TEXT.more, { count: all.length - DESCRIBED }));
    return items.length ? `${items.join("; ")}.` : ui.say(TEXT.noObjects);
  }
}
