// What an author adds to a board: marks, a tour, and where playing stops or loops. They are shown as
// any author's are, by the tag's own children and attributes.
import type { State } from "../element/state.js";

/** One child of the tag: its text, and its attributes. */
export type Annotation = { text: string } & Record<string, string>;

export interface Annotations {
  marks: Annotation[];
  tour: Annotation[];
  stopAt: number | null;
  loop: number | null;
}

export const LIMITS = ["stopAt", "loop"] as const;
export type Limit = (typeof LIMITS)[number];

export const MAX_ANNOTATIONS = 500;
const MAX_TEXT = 2000;
export const NO_ANNOTATIONS: Annotations = { marks: [], tour: [], stopAt: null, loop: null };

const KINDS = {
  marks: { element: "life-mark", names: ["area", "to", "generations", "moves", "color"] },
  tour: { element: "life-cue", names: ["generation", "view", "play", "stop-at"] },
};

/** From a link, which anyone may have written: only what is known is taken. */
export function checkedAnnotations(fields: Record<string, unknown>): Annotations {
  const list = (kind: keyof typeof KINDS) =>
    (Array.isArray(fields[kind]) ? fields[kind] : [])
      .slice(0, MAX_ANNOTATIONS)
      .map((found: unknown) => {
        const known = Object.entries(Object(found)).filter(
          ([name, value]) =>
            typeof value === "string" && (name === "text" || KINDS[kind].names.includes(name)),
        );
        return {
          text: "",
          ...Object.fromEntries(
            known.map(([name, value]) => [name, String(value).slice(0, MAX_TEXT)]),
          ),
        };
      });
  const generation = (value: unknown) =>
    Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : null;
  return {
    marks: list("marks"),
    tour: list("tour"),
    stopAt: generation(fields.stopAt),
    loop: generation(fields.loop),
  };
}

export function childrenOf(
  annotations: Annotations,
): { element: string; attributes: Record<string, string>; text: string }[] {
  return (["marks", "tour"] as const).flatMap((kind) =>
    annotations[kind].map(({ text, ...attributes }) => ({
      element: KINDS[kind].element,
      attributes,
      text,
    })),
  );
}

export function writeChildren(host: HTMLElement, annotations: Annotations): void {
  for (const child of host.querySelectorAll("life-mark, life-cue")) child.remove();
  for (const { element, attributes, text } of childrenOf(annotations)) {
    const child = Object.assign(document.createElement(element), { textContent: text });
    for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
    host.append(child);
  }
}

function moved(annotations: Annotations, dx: number, dy: number): Annotations {
  const move = (annotation: Annotation) => {
    const result = { ...annotation };
    for (const name of ["area", "to", "view"]) {
      const [x, y, ...size] = annotation[name]?.split(" ") ?? [];
      if (y) result[name] = [Number(x) + dx, Number(y) + dy, ...size].join(" ");
    }
    return result;
  };
  return { ...annotations, marks: annotations.marks.map(move), tour: annotations.tour.map(move) };
}

/** Every version that the board has had. The engine keeps the number of the present one, through undo too. */
class Versions {
  readonly #all = [NO_ANNOTATIONS];

  constructor(private readonly state: State) {
    state.cellsMoved = (dx, dy) => this.adopt(moved(this.current, dx, dy));
    // The query of embed.html wins over the link.
    const limits = LIMITS.filter((name) => !state.settings[name]);
    let shown = NO_ANNOTATIONS;
    state.ui.watch(
      () => this.current,
      (now) => {
        if (now === shown) return;
        writeChildren(state.host, now);
        for (const name of limits)
          if (now[name] !== shown[name]) Reflect.set(state.host, name, now[name]);
        shown = now;
      },
    );
  }

  get current(): Annotations {
    return this.#all[this.state.status?.annotations ?? 0] ?? NO_ANNOTATIONS;
  }

  /** As part of the change that has just been made, such as opening the board. */
  adopt(annotations: Annotations): void {
    if (JSON.stringify(annotations) !== JSON.stringify(NO_ANNOTATIONS))
      this.#set(annotations, false);
  }

  /** One undo step. */
  edit(change: Partial<Annotations>): void {
    this.#set({ ...this.current, ...change }, true);
  }

  #set(annotations: Annotations, edit: boolean): void {
    this.state.game.apply({ annotate: { id: this.#all.push(annotations) - 1, edit } });
  }
}

const versions = new WeakMap<State, Versions>();

export function annotationsOf(state: State): Versions {
  const known = versions.get(state) ?? new Versions(state);
  versions.set(state, known);
  return known;
}
