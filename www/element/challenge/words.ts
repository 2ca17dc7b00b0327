import type { Phrases } from "../../text/language.js";

export const GOALS = {
  predict: [
    "Mark every cell that will be alive in the next generation.",
    "Marca todas las células que estarán vivas en la siguiente generación.",
  ],
  predictState: [
    "Mark every cell whose state in the next generation will be “{state}”.",
    "Marca todas las células cuyo estado en la siguiente generación será «{state}».",
  ],
  still: [
    "Make a still life: a shape that never changes.",
    "Consigue una forma estable: una figura que nunca cambie.",
  ],
  oscillator: [
    "Make an oscillator: a shape that changes, and then comes back.",
    "Consigue un oscilador: una figura que cambie y vuelva a ser la misma.",
  ],
  period: [
    "Make an oscillator of period {number}: a shape that comes back every {number} generations.",
    "Consigue un oscilador de periodo {number}: una figura que se repita cada {number} generaciones.",
  ],
  spaceship: [
    "Make a spaceship: a shape that comes back in another place.",
    "Consigue una nave: una figura que reaparezca en otro sitio.",
  ],
  extinct: [
    "Make every cell die within {number} {number|generation|generations}.",
    "Haz que mueran todas las células en {number} {number|generación|generaciones} como mucho.",
  ],
  lasts: [
    "Make it last {number} {number|generation|generations} without dying out or repeating.",
    "Haz que dure {number} {number|generación|generaciones} sin extinguirse ni repetirse.",
  ],
} as const satisfies Phrases;

export const CHALLENGE = {
  title: ["Challenge", "Reto"],
  check: ["Check", "Comprobar"],
  checking: ["Checking…", "Comprobando…"],
  use: ["Use {allowed}.", "Usa {allowed}."],
  change: ["Add or remove {allowed}.", "Añade o quita {allowed}."],
  exactly: ["exactly {most} {most|cell|cells}", "exactamente {most} {most|célula|células}"],
  between: ["from {least} to {most} cells", "entre {least} y {most} células"],
  otherRule: ["The rule here is {rule}, not Life’s.", "Aquí la regla es {rule}, no la de Vida."],
  used: ["Cells used: {used}", "Células usadas: {used}"],
  usedOf: ["Cells used: {used} of {most}", "Células usadas: {used} de {most}"],
  marked: ["Cells marked: {used}", "Células marcadas: {used}"],
  keys: [
    "Arrow keys move the cursor, X toggles a cell, Space steps, and C checks.",
    "Las flechas mueven el cursor, X cambia una célula, Espacio avanza un paso y C comprueba.",
  ],
  markingKeys: [
    "Arrow keys move the cursor, X marks a cell or takes its mark away, and C checks.",
    "Las flechas mueven el cursor, X marca una célula o le quita la marca, y C comprueba.",
  ],
  hint: ["Hint: {hint}", "Pista: {hint}"],
  withMark: ["marked", "marcada"],
  solved: ["Solved!", "¡Conseguido!"],
  notYet: ["Not yet.", "Todavía no."],
  foreseen: ["That is the next generation.", "Esa es la siguiente generación."],
  miscounted: [
    "You have used {used}, and it takes {allowed}.",
    "Has usado {used}, y hay que usar {allowed}.",
  ],
  misses: [
    "{wrong} {wrong|cell is|cells are} wrong.",
    "{wrong} {wrong|célula está|células están} mal.",
  ],
  framed: ["Look at the framed cell.", "Fíjate en la célula enmarcada."],
  where: ["It is at column {x}, row {y}.", "Está en la columna {x}, fila {y}."],
  otherPeriod: [
    "That is an oscillator, but of period {period}.",
    "Es un oscilador, pero de periodo {period}.",
  ],
  becomes: ["It does not come back to how it began.", "No vuelve a ser como al principio."],
} as const satisfies Phrases;

/** What an attempt is, by its kind. */
export const MADE = {
  empty: ["The board is empty.", "El tablero está vacío."],
  still: ["That is a still life: it never changes.", "Es una forma estable: nunca cambia."],
  oscillator: ["That is an oscillator of period {period}.", "Es un oscilador de periodo {period}."],
  spaceship: [
    "That is a spaceship: it moves every {period} {period|generation|generations}.",
    "Es una nave: se desplaza cada {period} {period|generación|generaciones}.",
  ],
  gun: ["That is a gun of period {period}.", "Es un cañón de periodo {period}."],
} as const satisfies Phrases;

/** What becomes of a pattern. */
export const FORECASTS = {
  dead: ["It dies out at generation {since}.", "Se extingue en la generación {since}."],
  still: ["It stops changing at generation {since}.", "Deja de cambiar en la generación {since}."],
  repeats: [
    "From generation {since} it repeats, with period {period}.",
    "Desde la generación {since} se repite, con periodo {period}.",
  ],
  moves: ["From generation {since} it is a spaceship.", "Desde la generación {since} es una nave."],
  fires: [
    "From generation {since} it is a gun of period {period}.",
    "Desde la generación {since} es un cañón de periodo {period}.",
  ],
  leaves: [
    "It settles at generation {since}, with {ships} {ships|spaceship|spaceships} leaving.",
    "Se estabiliza en la generación {since}, con {ships} {ships|nave que se aleja|naves que se alejan}.",
  ],
  someLeave: [
    "It settles at generation {since}, with spaceships leaving.",
    "Se estabiliza en la generación {since}, con naves que se alejan.",
  ],
  age: [
    "That is {age} {age|generation|generations} after this run began, at {start}.",
    "Eso es {age} {age|generación|generaciones} después de empezar esta partida, en la {start}.",
  ],
  fromStart: [
    "This run began there, and nothing is known of what came before.",
    "Esta partida empezó ahí, y no se sabe qué hubo antes.",
  ],
  goesOn: [
    "It has still not settled at generation {generation}.",
    "En la generación {generation} aún no se ha estabilizado.",
  ],
} as const satisfies Phrases;
