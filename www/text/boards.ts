import type { Phrases } from "./language.js";

export const BOARDS = {
  title: ["My boards", "Mis tableros"],
  none: [
    "Whatever you draw or change is kept here, in this browser.",
    "Lo que dibujes o cambies se guarda aquí, en este navegador.",
  ],
  untitled: ["Untitled board", "Tablero sin nombre"],
  copyOf: ["{name} (copy)", "{name} (copia)"],
  fromLink: ["from a link", "de un enlace"],
  rename: ["Rename: {name}", "Cambiar el nombre: {name}"],
  duplicate: ["Duplicate: {name}", "Duplicar: {name}"],
  remove: ["Delete: {name}", "Eliminar: {name}"],
  name: ["Name", "Nombre"],
  removed: ["Deleted: {name}", "Eliminado: {name}"],
  showAll: ["Show all {count}", "Mostrar los {count}"],
  showFewer: ["Show fewer", "Mostrar menos"],

  forked: [
    "This board was changed in another tab, so your work goes on in a copy. Both are under Patterns, in My boards.",
    "Este tablero se cambió en otra pestaña, así que tu trabajo sigue en una copia. Los dos están en Patrones, en Mis tableros.",
  ],
  damaged: [
    "{count} saved {count|board is|boards are} damaged, or from a newer version of Vida. {count|It has|They have} been left untouched.",
    "Hay {count} {count|tablero guardado dañado|tableros guardados dañados} o de una versión más reciente de Vida. No se {count|ha|han} tocado.",
  ],
  unavailable: [
    "The browser’s storage is full or blocked, so that could not be done.",
    "El almacenamiento del navegador está lleno o bloqueado, así que no se ha podido hacer.",
  ],

  notKept: ["Not kept", "Sin guardar"],
  storage: [
    "The browser’s storage is full or blocked, so this board will not survive a reload.",
    "El almacenamiento del navegador está lleno o bloqueado, así que este tablero se perderá al recargar.",
  ],
  size: [
    "This board is too large to keep, so it will not survive a reload.",
    "Este tablero es demasiado grande para conservarlo, así que se perderá al recargar.",
  ],
  earlier: [
    "An earlier board could not be kept. Undo goes back to it.",
    "No se ha podido guardar un tablero anterior. Con Deshacer vuelves a él.",
  ],
  wouldLeave: [
    "This board is not kept. If you leave it, it will be lost.",
    "Este tablero no está guardado. Si lo dejas, se perderá.",
  ],
  leaveAnyway: ["Leave it", "Dejarlo"],

  visiting: [
    "This is a shared board. Your own is kept as you left it.",
    "Este es un tablero compartido. El tuyo sigue guardado tal como lo dejaste.",
  ],
  asSent: ["Board as it was sent", "Ver el original"],
  leave: ["Back to my board", "Volver a mi tablero"],
  workedBefore: ["You have worked on this board before.", "Ya has trabajado en este tablero."],
  carryOn: ["Go on from there", "Continuar donde lo dejé"],
} as const satisfies Phrases;
