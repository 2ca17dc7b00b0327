import type { Phrases } from "./language.js";

export const AUTHOR = {
  restore: ["Restore", "Restaurar"],
  restored: [
    "The board is as its author left it.",
    "El tablero vuelve a estar como lo dejó su autor.",
  ],
  markAt: ["“{label}” at column {x}, row {y}.", "«{label}» en la columna {x}, fila {y}."],
  tour: ["Tour", "Recorrido"],
  previous: ["Previous", "Anterior"],
  next: ["Next", "Siguiente"],
  stop: ["{number} of {count}", "{number} de {count}"],
  placed: [
    "A pattern was added at column {x}, row {y}.",
    "Se ha añadido un patrón en la columna {x}, fila {y}.",
  ],
  viewing: [
    "Showing {columns} × {rows} cells from column {x}, row {y}.",
    "Se ven {columns} × {rows} células desde la columna {x}, fila {y}.",
  ],
  playing: ["Playing.", "En marcha."],
} as const satisfies Phrases;
