import type { Phrases } from "../../text/language.js";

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
  hint: ["Hint, after a miss", "Pista, tras un fallo"],
  solvedAlready: [
    "This board meets the goal as it stands, so pupils need only press Check.",
    "Este tablero ya cumple el objetivo tal como está, así que bastaría con pulsar Comprobar.",
  ],
  smallCells: [
    "On a phone each cell will be {pixels} px, too small for a finger. Zoom in to {columns} columns or fewer.",
    "En un móvil cada célula medirá {pixels} px, muy poco para un dedo. Acerca la vista hasta {columns} columnas o menos.",
  ],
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
    "A dashed side is joined to the one opposite.",
    "Cada lado discontinuo está unido al de enfrente.",
  ],
  walled: [
    "A thick line is a wall: nothing lives beyond it.",
    "Una línea gruesa es una pared: al otro lado no vive nada.",
  ],
  numbered: ["Generation {generation}", "Generación {generation}"],
  key: ["Answer key", "Soluciones"],
  tooLarge: [
    "A worksheet needs a pattern that stays within {limit} × {limit} cells. Clear the board, and draw a small one.",
    "Una ficha necesita un patrón que quepa en {limit} × {limit} células. Limpia el tablero y dibuja uno pequeño.",
  ],
  notOnPaper: [
    "A worksheet needs a rule of two states without B0, and one of the three usual edges.",
    "Una ficha necesita una regla de dos estados sin B0 y uno de los tres bordes habituales.",
  ],
  blank: ["Draw a pattern first.", "Dibuja antes un patrón."],
} as const satisfies Phrases;
