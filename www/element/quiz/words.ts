import type { Phrases } from "../../text/language.js";

export const QUIZ = {
  quiz: ["Quiz", "Cuestionario"],
  numbered: ["Challenge {number}", "Reto {number}"],
  solved: ["solved", "resuelto"],
  progress: ["{solved} of {count} solved", "{solved} de {count} resueltos"],
  allSolved: ["All {count} solved. Well done!", "Has resuelto los {count}. ¡Enhorabuena!"],
  tooMany: [
    "A quiz has at most {limit} challenges. The rest do not count.",
    "Un cuestionario tiene {limit} retos como mucho. Los demás no cuentan.",
  ],
  unstored: [
    "This browser is not keeping your answers, so hand them in before you leave.",
    "Este navegador no guarda tus respuestas, así que entrégalas antes de salir.",
  ],
  handIn: ["Hand in", "Entregar"],
  name: ["Your name", "Tu nombre"],
  needsName: ["Write your name first.", "Escribe antes tu nombre."],
  howTo: [
    "Nothing is sent from here. Copy your answers into an e-mail or a chat for your teacher, or save them as a file.",
    "Desde aquí no se envía nada. Copia tus respuestas en un correo o un chat para tu docente, o guárdalas en un archivo.",
  ],
  answers: ["Your answers", "Tus respuestas"],
  copy: ["Copy", "Copiar"],
  share: ["Share", "Compartir"],
  save: ["Save", "Guardar"],
  copied: ["Copied.", "Copiado."],
  byHand: ["The line is selected: copy it by hand.", "La línea está seleccionada: cópiala a mano."],
  again: ["Start again", "Empezar de nuevo"],
  sure: [
    "Erase the name and every answer from this device?",
    "¿Borrar de este dispositivo el nombre y todas las respuestas?",
  ],
  erase: ["Erase them", "Borrarlas"],
  erased: ["The answers were erased.", "Se han borrado las respuestas."],
} as const satisfies Phrases;
