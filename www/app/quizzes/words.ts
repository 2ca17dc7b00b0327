import type { Phrases } from "../../text/language.js";

export const QUIZZES = {
  list: ["My quizzes", "Mis cuestionarios"],
  about: [
    "Quiz of {count} {count|challenge|challenges}",
    "Cuestionario de {count} {count|reto|retos}",
  ],
  untitled: ["Quiz {number}", "Cuestionario {number}"],
  fresh: ["A new quiz", "Un cuestionario nuevo"],
  title: ["Title", "Título"],
  add: ["Add to the quiz", "Añadir al cuestionario"],
  replace: ["Save the changes to challenge {number}", "Guardar los cambios del reto {number}"],
  open: ["Open the quiz", "Abrir el cuestionario"],
  added: [
    "This is now challenge {number} of “{title}”.",
    "Ahora este es el reto {number} de «{title}».",
  ],
  howToAdd: ["Add more under Publish → Challenge.", "Añade más en Publicar → Reto."],
  up: ["Move challenge {number} up", "Subir el reto {number}"],
  down: ["Move challenge {number} down", "Bajar el reto {number}"],
  moved: ["It is now challenge {number}.", "Ahora es el reto {number}."],
  edit: ["Edit challenge {number}", "Editar el reto {number}"],
  remove: ["Remove challenge {number}", "Quitar el reto {number}"],
  bringBack: ["Bring the challenge back", "Recuperar el reto"],
  undoRemoval: ["Bring back “{name}”", "Recuperar «{name}»"],
  tooLong: [
    "This quiz is too large for a link. Hand it out as an HTML file.",
    "Este cuestionario es demasiado grande para un enlace. Repártelo como archivo HTML.",
  ],
  mark: ["Mark hand-ins", "Corregir entregas"],
  noQuiz: [
    "These are answers to a quiz that is not in My boards. Paste its link or drop its file here first.",
    "Estas respuestas son de un cuestionario que no está en Mis tableros. Antes, pega aquí su enlace o suelta su archivo.",
  ],
} as const satisfies Phrases;

export const RESULTS = {
  title: ["Hand-ins", "Entregas"],
  paste: [
    "Paste the hand-ins here, with any text around them",
    "Pega aquí las entregas, aunque lleven más texto alrededor",
  ],
  pick: ["Add files…", "Añadir archivos…"],
  counted: [
    "{count} {count|hand-in|hand-ins} marked.",
    "{count} {count|entrega corregida|entregas corregidas}.",
  ],
  remarked: ["{count} {count|remark|remarks}.", "{count} {count|aviso|avisos}."],
  name: ["Name", "Nombre"],
  total: ["Total", "Total"],
  unnamed: ["(no name)", "(sin nombre)"],
  attempt: ["{name}, challenge {number}: {outcome}", "{name}, reto {number}: {outcome}"],
  right: ["right", "bien"],
  wrong: ["wrong", "mal"],
  blank: ["not tried", "sin intentar"],
  missing: ["not in their quiz", "no estaba en su cuestionario"],
  honesty: [
    "Each attempt is judged again here. That checks the answers, and not who wrote them: one pupil can copy another’s. The table is not kept, so export it.",
    "Cada intento se vuelve a corregir aquí. Eso comprueba las respuestas, no quién las ha escrito: se pueden copiar de otra persona. La tabla no se guarda, así que expórtala.",
  ],
} as const satisfies Phrases;

export const REMARKS = {
  cutOff: [
    "Hand-in {number}, from {name}, is cut off or damaged. Ask for it again.",
    "La entrega {number}, de {name}, está cortada o dañada. Vuelve a pedirla.",
  ],
  newer: [
    "Hand-in {number} is from a newer version of Vida.",
    "La entrega {number} es de una versión más reciente de Vida.",
  ],
  otherQuiz: [
    "Hand-in {number}, from {name}, is for another quiz.",
    "La entrega {number}, de {name}, es de otro cuestionario.",
  ],
  otherVersion: [
    "Hand-in {number}, from {name}, is for another quiz or version. Only the challenges that the two share are marked.",
    "La entrega {number}, de {name}, es de otro cuestionario o de otra versión. Solo se corrigen los retos que tienen en común.",
  ],
  repeated: [
    "The name {name} is repeated in hand-in {number}, which has a row of its own.",
    "El nombre {name} se repite en la entrega {number}, que tiene su propia fila.",
  ],
  twice: [
    "Hand-in {number}, from {name}, is repeated, and counts once.",
    "La entrega {number}, de {name}, está repetida y cuenta una sola vez.",
  ],
} as const satisfies Phrases;
