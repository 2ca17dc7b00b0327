import type { Phrases } from "../../text/language.js";

export const APP = {
  board: ["Board", "Tablero"],
  invitation: [
    "Conway’s Game of Life: each cell lives or dies by its neighbours. Draw, or try one of these:",
    "El Juego de la Vida: cada célula vive o muere según sus vecinas. Dibuja o prueba estos:",
  ],
  glider: ["Glider", "Planeador"],
  aim: [
    "Flick on the board to throw a glider that way.",
    "Desliza por el tablero para lanzar un planeador hacia allí.",
  ],
  aimPaused: [
    "Flick on the board to aim a glider that way. Start sets it flying.",
    "Desliza por el tablero para apuntar un planeador. Con Iniciar echará a volar.",
  ],
  aimByKeys: [
    "With Glider chosen, the arrows aim and X throws.",
    "Con Planeador, las flechas apuntan y X lanza.",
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
  seed: ["Seed", "Semilla"],
  sow: ["Sow", "Sembrar"],
  rule: ["Rule", "Regla"],
} as const satisfies Phrases;
