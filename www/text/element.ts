import type { Phrases } from "./language.js";

export const TEXT = {
  game: ["Game of Life", "Juego de la Vida"],
  board: ["board", "tablero"],
  keys: [
    "Arrow keys move the cell cursor, X toggles a cell, Enter starts and pauses, and Space steps.",
    "Las flechas mueven el cursor, X cambia una célula, Intro inicia y pausa, y Espacio avanza un paso.",
  ],
  liveCell: ["Column {x}, row {y}: alive", "Columna {x}, fila {y}: viva"],
  deadCell: ["Column {x}, row {y}: dead", "Columna {x}, fila {y}: muerta"],
  standing: [
    "Generation {generation}, population {population}",
    "Generación {generation}, población {population}",
  ],

  start: ["Start", "Iniciar"],
  pause: ["Pause", "Pausar"],
  step: ["Step", "Paso"],
  reset: ["Reset", "Reiniciar"],
  undo: ["Undo", "Deshacer"],
  redo: ["Redo", "Rehacer"],
  clear: ["Clear", "Limpiar"],
  random: ["Random", "Aleatorio"],
  exportPng: ["Export PNG", "Exportar PNG"],
  pictureName: ["vida-generation-{generation}.png", "vida-generacion-{generation}.png"],
  bareImage: [
    "The pattern is too large to travel inside the picture, so the picture will not reopen.",
    "El patrón es demasiado grande para ir dentro de la imagen, así que no se podrá volver a abrir.",
  ],
  generation: ["Generation", "Generación"],
  population: ["Population", "Población"],
  cancel: ["Cancel", "Cancelar"],
  progress: ["Progress", "Progreso"],
  dismiss: ["Dismiss", "Cerrar"],

  tools: ["Tools", "Herramientas"],
  draw: ["Draw", "Dibujar"],
  erase: ["Erase", "Borrar"],
  pan: ["Pan", "Mover"],
  zoomIn: ["Zoom in", "Acercar"],
  zoomOut: ["Zoom out", "Alejar"],
  follow: ["Follow the pattern", "Seguir el patrón"],
  fit: ["Fit", "Encuadrar"],

  columns: ["Columns", "Columnas"],
  rows: ["Rows", "Filas"],
  density: ["Initial density (%)", "Densidad inicial (%)"],
  densityHint: [
    "Try 20–35%. At 50–60% the board is overcrowded, and collapses at first.",
    "Prueba con 20–35 %. Con 50–60 % hay superpoblación y al principio se desploma.",
  ],
  speed: ["Speed (ms/gen)", "Velocidad (ms/gen)"],
  topSpeed: ["Top speed", "Velocidad máxima"],
  rate: ["{rate} gen/s", "{rate} gen/s"],
  edge: ["Edge", "Borde"],
  torus: ["toroidal", "toroidal"],
  fixed: ["fixed", "fijo"],
  infinite: ["infinite", "infinito"],
  wouldLose: [
    "{count} {count|cell falls|cells fall} outside the board of {columns} × {rows}.",
    "{count} {count|célula queda|células quedan} fuera del tablero de {columns} × {rows}.",
  ],
  discard: ["Discard and go on", "Descartar y seguir"],

  needsNumber: ["Enter a number from {min} to {max}.", "Escribe un número entre {min} y {max}."],
  needsWhole: [
    "Enter a whole number from {min} to {max}.",
    "Escribe un número entero entre {min} y {max}.",
  ],
} as const satisfies Phrases;
