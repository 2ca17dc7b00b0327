// The author's settings: every attribute, with its check and its default.
import { failure } from "../engine/errors.js";
import { type Edges, type Rect, rectOf } from "../engine/types.js";
import { parseNumber, type Range } from "../ui/number-field.js";
import { allowanceOf, goalOf, MAX_GOAL_NUMBER, MAX_PERIOD } from "./challenge/goal.js";

export type Control =
  | "play"
  | "step"
  | "back"
  | "reset"
  | "clear"
  | "random"
  | "speed"
  | "timeline"
  | "tools"
  | "why"
  | "counters"
  | "fullscreen";
type ControlWord = "none" | "minimal" | "standard" | Control;
/** One word, or a list with spaces between. */
export type Controls = ControlWord | `${ControlWord} ${string}`;
export type Grid = "auto" | "none" | "tens";
export type Theme = "auto" | "light" | "dark" | "classic";

/** Each property mirrors the attribute of its name, in camel case. Null stands for an absent one. */
export interface Settings {
  /** A library name, or pattern text. It wins over `src`. */
  pattern: string | null;
  /** The address of a pattern file. */
  src: string | null;
  /** The percentage of live cells that a board with no pattern starts with. */
  density: number;
  seed: number | null;
  columns: number | null;
  rows: number | null;
  edges: Edges | null;
  rule: string | null;
  /** The area shown first, as "x y columns rows". */
  view: string | null;
  /** Milliseconds a generation. */
  interval: number;
  /** A generation at which to start again. */
  loop: number | null;
  controls: Controls;
  theme: Theme;
  /** The board's accessible name. */
  label: string | null;
  autoplay: boolean;
  /** Whether readers can only play the board, and not change it. */
  readonly: boolean;
  /** Whether coming births and deaths are marked. */
  preview: boolean;
  /** Whether the objects on the board are listed. */
  census: boolean;
  /** How many generations a dead cell takes to fade. Young cells are tinted too. */
  trail: number | "all" | null;
  grid: Grid;
  /** Whether the view glides after the live cells, until the reader moves it. */
  follow: boolean;
  /** The generation shown first, to which Reset and `loop` return until there is an edit. */
  startAt: number | null;
  /** A generation at which playing pauses. */
  stopAt: number | null;
  /** A challenge: "predict", "still", "oscillator", "oscillator 3", "spaceship", "extinct 10"… */
  goal: string | null;
  /** In how many cells the reader's board must differ from the author's: "6", or "1 5". */
  goalCells: string | null;
}

interface Reader<Value> {
  absent: Value;
  read(value: string, name: string): Value;
}

const text: Reader<string | null> = {
  absent: null,
  read: (value) => (value.trim() ? value : null),
};
const flag: Reader<boolean> = { absent: false, read: () => true };

const area: Reader<string | null> = {
  absent: null,
  read(value, name) {
    if (/^\s*(-?\d{1,16}[\s,]+){2}[1-9]\d{0,15}[\s,]+[1-9]\d{0,15}\s*$/.test(value)) return value;
    throw failure("invalid-argument", "attribute-area", { name, value });
  },
};

/** @internal The rectangle that a checked `view` spells. */
export function areaOf(view: string | null): Rect | null {
  return rectOf(view?.match(/-?\d+/g) ?? []);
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

function choice<Word extends string, Absent>(absent: Absent, words: Word[]): Reader<Word | Absent> {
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
  "timeline",
  "tools",
  "why",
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

/** @internal Whether a checked `controls` asks for one. */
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

const goal: Reader<string | null> = {
  absent: null,
  read(value, name) {
    if (goalOf(value)) return value.trim().toLowerCase();
    throw failure("invalid-argument", "attribute-goal", {
      name,
      value,
      max: MAX_GOAL_NUMBER,
      period: MAX_PERIOD,
    });
  },
};

const goalCells: Reader<string | null> = {
  absent: null,
  read(value, name) {
    if (allowanceOf(value)) return value.trim();
    throw failure("invalid-argument", "attribute-cells", { name, value });
  },
};

/** @internal */
export const MAX_SIDE = 16_384;

const READERS: { [Name in keyof Settings]: Reader<Settings[Name]> } = {
  pattern: text,
  src: text,
  density: number(30, { min: 0, max: 100, decimals: true }),
  seed: number(null, { min: 0, max: 2 ** 32 - 1 }),
  columns: number(null, { min: 1, max: MAX_SIDE }),
  rows: number(null, { min: 1, max: MAX_SIDE }),
  edges: choice<Edges, null>(null, ["torus", "fixed", "infinite"]),
  rule: text,
  view: area,
  interval: number(100, { min: 1, max: 3_600_000, decimals: true }),
  loop: number(null, { min: 1, max: Number.MAX_SAFE_INTEGER }),
  controls,
  theme: choice("auto", ["auto", "light", "dark", "classic"]),
  label: text,
  autoplay: flag,
  readonly: flag,
  preview: flag,
  census: flag,
  trail,
  grid: choice("auto", ["auto", "none", "tens"]),
  follow: flag,
  startAt: number(null, { min: 0, max: Number.MAX_SAFE_INTEGER }),
  stopAt: number(null, { min: 0, max: Number.MAX_SAFE_INTEGER }),
  goal,
  goalCells,
};

/** @internal */
export const SETTING_NAMES = Object.keys(READERS) as (keyof Settings)[];

/** @internal */
export function attributeOf(setting: string): string {
  return setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** @internal By the name of the setting. */
export type Faults = Map<string, unknown>;

/** @internal A bad attribute takes its default, and is reported. */
export function readSettings(element: Element): { settings: Settings; faults: Faults } {
  const faults: Faults = new Map();
  const entries = SETTING_NAMES.map((name) => {
    const [value, { absent, read }] = [element.getAttribute(attributeOf(name)), READERS[name]];
    try {
      return [name, value === null ? absent : read(value, attributeOf(name))];
    } catch (fault) {
      faults.set(name, fault);
      return [name, absent];
    }
  });
  return { settings: Object.fromEntries(entries), faults };
}

/** @internal */
export function mirrorSettings(prototype: Element): void {
  for (const name of SETTING_NAMES) {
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
