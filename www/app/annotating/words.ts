import type { Phrases } from "../../text/language.js";

export const ANNOTATE = {
  title: ["Labels and tour", "Rótulos y recorrido"],
  hint: [
    "With Select, drag over some cells, then press Label, or Arrow for one along the drag.",
    "Con Seleccionar, arrastra sobre unas células y pulsa Rótulo, o Flecha para trazar una en ese sentido.",
  ],
  label: ["Label", "Rótulo"],
  arrow: ["Arrow", "Flecha"],
  caption: ["Caption", "Texto"],
  addStop: ["Add this view as a tour stop", "Añadir esta vista al recorrido"],
  add: ["Add", "Añadir"],
  mark: ["Label {number}", "Rótulo {number}"],
  stop: [
    "Stop {number}, at generation {generation}",
    "Parada {number}, en la generación {generation}",
  ],
  moveMark: ["Move label {number} to the selection", "Llevar el rótulo {number} a la selección"],
  moveStop: [
    "Give stop {number} this view and generation",
    "Dar a la parada {number} esta vista y esta generación",
  ],
  from: ["From generation", "Desde la generación"],
  until: ["To generation", "Hasta la generación"],
  bringForward: [
    "Put stop {number} before stop {other}",
    "Poner la parada {number} antes de la {other}",
  ],
  deleteMark: ["Delete label {number}", "Eliminar el rótulo {number}"],
  deleteStop: ["Delete stop {number}", "Eliminar la parada {number}"],
  stopAt: ["Do not pause at generation {generation}", "No pausar en la generación {generation}"],
  loop: [
    "Do not start again at generation {generation}",
    "No volver a empezar en la generación {generation}",
  ],
  full: ["A board can have at most {limit} of these.", "Un tablero admite como mucho {limit}."],
  tooMany: [
    "The file has {count} labels and arrows, and only the first {limit} are shown.",
    "El archivo tiene {count} rótulos y flechas, y solo se muestran los primeros {limit}.",
  ],
  done: ["Done. Undo takes it back.", "Hecho. Con Deshacer se revierte."],
} as const satisfies Phrases;
