import type { Phrases } from "./language.js";

export const APP = {
  board: ["Board", "Tablero"],
  stride: ["Generations a step", "Generaciones por paso"],
  halveStride: ["Halve the step", "Reducir el paso a la mitad"],
  doubleStride: ["Double the step", "Duplicar el paso"],
  goTo: ["Go to generation", "Ir a la generación"],
  go: ["Go", "Ir"],
  rule: ["Rule", "Regla"],
} as const satisfies Phrases;
