// The <img> that stands for a board until its first frame, with scripts off, and in a feed.

import type { Settings } from "../element/api.js";
import { asksFor } from "../element/core/attributes.js";
import { TEXT } from "../element/core/words.js";
import type { Game } from "../engine/game.js";
import { type Language, type Phrases, say } from "../text/language.js";

const POSTER = {
  alt: [
    "{name}: {population} live {population|cell|cells} at generation {generation}.",
    "{name}: {population} {population|célula viva|células vivas} en la generación {generation}.",
  ],
  labels: ["Marked: {labels}.", "Se señala: {labels}."],
} as const satisfies Phrases;

/** In CSS pixels, under a finger. */
const HEIGHTS = {
  frame: 26,
  row: 52,
  settings: 190,
  timeline: 60,
  tour: 100,
  legend: 26,
  census: 130,
  goal: 170,
};

export function altOf(
  language: Language,
  game: Game,
  label: string | null,
  marks: string[],
): string {
  const { name, spanishName } = game.about;
  const title = label ?? ((language === "es" && spanishName) || name) ?? say(language, TEXT.game);
  const labels = [...new Set(marks.filter(Boolean))].join(", ");
  const counted = say(language, POSTER.alt, { ...game.summary, name: title.replace(/[.:]$/, "") });
  return labels ? `${counted} ${say(language, POSTER.labels, { labels })}` : counted;
}

/** The board takes over the poster's box, so that leaves room under the picture for the controls. */
export function styleOf(
  { controls, fit, goal, preview, census }: Settings,
  hasTour: boolean,
): string {
  const box = "display:block;box-sizing:content-box;width:100%;margin:0";
  if (fit === "cover") return `${box};height:100%;object-fit:cover`;
  const room = [
    controls !== "none" && HEIGHTS.frame + HEIGHTS.row,
    (asksFor(controls, "tools") || asksFor(controls, "why")) && HEIGHTS.row,
    asksFor(controls, "standard") && HEIGHTS.settings,
    asksFor(controls, "timeline") && HEIGHTS.timeline,
    hasTour && HEIGHTS.tour,
    preview && HEIGHTS.legend,
    census && HEIGHTS.census,
    goal && HEIGHTS.goal,
  ].reduce((sum: number, height) => sum + Number(height), 0);
  return `${box};height:auto;max-height:75vh;object-fit:contain;padding:0 0 ${room}px`;
}
