// A number with a text field and a slider. The field is text, since `type=number` hides what was
// typed, and takes a decimal comma only in some locales.
import type { Language, Phrase, Phrases } from "../text/language.js";
import { slider } from "./slider.js";
import { on, type Ui } from "./ui.js";

export const NUMBERS = {
  needsNumber: ["Enter a number from {min} to {max}.", "Escribe un número entre {min} y {max}."],
  needsWhole: [
    "Enter a whole number from {min} to {max}.",
    "Escribe un número entero entre {min} y {max}.",
  ],
} as const satisfies Phrases;

/** A number is applied once typing has paused this long, so that 150 is not 1 and 15 on the way. */
const PAUSE_MS = 700;

/** Thousands, as each language groups them in a number that may have decimals. */
const GROUPED: Record<Language, RegExp> = {
  en: /^([1-9]\d{0,2}(?:[,\s]\d{3})+)(\.\d*)?$/,
  es: /^([1-9]\d{0,2}(?:[.\s]\d{3})+)(,\d*)?$/,
};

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
  /** Waits for Enter or blur even after a pause, since the 10 on the way to 100 would do harm. */
  patient?: boolean;
  read(): number;
  write(value: number, sliding: boolean): void;
  /** The slider was let go. */
  settle?(): void;
}

/**
 * Reads a number as people type it, or gives null if it is none or is out of range.
 * Attributes have no language.
 */
export function parseNumber(
  text: string,
  { min, max, decimals }: Range,
  language?: Language,
): number | null {
  const [, whole, fraction = ""] = (language && text.trim().match(GROUPED[language])) ?? [];
  const typed = whole ? whole.replace(/\D/g, "") + fraction : text.trim();
  const grouped = !decimals && /^[1-9]\d{0,2}([.,\s]\d{3})+$/.test(typed);
  const plain = grouped ? typed.replace(/\D/g, "") : typed.replace(",", ".");
  const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
  return value >= min && value <= max && (decimals || Number.isInteger(value)) ? value : null;
}

export function numberField(ui: Ui, field: NumberField): HTMLElement {
  const { label, hint, min, max, decimals, sliderMax = max } = field;
  const [id, problemId, hintId] = [ui.id(), ui.id(), ui.id()];
  const entry = ui.observe({ invalid: false });

  let pause: ReturnType<typeof setTimeout> | undefined;
  let beforeTyping: number | undefined;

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
  const typed = () => parseNumber(input.value, field, ui.language());
  const spelled = () => String(field.read()).replace(".", ui.language() === "es" ? "," : ".");
  const show = (text: string) => {
    // What is being typed stays as it is, such as the "27," on the way to "27,5".
    const typing = input.matches(":focus") && typed() === field.read();
    if (!typing && !(entry.invalid && field.read() === beforeTyping)) {
      input.value = text;
      entry.invalid = false;
    }
  };
  ui.watch(spelled, show);

  const write = (value: number, sliding: boolean) => {
    clearTimeout(pause);
    if (value !== field.read()) field.write(value, sliding);
    entry.invalid = false;
    show(spelled());
  };
  const commit = (value: number, sliding = false) => {
    beforeTyping = undefined;
    write(value, sliding);
  };
  on(input, "input", () => {
    const value = typed();
    clearTimeout(pause);
    entry.invalid = value === null;
    if (field.patient) return;
    beforeTyping ??= field.read();
    if (value !== null) pause = setTimeout(() => write(value, false), PAUSE_MS);
    else if (beforeTyping !== field.read()) field.write(beforeTyping, false);
  });
  on(input, "focus", () => {
    beforeTyping = undefined;
  });
  on(input, "change", () => {
    const value = typed();
    if (value !== null) commit(value);
  });
  on(input, "keydown", (event) => {
    const change = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!change) return;
    event.preventDefault();
    // A file or an attribute may have set a value out of range, which must not jump into it.
    const now = field.read();
    commit(Math.min(Math.max(max, now), Math.max(Math.min(min, now), Math.round(now) + change)));
  });

  // For the same reason the track stretches to take in the value, and stays so while it is in use.
  let [low, high] = [min, sliderMax];
  let track: HTMLElement | undefined;
  ui.always(() => {
    if (!track?.matches(":focus, :active")) [low, high] = [min, sliderMax];
    [low, high] = [
      Math.min(low, Math.floor(field.read())),
      Math.max(high, Math.ceil(field.read())),
    ];
  });
  if (sliderMax) {
    const attributes = { min: () => low, max: () => high, "aria-label": label };
    track = slider(ui, attributes, { read: field.read, slide: commit, settle: field.settle });
  }

  const problem = () =>
    entry.invalid ? ui.say(decimals ? NUMBERS.needsNumber : NUMBERS.needsWhole, { min, max }) : "";
  return ui.h(
    "div",
    { class: "field" },
    ui.h("label", { for: id }, label),
    input,
    ...(track ? [track] : []),
    ui.h("p", { id: problemId, class: "problem", "aria-live": "polite" }, problem),
    ...(hint ? [ui.h("p", { id: hintId, class: "hint" }, hint)] : []),
  );
}
