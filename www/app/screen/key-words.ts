import type { Phrase, Phrases } from "../../text/language.js";

export const KEYS = {
  title: ["Keyboard shortcuts", "Atajos de teclado"],
  hint: [
    "Single keys work while the focus is on the board or its buttons.",
    "Las teclas sueltas funcionan cuando el foco está en el tablero o en sus botones.",
  ],
} as const satisfies Phrases;

/** Keys that differ by language, and what they do. "Ctrl" becomes ⌘ on a Mac. */
export const KEY_LIST: [keys: Phrase | string, action: Phrase][] = [
  [
    ["Enter", "Intro"],
    ["Start or pause", "Iniciar o pausar"],
  ],
  [
    ["Space", "Espacio"],
    ["Step", "Avanzar un paso"],
  ],
  ["B R", ["Step back, reset", "Paso atrás, reiniciar"]],
  ["+ -", ["Faster, slower", "Más rápido, más lento"]],
  ["] [", ["Zoom in, zoom out", "Acercar, alejar"]],
  ["F T", ["Fit, follow the pattern", "Encuadrar, seguir el patrón"]],
  ["D E P S", ["Draw, Erase, Pan, Select", "Dibujar, Borrar, Desplazar, Seleccionar"]],
  ["G", ["Glider: the arrows aim, and X throws", "Planeador: las flechas apuntan y X lanza"]],
  ["M", ["Full screen", "Pantalla completa"]],
  ["W", ["Why? Explain a cell", "¿Por qué? Explicar una célula"]],
  ["← ↑ → ↓", ["Move the cell cursor", "Mover el cursor"]],
  [
    "I L",
    ["Read out the board, or the cursor’s row", "Leer en voz alta el tablero o la fila del cursor"],
  ],
  [
    ["N Shift+N", "N Mayús+N"],
    ["Next live cell, previous one", "Célula viva siguiente, anterior"],
  ],
  ["X", ["Toggle the cell under the cursor", "Cambiar la célula del cursor"]],
  [
    "1–9 , .",
    [
      "Choose the state to draw, if there are several",
      "Elegir el estado con el que dibujar, si hay varios",
    ],
  ],
  [
    ["Shift+→", "Mayús+→"],
    [
      "Pan; with Select, extend the selection",
      "Desplazar la vista; con Seleccionar, ampliar la selección",
    ],
  ],
  ["Ctrl+→", ["Move the selection", "Mover la selección"]],
  ["> <", ["Rotate the selection", "Girar la selección"]],
  ["N", ["Advance the selection a generation", "Adelantar la selección una generación"]],
  ["X Y", ["Flip the selection", "Voltear la selección"]],
  [
    ["Delete", "Supr"],
    ["Delete the selection", "Eliminar la selección"],
  ],
  ["Esc", ["Deselect", "Quitar la selección"]],
  ["Ctrl+A", ["Select all", "Seleccionar todo"]],
  ["Ctrl+X Ctrl+C Ctrl+V", ["Cut, copy, paste", "Cortar, copiar, pegar"]],
  ["Ctrl+Z Ctrl+Y", ["Undo, redo", "Deshacer, rehacer"]],
  ["?", ["This list", "Esta lista"]],
];
