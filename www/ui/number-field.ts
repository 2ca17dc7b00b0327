// A number with a text field and a slider. The field is text, since `type=number` hides what was
// typed, and takes a decimal comma only in some locales.
import { TEXT } from "../text/element.js";
import type { Phrase } from "../text/language.js";
import { on, type Ui } from "./ui.js";

export interface Range {
  min: number;
  max: number;
  decimals?: boolean;
}

export interface NumberField extends Range {
  label: Phrase;
  hint?: Phrase;
  /** The slider's top, where it is below the field's. Zero leaves the slider out. */
  sliderMax?: number;
  /** Waits for Enter or blur, since the 10 on the way to 100 would do harm. */
  patient?: boolean;
  read(): number;
  write(value: number, sliding: boolean): void;
  /** The slider was let go. */
  settle?(): void;
}

/** Reads a number as people type it, or gives null if it is none or is out of range. */
export function parseNumber(text: string, { min, max, decimals }: Range): number | null {
  const typed = text.trim();
  const grouped = !decimals && /^[1-9]\d{0,2}([.,\s]\d{3})+$/.test(typed);
  const plain = grouped ? typed.replace(/\D/g, "") : typed.replace(",", ".");
  const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
  return value >= min && value <= max && (decimals || Number.isInteger(value)) ? value : null;
}

export function numberField(ui: Ui, field: NumberField): HTMLElement {
  const { label, hint, min, max, decimals, sliderMax = max } = field;
  const [id, problemId, hintId] = [ui.id(), ui.id(), ui.id()];
  const entry = ui.observe({ invalid: false });

  const input = ui.h("input", {
    id,
    type: "text",
    role: "spinbutton",
    inputmode: decimals ? "decimal" : "numeric",
    autocomplete: "off",
    "aria-valuemin": min,
    "aria-valuemax": max,
    "aria-valuenow": field.read,
    "aria-invalid": () => entry.invalid,
    "aria-describedby": hint ? `${problemId} ${hintId}` : problemId,
  });
  const slider = ui.h("input", { type: "range", min, max: sliderMax, "aria-label": label });
  const spelled = () => String(field.read()).replace(".", ui.language() === "es" ? "," : ".");
  const show = (text: string) => {
    // What is being typed stays as it is, such as the "27," on the way to "27,5".
    const typing = input.matches(":focus") && parseNumber(input.value, field) === field.read();
    if (!typing) input.value = text;
    slider.value = String(field.read());
    entry.invalid = false;
  };
  ui.watch(spelled, show);

  const write = (value: number, sliding: boolean) => {
    if (value !== field.read()) field.write(value, sliding);
    show(spelled());
  };
  const takeTyped = (final: boolean) => {
    const value = parseNumber(input.value, field);
    entry.invalid = value === null;
    if (value !== null && (final || !field.patient)) write(value, false);
  };
  on(input, "input", () => takeTyped(false));
  on(input, "change", () => takeTyped(true));
  on(input, "keydown", (event) => {
    const change = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!change) return;
    event.preventDefault();
    write(Math.min(max, Math.max(min, Math.round(field.read()) + change)), false);
  });
  on(slider, "input", () => write(slider.valueAsNumber, true));
  // A drag that ends where it began sends no change.
  for (const end of ["change", "pointerup"] as const) on(slider, end, () => field.settle?.());

  const problem = () =>
    entry.invalid ? ui.say(decimals ? TEXT.needsNumber : TEXT.needsWhole, { min, max }) : "";
  return ui.h(
    "div",
    { class: "field" },
    ui.h("label", { for: id }, label),
    input,
    ...(sliderMax ? [slider] : []),
    ui.h("p", { id: problemId, class: "problem", "aria-live": "polite" }, problem),
    ...(hint ? [ui.h("p", { id: hintId, class: "hint" }, hint)] : []),
  );
}
