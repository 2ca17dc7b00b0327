// The attributes of <life-mark> and <life-cue>. A bad one throws an error that names it.
import { failure } from "../../engine/errors.js";
import { type Rect, rectOf } from "../../engine/types.js";

export interface Mark {
  label: string;
  area: Rect;
  /** The cell that an arrow points to, in place of a box. */
  to: Rect | null;
  /** The generations at which it shows, inclusive. */
  from: number | null;
  until: number;
  moves: { dx: number; dy: number; period: number } | null;
  colour: string | null;
}

export interface Cue {
  generation: number | null;
  place: { x: number; y: number; pattern: string } | null;
  view: Rect | null;
  play: boolean;
  stopAt: number | null;
}

const AREA_FORM = "x y columns rows";

/** Whole numbers with spaces or commas between, or nothing if the text is anything else. */
function wholes(text: string): number[] {
  const words = text.match(/[^\s,]+/g) ?? [];
  return words.every((word) => /^[+-]?\d+$/.test(word) && Number.isSafeInteger(Number(word)))
    ? words.map(Number)
    : [];
}

function areaIn(text: string): Rect | null {
  const numbers = wholes(text);
  const area = rectOf(numbers.length === 2 ? [...numbers, 1, 1] : numbers);
  return area && area.columns > 0 && area.rows > 0 ? area : null;
}

/** What a script gives for an area. */
export function asArea(value: unknown): Rect {
  const { x, y, columns, rows }: Partial<Rect> = Object(value);
  const area = areaIn(
    typeof value === "string" ? value : [x, y, columns, rows].map(String).join(" "),
  );
  if (!area) throw failure("invalid-argument", "not-area");
  return area;
}

function generationIn(text: string): number | null {
  const [generation = -1, ...rest] = wholes(text);
  return generation >= 0 && !rest.length ? generation : null;
}

function attribute<Value>(
  element: Element,
  name: string,
  form: string,
  read: (text: string) => Value | null,
): Value | null {
  const value = element.getAttribute(name);
  return value === null ? null : (read(value) ?? refuse(element, name, form));
}

function refuse(element: Element, name: string, form: string): never {
  const value = element.getAttribute(name) ?? "";
  throw failure("invalid-argument", "attribute-of", {
    element: element.localName,
    name,
    value,
    form,
  });
}

export function textOf({ textContent }: Element): string {
  return textContent?.replace(/[ \t\r\n]+/g, " ").trim() ?? "";
}

export function readMark(element: Element): Mark {
  const span = attribute(element, "generations", "from to", (text) => {
    const [from = -1, until = Infinity, ...rest] = wholes(text);
    return from >= 0 && until >= from && !rest.length ? { from, until } : null;
  });
  return {
    label: textOf(element),
    area: attribute(element, "area", AREA_FORM, areaIn) ?? refuse(element, "area", AREA_FORM),
    to: attribute(element, "to", "x y", (text) =>
      wholes(text).length === 2 ? areaIn(text) : null,
    ),
    from: span?.from ?? null,
    until: span?.until ?? Infinity,
    moves: attribute(element, "moves", "dx dy period", (text) => {
      const [dx = 0, dy = 0, period = 0, ...rest] = wholes(text);
      return period > 0 && !rest.length ? { dx, dy, period } : null;
    }),
    colour: attribute(element, "color", "#c026d3", (text) =>
      CSS.supports("color", text) ? text : null,
    ),
  };
}

export function readCue(element: Element): Cue {
  return {
    generation: attribute(element, "generation", "120", generationIn),
    place: attribute(element, "place", "x y pattern", (text) => {
      const [, corner = "", pattern] = text.match(/^\s*([^\s,]+[\s,]+[^\s,]+)[\s,]+(\S.*)$/s) ?? [];
      const [x, y] = wholes(corner);
      return pattern && x !== undefined && y !== undefined ? { x, y, pattern } : null;
    }),
    view: attribute(element, "view", AREA_FORM, areaIn),
    play: element.hasAttribute("play"),
    stopAt: attribute(element, "stop-at", "120", generationIn),
  };
}
