import type { Phrases } from "./language.js";

export const APP = {
  board: ["Board", "Tablero"],
  stride: ["Generations a step", "Generaciones por paso"],
  halveStride: ["Halve the step", "Reducir el paso a la mitad"],
  doubleStride: ["Double the step", "Duplicar el paso"],
  goTo: ["Go to generation", "Ir a la generación"],
  beforeEdit: [
    "This run goes back only to generation {start}, where the board was last changed. Undo brings back what came before.",
    "Esta partida solo llega hasta la generación {start}, donde se cambió el tablero por última vez. Con Deshacer se recupera lo anterior.",
  ],
  beforeOpening: [
    "This board was opened at generation {start}, and what came before is not known.",
    "Este tablero se abrió en la generación {start}, y no se conoce lo anterior.",
  ],
  go: ["Go", "Ir"],
  rule: ["Rule", "Regla"],
} as const satisfies Phrases;
