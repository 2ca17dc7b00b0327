// Native controls, named and wired.
import type { Phrase } from "../text/language.js";
import { icon } from "./icons.js";
import { type Attributes, type Child, type Live, on, type Ui } from "./ui.js";

/** Long enough for any browser to have begun reading a download. */
const RELEASE_MS = 60_000;

export function button(
  ui: Ui,
  attributes: Attributes,
  press: () => void,
  ...content: Child[]
): HTMLButtonElement {
  const element = ui.h("button", { type: "button", ...attributes }, ...content);
  // `aria-disabled` keeps the focus on a button that has just run out of work; `disabled` drops it.
  return on(element, "click", () => element.getAttribute("aria-disabled") !== "true" && press());
}

export function iconButton(
  ui: Ui,
  outline: string,
  name: Live,
  press: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const named = { class: "icon", "aria-label": name, title: name, ...attributes };
  return button(ui, named, press, icon(outline));
}

export function checkbox(
  ui: Ui,
  label: Live,
  read: () => boolean,
  write: (checked: boolean) => void,
): HTMLLabelElement {
  const input = on(ui.h("input", { type: "checkbox" }), "change", () => write(input.checked));
  ui.watch(read, (checked) => {
    input.checked = checked;
  });
  return ui.h("label", { class: "choice" }, input, label);
}

export function radioGroup<Value extends string>(
  ui: Ui,
  legend: Phrase,
  options: Record<Value, Phrase>,
  read: () => Value | null,
  choose: (value: Value) => void,
): HTMLFieldSetElement {
  const name = ui.id();
  const labels = (Object.keys(options) as Value[]).map((value) => {
    const input = on(ui.h("input", { type: "radio", name, value }), "change", () => choose(value));
    // Not `watch`: a choice that is refused must spring back though the state never changed.
    ui.always(() => {
      input.checked = read() === value;
    });
    return ui.h("label", { class: "choice" }, input, options[value]);
  });
  return ui.h("fieldset", {}, ui.h("legend", {}, legend), ui.h("div", { class: "row" }, ...labels));
}

/** Offers a file. A sandbox may block it silently, so nobody is told that it was saved. */
export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_MS);
}

/** Words as the name of a file, without its ending. */
export function slugOf(words: string | null): string {
  return (words?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["vida"]).join("-").slice(0, 60);
}
