import type { Phrases } from "./language.js";

export const APP = {
  board: ["Board", "Tablero"],
  invitation: [
    "Conway’s Game of Life: neighbours decide who lives. Draw, throw a glider, or try these:",
    "El Juego de la Vida: las vecinas deciden quién vive. Dibuja o prueba uno de estos:",
  ],
  glider: ["Glider", "Planeador"],
  aim: [
    "Flick on the board to throw a glider that way. With keys, the arrows aim and X throws.",
    "Desliza por el tablero para lanzar un planeador. Con teclado, las flechas apuntan y X lanza.",
  ],
  thrown: [
    "Glider thrown from column {x}, row {y}.",
    "Planeador lanzado desde la columna {x}, fila {y}.",
  ],
  moreTools: ["More tools", "Más herramientas"],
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
