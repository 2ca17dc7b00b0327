import type { Phrases } from "./language.js";

export const KINDS = {
  empty: ["No live cells", "No hay células vivas"],
  still: ["Still life", "Forma estable"],
  oscillator: ["Oscillator, period {period}", "Oscilador, periodo {period}"],
  spaceship: ["Spaceship, {speed} {course}", "Nave, {speed} {course}"],
  gun: ["Gun, period {period}, firing {fired}", "Cañón, periodo {period}, que dispara {fired}"],
  unsettled: ["Not settled yet", "Aún no se ha estabilizado"],
} as const satisfies Phrases;

export const IDENTIFY = {
  title: ["Identify", "Identificar"],
  selection: ["Identify the selection", "Identificar la selección"],
  diagonal: ["diagonal", "diagonal"],
  orthogonal: ["orthogonal", "ortogonal"],
  oblique: ["oblique", "oblicua"],
  gliders: ["gliders", "planeadores"],
  ships: ["spaceships", "naves"],
  name: ["Name", "Nombre"],
  fired: ["Fires", "Dispara"],
  period: ["Period", "Periodo"],
  parts: ["Objects", "Objetos"],
  span: ["from {least} to {most}", "de {least} a {most}"],
  earlier: [
    "As it was at generation {generation}.",
    "Tal como estaba en la generación {generation}.",
  ],
  noReturn: [
    "It does not come back to this shape within 1,024 generations.",
    "No recupera esta forma en 1024 generaciones.",
  ],
  noGuns: [
    "Guns are not recognised under this rule.",
    "Con esta regla no se reconocen los cañones.",
  ],
  runAhead: ["Run ahead to see its fate", "Adelantarse para ver su destino"],
} as const satisfies Phrases;
