import type { Phrases } from "../../text/language.js";

export const BOARDS = {
  title: ["My boards", "Mis tableros"],
  none: [
    "Whatever you draw or change is kept here, in this browser.",
    "Lo que dibujes o cambies se guarda aquí, en este navegador.",
  ],
  blocked: [
    "This browser blocks storage, so no board can be kept. Save… writes a file instead.",
    "Este navegador bloquea el almacenamiento, así que no se puede conservar ningún tablero. Con Guardar… obtienes un archivo.",
  ],
  untitled: ["Untitled board", "Tablero sin nombre"],
  copyOf: ["{name} (copy)", "{name} (copia)"],
  nthCopyOf: ["{name} (copy {number})", "{name} (copia {number})"],
  copied: ["Made: {name}", "Creado: {name}"],
  blank: ["New board", "Nuevo tablero"],
  backUp: ["Back up", "Copia de seguridad"],
  import: ["Import…", "Importar…"],
  backupFile: ["vida-backup-{day}.json", "vida-copia-{day}.json"],
  quizzesImported: [
    "And {quizzes} {quizzes|quiz|quizzes}.",
    "Y {quizzes} {quizzes|cuestionario|cuestionarios}.",
  ],
  imported: [
    "Imported {boards} {boards|board|boards} and {rules} rule {rules|file|files}. Nothing was replaced.",
    "Se {boards|ha|han} importado {boards} {boards|tablero|tableros} y {rules} {rules|archivo|archivos} de reglas. No se ha sustituido nada.",
  ],
  notImported: [
    "{damaged} could not be read, and {damaged|was|were} left out.",
    "{damaged} no se {damaged|ha|han} podido leer, y se {damaged|ha|han} omitido.",
  ],
  cameBack: ["Back at the previous board.", "Has vuelto al tablero anterior."],
  deleted: [
    "This board has been deleted in another tab.",
    "Este tablero se ha eliminado en otra pestaña.",
  ],
  keepIt: ["Keep it", "Conservarlo"],
  notBack: [
    "The pattern that was open is too large to come back after a reload. Open its file again.",
    "El patrón que estaba abierto es demasiado grande para volver tras recargar. Abre otra vez su archivo.",
  ],
  fromLink: ["from a link", "de un enlace"],
  rename: ["Rename: {name}", "Cambiar el nombre: {name}"],
  duplicate: ["Duplicate: {name}", "Duplicar: {name}"],
  remove: ["Delete: {name}", "Eliminar: {name}"],
  name: ["Name", "Nombre"],
  removed: ["Deleted: {name}", "Eliminado: {name}"],
  bringBack: ["Undo delete", "Recuperar"],
  showAll: ["Show all {count}", "Mostrar los {count}"],
  showFewer: ["Show fewer", "Mostrar menos"],

  forked: [
    "Another tab has edited this board, so your work goes on in a copy. Both are under Patterns, in My boards.",
    "Otra pestaña ha editado este tablero, así que a partir de ahora trabajas en una copia. Los dos están en Patrones, en Mis tableros.",
  ],
  damaged: [
    "{count} saved {count|board is|boards are} damaged, or from a newer version of Vida. {count|It has|They have} been left untouched.",
    "Hay {count} {count|tablero guardado dañado|tableros guardados dañados} o de una versión más reciente de Vida. Se {count|ha dejado como estaba|han dejado como estaban}.",
  ],
  unavailable: [
    "The browser’s storage is full or blocked, so that could not be done.",
    "El almacenamiento del navegador está lleno o bloqueado, así que no se ha podido hacer.",
  ],

  notKept: ["Not kept", "No se guarda"],
  storage: [
    "The browser’s storage is full or blocked, so this board will not survive a reload.",
    "El almacenamiento del navegador está lleno o bloqueado, así que este tablero se perderá al recargar.",
  ],
  size: [
    "This board is too large to keep, so it will not survive a reload.",
    "Este tablero es demasiado grande para conservarlo, así que se perderá al recargar.",
  ],
  memory: [
    "There is too little memory to keep this board, so it will not survive a reload.",
    "Falta memoria para conservar este tablero, así que se perderá al recargar.",
  ],
  earlier: ["An earlier board could not be kept.", "No se ha podido guardar un tablero anterior."],
  goToIt: ["Go back to it", "Volver a él"],
  purge: [
    "Remove {count} deleted {count|board|boards} for good",
    "Borrar del todo {count} {count|tablero eliminado|tableros eliminados}",
  ],
  wouldLeave: [
    "This board is not kept. If you open another, it will be lost.",
    "Este tablero no está guardado. Si abres otro, se perderá.",
  ],
  leaveAnyway: ["Discard it", "Descartarlo"],

  visiting: ["This is a shared board.", "Este es un tablero compartido."],
  asSent: ["Board as it was sent", "Ver el original"],
  leave: ["Back to my board", "Volver a mi tablero"],
  workedBefore: ["You have worked on this board before.", "Ya has trabajado en este tablero."],
  carryOn: ["Continue where I left off", "Continuar donde lo dejé"],
} as const satisfies Phrases;
