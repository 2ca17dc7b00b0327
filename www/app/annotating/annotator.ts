// Adding labels, arrows and tour stops to the board on screen, and changing them.
import type { Parts } from "../../element/parts.js";
import { numbersOf, type Rect } from "../../engine/types.js";
import {
  type Annotation,
  type Annotations,
  annotate,
  annotationsOf,
  type Limit,
  MAX_ANNOTATIONS,
} from "../../share/annotations.js";
import { ANNOTATE } from "../../text/annotating.js";
import type { Phrase } from "../../text/language.js";
import { button } from "../../ui/controls.js";
import { on } from "../../ui/ui.js";
import { showDialog } from "../dialog.js";
import type { Editor } from "../editing/editor.js";

export type Kind = "marks" | "tour";
export const MAX_LENGTH = 500;

const spell = (area: Rect) => numbersOf(area).join(" ");

export class Annotator {
  constructor(
    private readonly parts: Parts,
    private readonly editor: Editor,
  ) {}

  list(kind: Kind): Annotation[] {
    return annotationsOf(this.parts.state.game)[kind];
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
    const { summary, game } = this.parts.state;
    return { generation: String(summary.generation), view: spell(game.status.framedView) };
  }

  addMark(isArrow: boolean): void {
    const place = this.markPlace(isArrow);
    if (place) this.#add("marks", isArrow ? ANNOTATE.arrow : ANNOTATE.label, place);
  }

  addStop(): void {
    this.parts.playback.pause();
    this.#add("tour", ANNOTATE.addStop, this.stopPlace);
  }

  #add(kind: Kind, title: Phrase, place: Record<string, string>): void {
    const { state } = this.parts;
    if (this.list(kind).length >= MAX_ANNOTATIONS) {
      state.tell({ text: () => state.ui.say(ANNOTATE.full, { limit: MAX_ANNOTATIONS }) });
      return;
    }
    showDialog(this.parts, title, (ui, close) => {
      const name = kind === "marks" ? ANNOTATE.label : ANNOTATE.caption;
      const input = ui.h("input", {
        type: "text",
        autofocus: true,
        maxlength: MAX_LENGTH,
        "aria-label": name,
        placeholder: name,
      });
      const accept = () => {
        close();
        this.#write(kind, [...this.list(kind), { ...place, text: input.value }]);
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

  /** With no change, it is deleted. */
  change(kind: Kind, index: number, change: Record<string, string> | null): void {
    this.#write(
      kind,
      this.list(kind).flatMap((old, at) =>
        at !== index ? [old] : change ? [{ ...old, ...change }] : [],
      ),
    );
  }

  limit(name: Limit): number | null {
    return annotationsOf(this.parts.state.game)[name];
  }

  lift(name: Limit): void {
    this.#edit({ [name]: null });
  }

  #write(kind: Kind, list: Annotation[]): void {
    this.#edit({ [kind]: list });
  }

  #edit(change: Partial<Annotations>): void {
    const { state } = this.parts;
    state.act(() => annotate(state.game, change));
    state.announce(state.ui.say(ANNOTATE.done));
  }
}
