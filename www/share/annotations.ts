// What an author adds to a board: marks, a tour, and where playing stops or loops. They are shown as
// any author's are, by the tag's own children and attributes.
import type { Feature } from "../element/core/feature.js";
import type { State } from "../element/core/state.js";
import type { Game } from "../engine/game.js";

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

export function movedBy(annotation: Annotation, dx: number, dy: number): Annotation {
  const result = { ...annotation };
  for (const name of ["area", "to", "view"]) {
    const [x, y, ...size] = annotation[name]?.split(" ") ?? [];
    if (y) result[name] = [Number(x) + dx, Number(y) + dy, ...size].join(" ");
  }
  return result;
}

function moved(annotations: Annotations, dx: number, dy: number): Annotations {
  const move = (annotation: Annotation) => movedBy(annotation, dx, dy);
  return { ...annotations, marks: annotations.marks.map(move), tour: annotations.tour.map(move) };
}

/** The last that were read, since they are asked for at every update. */
const latest = new WeakMap<Game, { key: string; annotations: Annotations }>();

/** Those of the open document, or of a parked one. The same object until they change. */
export function annotationsOf(game: Game, document = game.status.document): Annotations {
  const [number = 0, dx = 0, dy = 0] = game.describe(document)?.annotations ?? [];
  const [key, known] = [[number, dx, dy].join(), latest.get(game)];
  if (known?.key === key) return known.annotations;
  const text = number ? game.annotations(document) : "";
  const annotations = text ? moved(JSON.parse(text), dx, dy) : NO_ANNOTATIONS;
  latest.set(game, { key, annotations });
  return annotations;
}

/** One undo step; or, as a `setup`, part of opening the board. */
export function annotate(game: Game, change: Partial<Annotations>, setup = false): void {
  const text = JSON.stringify({ ...annotationsOf(game), ...change });
  game.apply({ annotate: { text: text === JSON.stringify(NO_ANNOTATIONS) ? "" : text, setup } });
}

export const annotations: Feature = { add: ({ state }) => showAnnotations(state) };

function showAnnotations(state: State): void {
  // The query of embed.html wins over the link.
  const limits = LIMITS.filter((name) => !state.settings[name]);
  let shown = NO_ANNOTATIONS;
  state.ui.watch(
    () => state.status?.edition,
    () => {
      const now = state.loaded ? annotationsOf(state.game) : shown;
      if (now === shown) return;
      writeChildren(state.host, now);
      for (const name of limits)
        if (now[name] !== shown[name]) Reflect.set(state.host, name, now[name]);
      shown = now;
    },
  );
}
