import type { Phrases } from "../../text/language.js";

export const EDIT = {
  select: ["Select", "Seleccionar"],
  selection: ["Selection", "Selección"],
  all: ["All", "Todo"],
  cut: ["Cut", "Cortar"],
  copy: ["Copy", "Copiar"],
  paste: ["Paste", "Pegar"],
  advance: ["Advance these cells a generation", "Adelantar estas células una generación"],
  remove: ["Delete", "Eliminar"],
  right: ["Rotate right", "Girar a la derecha"],
  left: ["Rotate left", "Girar a la izquierda"],
  across: ["Flip left to right", "Voltear en horizontal"],
  over: ["Flip top to bottom", "Voltear en vertical"],
  place: ["Place", "Colocar"],
  selected: [
    "{columns} × {rows} selected, from column {x}, row {y}",
    "Selección de {columns} × {rows}, desde la columna {x}, fila {y}",
  ],
  placing: [
    "Click where it goes, or use the arrow keys and Enter.",
    "Haz clic donde quieras colocarlo, o usa las flechas y pulsa Intro.",
  ],
  otherRule: [
    "This pattern is made for the rule {rule}, and the board runs {own}.",
    "Este patrón es para la regla {rule}, y el tablero usa {own}.",
  ],
  switchRule: ["Switch to {rule}", "Cambiar a {rule}"],
  enlarge: ["Enlarge the board", "Ampliar el tablero"],
  goInfinite: ["Go infinite", "Usar el plano infinito"],
  copied: ["Copied", "Copiado"],
  copyByHand: ["Copy this text", "Copia este texto"],
  pasteByHand: ["Paste a pattern here", "Pega aquí un patrón"],
  accept: ["Use it", "Usarlo"],
} as const satisfies Phrases;
