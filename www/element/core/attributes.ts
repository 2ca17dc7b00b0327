// The author's settings: every attribute, with its check and its default.

import { failure } from "../../engine/errors.js";
import { type Edges, type Rect, rectOf } from "../../engine/types.js";
import { parseNumber, type Range } from "../../ui/number-field.js";
import type { Control, Controls, Settings } from "../api.js";
import { CLASSIC } from "./preferences.js";

export interface Reader<Value> {
  absent: Value;
  read(value: string, name: string): Value;
}

export const text: Reader<string | null> = {
  absent: null,
  read: (value) => (value.trim() ? value : null),
};
export const flag: Reader<boolean> = { absent: false, read: () => true };

const area: Reader<string | null> = {
  absent: null,
  read(value, name) {
    if (/^\s*(-?\d{1,16}[\s,]+){2}[1-9]\d{0,15}[\s,]+[1-9]\d{0,15}\s*$/.test(value)) return value;
    throw failure("invalid-argument", "attribute-area", { name, value });
  },
};

/** The rectangle that a checked `view` spells. */
export function areaOf(view: string | null): Rect | null {
  return rectOf(view?.match(/-?\d+/g) ?? []);
}

const MAX_TOGGLED = 10_000;

const cells: Reader<string | null> = {
  absent: null,
  read(value, name) {
    const words = value.match(/[^\s,;]+/g) ?? [];
    if (
      words.length % 2 === 0 &&
      words.length <= 2 * MAX_TOGGLED &&
      words.every((it) => /^-?\d{1,15}$/.test(it))
    )
      return value;
    throw failure("invalid-argument", "attribute-pairs", {
      name,
      value: value.slice(0, 80),
      max: MAX_TOGGLED,
    });
  },
};

/** The cells that a checked `toggle` spells. */
export function cellsOf(pairs: string | null): [x: number, y: number][] {
  return [...(pairs ?? "").matchAll(/(-?\d+)[\s,;]+(-?\d+)/g)].map(([, x, y]) => [
    Number(x),
    Number(y),
  ]);
}

function number<Absent>(absent: Absent, range: Range): Reader<number | Absent> {
  const read = (value: string, name: string) => {
    const parsed = parseNumber(value, range);
    if (parsed !== null) return parsed;
    const reason = range.decimals ? "attribute-number" : "attribute-whole";
    throw failure("invalid-argument", reason, { name, value, min: range.min, max: range.max });
  };
  return { absent, read };
}

export function choice<Word extends string, Absent>(
  absent: Absent,
  words: Word[],
): Reader<Word | Absent> {
  const read = (value: string, name: string) => {
    const word = words.find((word) => word === value.trim().toLowerCase());
    if (word) return word;
    const choices = words.join(", ");
    throw failure("invalid-argument", "attribute-choice", { name, value, choices });
  };
  return { absent, read };
}

const CONTROLS: Control[] = [
  "play",
  "step",
  "back",
  "reset",
  "clear",
  "random",
  "speed",
  "tools",
  "counters",
  "fullscreen",
];

const MINIMAL: Control[] = ["play", "step", "reset", "counters"];
const PRESETS: Record<string, Control[]> = {
  none: [],
  minimal: MINIMAL,
  standard: [...MINIMAL, "clear", "random", "tools"],
};

const controls: Reader<Controls> = {
  absent: "standard",
  read(value, name) {
    const [words, known] = [
      value.toLowerCase().match(/[^\s,]+/g),
      [...Object.keys(PRESETS), ...CONTROLS],
    ];
    if (words?.every((word) => known.includes(word))) return words.join(" ") as Controls;
    throw failure("invalid-argument", "attribute-list", { name, value, choices: known.join(", ") });
  },
};

/** Whether a checked `controls` asks for one. */
export function asksFor(list: Controls, wanted: Control | "standard"): boolean {
  return list
    .split(" ")
    .some((word) => word === wanted || PRESETS[word]?.some((it) => it === wanted));
}

const MAX_TRAIL = 1_000_000;

const trail: Reader<Settings["trail"]> = {
  absent: null,
  read(value, name) {
    const length = /^\s*all\s*$/i.test(value)
      ? "all"
      : parseNumber(value, { min: 0, max: MAX_TRAIL });
    if (length !== null) return length;
    throw failure("invalid-argument", "attribute-trail", { name, value, max: MAX_TRAIL });
  },
};

export const MAX_SIDE = 16_384;

export type Readers = { [Name in keyof Settings]?: Reader<Settings[Name]> };

const READERS: Readers = {
  pattern: text,
  src: text,
  density: number(CLASSIC.density, { min: 0, max: 100, decimals: true }),
  seed: number(null, { min: 0, max: 2 ** 32 - 1 }),
  columns: number(null, { min: 1, max: MAX_SIDE }),
  rows: number(null, { min: 1, max: MAX_SIDE }),
  edges: choice<Edges, null>(null, ["torus", "fixed", "infinite"]),
  rule: text,
  view: area,
  toggle: cells,
  interval: number(CLASSIC.interval, { min: 1, max: 3_600_000, decimals: true }),
  loop: number(null, { min: 1, max: Number.MAX_SAFE_INTEGER }),
  controls,
  theme: choice("auto", ["auto", "light", "dark", "classic"]),
  label: text,
  autoplay: flag,
  readonly: flag,
  trail,
  grid: choice("auto", ["auto", "none", "tens"]),
  follow: flag,
  startAt: number(null, { min: 0, max: Number.MAX_SAFE_INTEGER }),
  stopAt: number(null, { min: 0, max: Number.MAX_SAFE_INTEGER }),
};

export const settingNames = () => Object.keys(READERS) as (keyof Settings)[];

/** Takes in a feature's attributes, and its words for `controls`. */
export function addAttributes(readers: Readers = {}, controls: Control[] = []): void {
  Object.assign(READERS, readers);
  CONTROLS.push(...controls);
}

export function attributeOf(setting: string): string {
  return setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** By the name of the setting. */
export type Faults = Map<string, unknown>;

/** A bad attribute takes its default, and is reported. */
export function readSettings(element: Pick<Element, "getAttribute">): {
  settings: Settings;
  faults: Faults;
} {
  const faults: Faults = new Map();
  const entries = Object.entries(READERS).map(([name, { absent, read }]) => {
    const value = element.getAttribute(attributeOf(name));
    try {
      return [name, value === null ? absent : read(value, attributeOf(name))];
    } catch (fault) {
      faults.set(name, fault);
      return [name, absent];
    }
  });
  return { settings: Object.fromEntries(entries), faults };
}

export function mirrorSettings(prototype: Element): void {
  for (const name of settingNames()) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: Element) {
        return readSettings(this).settings[name];
      },
      set(this: Element, value: unknown) {
        if (READERS[name] === flag) this.toggleAttribute(name, Boolean(value));
        else if (value === null || value === undefined) this.removeAttribute(attributeOf(name));
        else this.setAttribute(attributeOf(name), String(value));
      },
    });
  }
}
