// Pieces that several panels use.
import { isVidaError, type VidaError } from "../../engine/errors.js";
import { explainError } from "../../text/errors.js";
import type { Phrase } from "../../text/language.js";
import { button } from "../../ui/controls.js";
import { type Attributes, type Child, type Live, on, type Ui } from "../../ui/ui.js";

export function section(ui: Ui, title: Phrase, ...content: Child[]): HTMLElement {
  const heading = ui.h("h2", {}, title);
  return ui.h("div", { class: "section" }, heading, ...content);
}

/** A button that names something, and says a little about it. */
export function card(
  ui: Ui,
  { name, code, about }: { name: Live; code?: string; about?: Phrase },
  press: () => void,
  attributes: Attributes,
): HTMLElement {
  const words = ui.h("span", {}, ui.h("b", {}, name));
  if (code) words.append(" ", ui.h("code", {}, code));
  if (about) words.append(ui.h("small", {}, about));
  return button(ui, { class: "card", ...attributes }, press, words);
}

/** A field that is applied on Enter or blur. If `write` throws, the reason shows beneath it. */
export function textField(
  ui: Ui,
  label: Phrase,
  read: () => string,
  write: (text: string) => void,
): HTMLElement {
  const [id, problemId] = [ui.id(), ui.id()];
  const entry = ui.observe<{ problem: VidaError | null }>({ problem: null });
  const input = ui.h("input", {
    id,
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-invalid": () => entry.problem !== null,
    "aria-describedby": problemId,
  });
  const show = (text: string) => {
    input.value = text;
    entry.problem = null;
  };
  ui.watch(read, show);
  let tried = "";
  const apply = () => {
    tried = input.value;
    try {
      write(tried);
      show(read());
    } catch (error) {
      if (!isVidaError(error)) throw error;
      entry.problem = error;
    }
  };
  on(input, "change", apply);
  // What was refused may suit the board by now, though the text has not changed.
  on(
    input,
    "keydown",
    ({ key }) => key === "Enter" && entry.problem && input.value === tried && apply(),
  );
  const sentence = () => entry.problem && explainError(ui.language(), entry.problem);
  return ui.h(
    "div",
    { class: "field wide" },
    ui.h("label", { for: id }, label),
    input,
    ui.h("p", { id: problemId, class: "problem", "aria-live": "polite" }, sentence),
  );
}

/** A field for a whole number, with its button. `obey` gives the reason if it refuses. */
export function commandField(
  ui: Ui,
  { label, verb, read }: { label: Phrase; verb: Phrase; read?: () => string },
  obey: (typed: string) => (() => string) | null,
): HTMLElement {
  const [id, problemId] = [ui.id(), ui.id()];
  const entry = ui.observe<{ refused: (() => string) | null }>({ refused: null });
  const input = ui.h("input", {
    id,
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-invalid": () => entry.refused !== null,
    "aria-describedby": problemId,
  });
  const show = (text: string) => {
    input.value = text;
    entry.refused = null;
  };
  if (read) ui.watch(read, show);
  const submit = () => {
    entry.refused = obey(input.value);
  };
  on(input, "keydown", (event) => event.key === "Enter" && submit());
  return ui.h(
    "div",
    { class: "field go" },
    ui.h("label", { for: id }, label),
    input,
    button(ui, {}, submit, verb),
    ui.h(
      "p",
      { id: problemId, class: "problem", "aria-live": "polite" },
      () => entry.refused?.() ?? "",
    ),
  );
}
