// The elements of one kind inside a board, and the reading of their attributes.

import { failure } from "../../engine/errors.js";
import type { Rect } from "../../engine/types.js";
import { rectOf } from "../../engine/types.js";
import type { State } from "./state.js";

const LIMIT = 500;

export class Children<Child> {
  all: Child[] = [];
  /** What is wrong with the first bad one, which is left out. */
  #fault: unknown = null;
  readonly #changes = new MutationObserver((records) => this.#hear(records));

  constructor(
    private readonly state: State,
    private readonly element: string,
    private readonly read: (child: Element) => Child,
  ) {
    state.ui.observe<Children<Child>>(this, ["all"]);
    this.#changes.observe(state.host, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    this.#readAll();
    let shown: unknown = null;
    state.ui.watch(
      () => (state.loaded ? this.#fault : null),
      (fault) => {
        state.retract(shown);
        shown = fault;
        // A listener must not run in the middle of an update.
        if (fault) queueMicrotask(() => state.fail(fault));
      },
    );
  }

  /** For a script that has changed one, and asks for a picture in the same turn. */
  get latest(): Child[] {
    this.#hear(this.#changes.takeRecords());
    return this.all;
  }

  #hear(records: MutationRecord[]): void {
    if (!records.some(({ type, target }) => type !== "attributes" || target !== this.state.host))
      return;
    this.#readAll();
    if (this.state.loaded) this.state.viewChanged();
  }

  #readAll(): void {
    const { element } = this;
    const children = [...this.state.host.querySelectorAll(element)];
    const faults: unknown[] =
      children.length > LIMIT
        ? [failure("too-large", "too-many-children", { element, limit: LIMIT })]
        : [];
    this.all = children.slice(0, LIMIT).flatMap((child) => {
      try {
        return [this.read(child)];
      } catch (fault) {
        faults.push(fault);
        return [];
      }
    });
    // The same fault is not told again for a change that has nothing to do with it.
    if (String(faults[0] ?? null) !== String(this.#fault)) this.#fault = faults[0] ?? null;
  }
}

export const AREA_FORM = "x y columns rows";

/** Whole numbers with spaces or commas between, or nothing if the text is anything else. */
export function wholes(text: string): number[] {
  const words = text.match(/[^\s,]+/g) ?? [];
  return words.every((word) => /^[+-]?\d+$/.test(word) && Number.isSafeInteger(Number(word)))
    ? words.map(Number)
    : [];
}

export function areaIn(text: string): Rect | null {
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

export function generationIn(text: string): number | null {
  const [generation = -1, ...rest] = wholes(text);
  return generation >= 0 && !rest.length ? generation : null;
}

/** As much of an element as its attributes are read from, which the command has too. */
export type Tag = Pick<Element, "localName" | "textContent" | "getAttribute">;

export function attribute<Value>(
  element: Tag,
  name: string,
  form: string,
  read: (text: string) => Value | null,
): Value | null {
  const value = element.getAttribute(name);
  return value === null ? null : (read(value) ?? refuse(element, name, form));
}

export function refuse(element: Tag, name: string, form: string): never {
  const value = element.getAttribute(name) ?? "";
  throw failure("invalid-argument", "attribute-of", {
    element: element.localName,
    name,
    value,
    form,
  });
}

export function textOf({ textContent }: Tag): string {
  return textContent?.replace(/[ \t\r\n]+/g, " ").trim() ?? "";
}
