import type { CensusRow } from "../../engine/game.js";
import type { Phrases } from "../../text/language.js";
import type { Ui } from "../../ui/ui.js";
export const CENSUS = {
  noCensus: [
    "Objects are not counted under this rule.",
    "Con esta regla no se cuentan los objetos.",
  ],
  objects: ["Objects", "Objetos"],
  noObjects: ["No live cells.", "No hay células vivas."],
  counting: ["Counting…", "Contando…"],
  tooMany: ["Too many cells to count.", "Demasiadas células para contarlas."],
  more: ["and {count} more", "y {count} más"],
  active: ["Still active", "Aún en actividad"],
  stillLife: [
    "Still life of {number} {number|cell|cells}",
    "Forma estable de {number} {number|célula|células}",
  ],
  oscillator: ["Oscillator of period {number}", "Oscilador de periodo {number}"],
  spaceship: ["Spaceship of period {number}", "Nave de periodo {number}"],
} as const satisfies Phrases;

export function titleOf(
  ui: Ui,
  { species: { name }, spanishName, kind, number }: CensusRow,
): string {
  if (!name) return ui.say(CENSUS[kind], { number });
  return (ui.language() === "es" && spanishName) || name.charAt(0).toUpperCase() + name.slice(1);
}
