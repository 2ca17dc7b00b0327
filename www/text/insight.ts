import type { Phrases } from "./language.js";

/** For Why? and the timeline. */
export const INSIGHT = {
  why: ["Why?", "¿Por qué?"],
  point: [
    "Point at a cell to see what will become of it.",
    "Señala una célula para ver qué le va a pasar.",
  ],
  cellFate: ["Column {x}, row {y}. {fate}", "Columna {x}, fila {y}. {fate}"],
  scrub: ["Timeline", "Línea de tiempo"],
  stepBack: ["Step back", "Paso atrás"],
  noRun: [
    "Start the game, then drag here to go back in time.",
    "Inicia el juego y luego arrastra aquí para volver atrás.",
  ],
} as const satisfies Phrases;

/** The first half of a cell's sentence. */
export const SITUATIONS = {
  alive: [
    "Alive, with {count} {count|neighbour|neighbours}",
    "Viva, con {count} {count|vecina|vecinas}",
  ],
  dead: [
    "Dead, with {count} {count|neighbour|neighbours}",
    "Muerta, con {count} {count|vecina|vecinas}",
  ],
  arranged: ["{situation} placed like this", "{situation} en esta disposición"],
} as const satisfies Phrases;

export const FATES = {
  survival: ["it survives.", "sobrevive."],
  birth: ["it is born.", "nace."],
  empty: ["it stays dead.", "sigue muerta."],
  loneliness: ["it dies of loneliness.", "muere de soledad."],
  overpopulation: ["it dies of overpopulation.", "muere por superpoblación."],
  death: ["it dies.", "muere."],
} as const satisfies Phrases;
