// Adding labels, arrows and tour stops to the board on screen, and changing them.

import { wholes } from "../../element/core/children.js";
import type { Core, Feature } from "../../element/core/feature.js";
import { numbersOf, type Rect } from "../../engine/types.js";
import {
  type Annotation,
  type Annotations,
  annotate,
  annotationsOf,
  type Limit,
  MAX_ANNOTATIONS,
  movedBy,
} from "../../share/annotations.js";
import type { Phrase } from "../../text/language.js";
import { button } from "../../ui/controls.js";
import { on } from "../../ui/ui.js";
import { showDialog } from "../common/dialog.js";
import type { Editor } from "../editing/editor.js";
import { editing } from "../editing/editor.js";
import { viewOnScreen } from "../publish/framing.js";
import { ANNOTATE } from "./words.js";

export type Kind = "marks" | "tour";
export const MAX_LENGTH = 500;

/** On a board of more cells, nobody waits to learn whether a selection flies. */
const MAX_IDENTIFIED = 20_000;

const withoutBlanks = ({ text, ...attributes }: Annotation): Annotation => ({
  ...Object.fromEntries(
    Object.entries(attributes).filter(([name, value]) => value || name === "play"),
  ),
  text,
});
const spell = (area: Rect) => numbersOf(area).join(" ");

export class Annotator {
  constructor(
    private readonly core: Core,
    private readonly editor: Editor,
  ) {}

  list(kind: Kind): Annotation[] {
    return annotationsOf(this.core.state.game)[kind];
  }

  /** Where a label would go: on the selection, or as an arrow from one of its corners to the other. */
  markPlace(isArrow: boolean): Record<string, string> | null {
    const { selection, direction } = this.editor;
    if (!selection) return null;
    if (!isArrow) return { area: spell(selection) };
    const { x, y, columns, rows } = selection;
    const corner = (end: number) =>
      `${x + (direction[0] * end > 0 ? columns - 1 : 0)} ${y + (direction[1] * end > 0 ? rows - 1 : 0)}`;
    return { area: corner(-1), to: corner(1) };
  }

  get stopPlace(): Record<string, string> {
    return {
      generation: String(this.core.state.summary.generation),
      view: spell(viewOnScreen(this.core)),
    };
  }

  addMark(isArrow: boolean): void {
    this.core.playback.pause();
    const place = this.#travellingPlace(isArrow);
    if (this.editor.selection) this.#add("marks", isArrow ? ANNOTATE.arrow : ANNOTATE.label, place);
  }

  async moveMark(index: number): Promise<void> {
    const mark = this.list("marks")[index];
    const place = await this.#travellingPlace(Boolean(mark?.to));
    this.change("marks", index, { moves: "", ...(mark?.moves && { generations: "" }), ...place });
  }

  /** A mark on a spaceship flies with it, from this generation on. */
  async #travellingPlace(isArrow: boolean): Promise<Record<string, string>> {
    const [place, { game, summary }] = [this.markPlace(isArrow), this.core.state];
    const identify = async () =>
      (await game.ask({ identify: "selection" }, "identification").answer)?.identification.identity;
    const identity =
      place && summary.population <= MAX_IDENTIFIED ? await identify().catch(() => null) : null;
    if (identity?.kind !== "spaceship") return place ?? {};
    const moves = [identity.dx, identity.dy, identity.period].join(" ");
    return { ...place, moves, generations: String(summary.generation) };
  }

  /** Keeps a moving mark on its cells, though it counts its moves from its first generation. */
  showBetween(index: number, from: number | null, until: number | null): void {
    const mark = this.list("marks")[index] as Annotation;
    const [dx = 0, dy = 0, period = 1] = wholes(mark.moves ?? "");
    const { runStart } = this.core.state.game.status;
    const [before = runStart, first] = [wholes(mark.generations ?? "")[0], from ?? runStart];
    const periods = (first - before) / period;
    const generations =
      from === null && until === null && !mark.moves
        ? ""
        : `${first} ${until === null ? "" : Math.max(first, until)}`.trim();
    this.change("marks", index, {
      ...movedBy(mark, Math.round(dx * periods), Math.round(dy * periods)),
      generations,
    });
  }

  /** Swaps a stop with the one before it. */
  bringForward(index: number): void {
    const [before, stop] = this.list("tour").slice(index - 1);
    if (before && stop)
      this.#write(
        "tour",
        Object.assign([...this.list("tour")], { [index - 1]: stop, [index]: before }),
      );
  }

  addStop(): void {
    this.core.playback.pause();
    this.#add("tour", ANNOTATE.addStop, Promise.resolve(this.stopPlace));
  }

  #add(kind: Kind, title: Phrase, place: Promise<Record<string, string>>): void {
    const { state } = this.core;
    if (this.list(kind).length >= MAX_ANNOTATIONS) {
      state.tell({ text: () => state.ui.say(ANNOTATE.full, { limit: MAX_ANNOTATIONS }) });
      return;
    }
    showDialog(this.core, title, (ui, close) => {
      const name = kind === "marks" ? ANNOTATE.label : ANNOTATE.caption;
      const input = ui.h("input", {
        type: "text",
        autofocus: true,
        maxlength: MAX_LENGTH,
        "aria-label": name,
        placeholder: name,
      });
      const accept = async () => {
        close();
        const added = { ...(await place), text: input.value };
        this.#write(kind, [...this.list(kind), added]);
      };
      on(input, "keydown", (event) => {
        if (event.key !== "Enter") return;
        // Or else the key would go on to press the button that gets the focus back.
        event.preventDefault();
        accept();
      });
      return [input, button(ui, { class: "primary" }, accept, ANNOTATE.add)];
    });
  }

  /** With no change, it is deleted. An empty value takes its attribute away. */
  change(kind: Kind, index: number, change: Record<string, string> | null): void {
    this.#write(
      kind,
      this.list(kind).flatMap((old, at) =>
        at !== index ? [old] : change ? [withoutBlanks({ ...old, ...change })] : [],
      ),
    );
  }

  limit(name: Limit): number | null {
    return annotationsOf(this.core.state.game)[name];
  }

  lift(name: Limit): void {
    this.#edit({ [name]: null });
  }

  #write(kind: Kind, list: Annotation[]): void {
    this.#edit({ [kind]: list });
  }

  #edit(change: Partial<Annotations>): void {
    const { state } = this.core;
    state.act(() => annotate(state.game, change));
    state.announce(state.ui.say(ANNOTATE.done));
  }
}

export const annotating: Feature<Annotator> = {
  add: (core) => new Annotator(core, core.need(editing)),
};
