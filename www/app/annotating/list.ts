// The board's labels and tour stops, each with what edits, moves and deletes it.

import { LIMITS } from "../../share/annotations.js";
import { button, iconButton } from "../../ui/controls.js";
import { ICONS } from "../../ui/icons.js";
import { parseNumber } from "../../ui/number-field.js";
import { on, type Ui } from "../../ui/ui.js";
import { type Annotator, type Kind, MAX_LENGTH } from "./annotator.js";
import { ANNOTATE } from "./words.js";

const WORDS = {
  marks: { name: ANNOTATE.mark, move: ANNOTATE.moveMark, remove: ANNOTATE.deleteMark },
  tour: { name: ANNOTATE.stop, move: ANNOTATE.moveStop, remove: ANNOTATE.deleteStop },
};

export function annotationList(ui: Ui, annotator: Annotator): HTMLElement {
  const count = () =>
    annotator.list("marks").length +
    annotator.list("tour").length +
    LIMITS.filter((name) => annotator.limit(name)).length;
  const summary = ui.h("summary", {}, ANNOTATE.title, () => (count() ? ` (${count()})` : ""));
  const rows = (kind: Kind) =>
    ui.fill(
      ui.h("div", { class: "section" }),
      () => annotator.list(kind).length,
      (ui) => annotator.list(kind).map((_, index) => row(ui, annotator, kind, index, summary)),
    );
  return ui.h(
    "details",
    {},
    summary,
    ui.h(
      "div",
      { class: "section" },
      ui.h("p", { class: "hint" }, ANNOTATE.hint),
      rows("marks"),
      rows("tour"),
      ...LIMITS.map((name) =>
        button(
          ui,
          { hidden: () => !annotator.limit(name) },
          () => {
            summary.focus();
            annotator.lift(name);
          },
          () => ui.say(ANNOTATE[name], { generation: annotator.limit(name) ?? 0 }),
        ),
      ),
      button(ui, {}, () => annotator.addStop(), ANNOTATE.addStop),
    ),
  );
}

function row(
  ui: Ui,
  annotator: Annotator,
  kind: Kind,
  index: number,
  fallback: HTMLElement,
): HTMLElement {
  const own = () => annotator.list(kind)[index];
  const named = (which: "name" | "move" | "remove") => () =>
    ui.say(WORDS[kind][which], { number: index + 1, generation: Number(own()?.generation) });
  const id = ui.id();
  const input = ui.h("input", { id, type: "text", maxlength: MAX_LENGTH });
  ui.watch(
    () => own()?.text ?? "",
    (value) => Object.assign(input, { value }),
  );
  on(input, "change", () => annotator.change(kind, index, { text: input.value }));
  const move = () =>
    kind === "tour"
      ? annotator.change(kind, index, annotator.stopPlace)
      : annotator.moveMark(index);
  const remove = () => {
    fallback.focus();
    annotator.change(kind, index, null);
  };
  return ui.h(
    "div",
    { class: "annotation" },
    ui.h("label", { for: id, class: "hint" }, named("name")),
    input,
    iconButton(ui, ICONS.pan, named("move"), move, {
      "aria-disabled": () => kind === "marks" && !annotator.markPlace(false),
    }),
    iconButton(ui, ICONS.clear, named("remove"), remove),
    kind === "marks"
      ? generations(ui, annotator, index)
      : ui.h(
          "div",
          { class: "row" },
          ...(index
            ? [
                button(
                  ui,
                  {},
                  () => annotator.bringForward(index),
                  () => ui.say(ANNOTATE.bringForward, { number: index + 1, other: index }),
                ),
              ]
            : []),
        ),
  );
}

/** The first and last generations at which a mark shows. */
function generations(ui: Ui, annotator: Annotator, index: number): HTMLElement {
  const fields: HTMLInputElement[] = [ANNOTATE.from, ANNOTATE.until].map((label, end) => {
    const name = () => `${ui.say(ANNOTATE.mark, { number: index + 1 })}: ${ui.say(label)}`;
    const input = ui.h("input", { type: "number", min: 0, "aria-label": name, placeholder: label });
    const read = () => annotator.list("marks")[index]?.generations?.split(" ")[end] ?? "";
    ui.watch(read, (value) => Object.assign(input, { value }));
    return on(input, "change", () => {
      if (!input.reportValidity()) return;
      const [from = null, until = null] = fields.map(({ value }) =>
        parseNumber(value, { min: 0, max: Number.MAX_SAFE_INTEGER }),
      );
      annotator.showBetween(index, from, until);
    });
  });
  return ui.h("div", { class: "row" }, ...fields);
}
