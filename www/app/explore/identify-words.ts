import type { Phrases } from "../../text/language.js";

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
  settled: ["Settled", "Ya se ha estabilizado"],
  alone: [
    "The selection was run by itself on an endless plane, from generation {generation}.",
    "La selección ha evolucionado sola en un plano sin fin, desde la generación {generation}.",
  ],
  speed: ["Speed", "Velocidad"],
  aboutSpeed: [
    "It advances {cells} {cells|cell|cells} in {period} {period|generation|generations}. The c stands for one cell a generation.",
    "Avanza {cells} {cells|celda|celdas} en {period} {period|generación|generaciones}. La c equivale a una celda por generación.",
  ],
  heat: ["Heat", "Calor"],
  aboutHeat: [
    "Cells that change in a generation, on average.",
    "Células que cambian en cada generación, de media.",
  ],
  volatility: ["Volatility", "Volatilidad"],
  aboutVolatility: [
    "The share of its cells that switch on and off.",
    "La proporción de sus células que se encienden y se apagan.",
  ],
  aboutCode: [
    "Its shape, spelled as a short name that catalogues use. Paste it here to get the pattern back.",
    "Su forma, escrita como el nombre corto que usan los catálogos. Pégalo aquí para recuperar el patrón.",
  ],
  runAhead: ["Run ahead to see its fate", "Adelantarse para ver su destino"],
} as const satisfies Phrases;
