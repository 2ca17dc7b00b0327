import type { Phrases } from "./language.js";

export const GOAL_NAMES = {
  predict: ["predict a step", "predecir un paso"],
  still: ["a still life", "una forma estable"],
  oscillator: ["an oscillator", "un oscilador"],
  spaceship: ["a spaceship", "una nave"],
  extinct: ["die out", "que se extinga"],
  lasts: ["last long", "que dure"],
} as const satisfies Phrases;

export const TEACHING = {
  goal: ["Goal", "Objetivo"],
  words: ["Your words", "Tu enunciado"],
  period: ["Period (0 for any)", "Periodo (0: cualquiera)"],
  within: ["Generations, at most", "Generaciones, como mucho"],
  atLeast: ["Generations, at least", "Generaciones, como mínimo"],
  limitCells: ["Limit the cells added or removed", "Limitar las células que se añaden o quitan"],
  fewest: ["At least", "Como mínimo"],
  most: ["At most", "Como mucho"],
  handOut: ["Hand it out as", "Repartir como"],
  print: ["Print", "Imprimir"],
  sheetTitle: ["What comes next?", "¿Qué viene después?"],
  pupil: ["Name:", "Nombre:"],
  task: [
    "Shade the cells that are alive in each generation.",
    "Colorea las células que están vivas en cada generación.",
  ],
  life: [
    "A live cell with two or three live neighbours survives. A dead cell with exactly three is born. Every other cell is dead.",
    "Una célula viva con dos o tres vecinas vivas sobrevive. Una muerta con exactamente tres nace. Todas las demás quedan muertas.",
  ],
  rule: ["The rule is {rule}.", "La regla es {rule}."],
  wraps: [
    "Opposite sides of the board are joined.",
    "Los lados opuestos del tablero están unidos.",
  ],
  walled: ["Beyond the board, all is dead.", "Fuera del tablero, todo está muerto."],
  numbered: ["Generation {generation}", "Generación {generation}"],
  key: ["Answer key", "Soluciones"],
  tooLarge: [
    "A worksheet needs a pattern that stays within {limit} × {limit} cells. Clear the board, and draw a small one.",
    "Una ficha necesita un patrón que quepa en {limit} × {limit} células. Limpia el tablero y dibuja uno pequeño.",
  ],
  notOnPaper: [
    "A worksheet needs a rule of two states, and one of the three usual edges.",
    "Una ficha necesita una regla de dos estados y uno de los tres bordes habituales.",
  ],
  blank: ["Draw a pattern first.", "Dibuja antes un patrón."],
  solved: ["solved", "resuelto"],
  progress: ["{solved} of {count} solved", "{solved} de {count} resueltos"],
  allSolved: ["All {count} solved. Well done!", "Has resuelto los {count}. ¡Enhorabuena!"],
  next: ["Next challenge", "Siguiente reto"],
} as const satisfies Phrases;
