// What a <life-cue> asks of a board, and the doing of it.

import { blaming } from "../../engine/errors.js";
import type { Rect } from "../../engine/types.js";
import type { Universe } from "../../engine/universe.js";
import type { Phrases } from "../../text/language.js";
import { AREA_FORM, areaIn, attribute, generationIn, type Tag, wholes } from "../core/children.js";
import type { Core } from "../core/feature.js";
import { readPattern } from "../core/sources.js";
import { TEXT } from "../core/words.js";

export const CUES = {
  placed: [
    "A pattern was added at column {x}, row {y}.",
    "Se ha añadido un patrón en la columna {x}, fila {y}.",
  ],
  viewing: [
    "Showing {columns} × {rows} cells from column {x}, row {y}.",
    "Se ven {columns} × {rows} células desde la columna {x}, fila {y}.",
  ],
  ruled: ["The rule is {rule}.", "La regla es {rule}."],
} as const satisfies Phrases;

export interface Cue {
  generation: number | null;
  place: { x: number; y: number; pattern: string } | null;
  rule: string | null;
  view: Rect | null;
  play: boolean;
  stopAt: number | null;
}

export function readCue(element: Tag): Cue {
  return {
    generation: attribute(element, "generation", "120", generationIn),
    place: attribute(element, "place", "x y pattern", (text) => {
      const [, corner = "", pattern] = text.match(/^\s*([^\s,]+[\s,]+[^\s,]+)[\s,]+(\S.*)$/s) ?? [];
      const [x, y] = wholes(corner);
      return pattern && x !== undefined && y !== undefined ? { x, y, pattern } : null;
    }),
    rule: element.getAttribute("rule")?.trim() || null,
    view: attribute(element, "view", AREA_FORM, areaIn),
    play: element.getAttribute("play") !== null,
    stopAt: attribute(element, "stop-at", "120", generationIn),
  };
}

export function patternOf({ pattern }: NonNullable<Cue["place"]>): Universe {
  try {
    return readPattern(pattern);
  } catch (error) {
    throw blaming("place", error);
  }
}

export interface Performance {
  /** Whether it opens the board, unasked, and so is no undo step. */
  setup?: boolean;
  /** Whether the run on screen stands for the author's, as it does while a tour is being made. */
  asItIs?: boolean;
}

/** Gives a sentence that says what it did, unless something cut it short. */
export async function perform(
  { state, playback, scene }: Core,
  cue: Cue,
  { setup = false, asItIs = false }: Performance = {},
): Promise<string | null> {
  const [{ game, ui }, { generation, place, rule, view, play, stopAt }] = [state, cue];
  const reruns = generation !== null || place || rule;
  if (reruns) playback.pause();
  if (place || rule || (reruns && !asItIs))
    scene.restoreBoards(setup, (owner) =>
      place
        ? owner.open(patternOf(place), { place: { x: place.x, y: place.y, setup, rule } })
        : owner.apply({ restore: { setup, rule: rule ?? undefined } }),
    );
  if (reruns && !view && !asItIs) game.apply("restoreView");
  const running = !reruns || scene.runTo(generation, setup);
  if (view) scene.glideTo(view);
  if (!(await running)) return null;
  const { summary } = state;
  const plays = (play || stopAt !== null) && summary.generation < (stopAt ?? Infinity);
  if (plays && setup) playback.autoplay(true);
  if (plays && (!setup || playback.playing)) playback.playUntil(stopAt);
  state.drawNow();
  return [
    `${ui.say(TEXT.counters, { ...summary })}.`,
    place && ui.say(CUES.placed, { x: place.x, y: place.y }),
    rule && ui.say(CUES.ruled, { rule: summary.rule }),
    view && ui.say(CUES.viewing, { ...view }),
    plays && ui.say(TEXT.playing),
  ]
    .filter(Boolean)
    .join(" ");
}
