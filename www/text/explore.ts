import type { Phrases } from "./language.js";

export const EXPLORE = {
  title: ["Explore", "Explorar"],
  why: ["Why?", "¿Por qué?"],
  point: [
    "Point at a cell to see what will become of it.",
    "Señala una célula para ver qué le va a pasar.",
  ],
  cellFate: ["Column {x}, row {y}. {fate}", "Columna {x}, fila {y}. {fate}"],
  preview: ["Show births and deaths", "Mostrar nacimientos y muertes"],
  timeline: ["Population over time", "Población a lo largo del tiempo"],
  scrub: ["Timeline", "Línea de tiempo"],
  stepBack: ["Step back", "Paso atrás"],
  noRun: [
    "Start the game, then drag here to go back in time.",
    "Inicia el juego y luego arrastra aquí para volver atrás.",
  ],
  peak: ["peak {peak}", "máximo {peak}"],
  chooseObject: [
    "Choose one to find it on the board.",
    "Elige uno para localizarlo en el tablero.",
  ],
  pauseThere: ["Pause there", "Pausar ahí"],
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

export const ENDINGS = {
  dead: ["Dead since generation {since}.", "Sin vida desde la generación {since}."],
  still: ["Still since generation {since}.", "Inmóvil desde la generación {since}."],
  repeats: [
    "Repeats every {period} generations since generation {since}.",
    "Se repite cada {period} generaciones desde la generación {since}.",
  ],
  moves: ["Moves {way} every {period} generations.", "Avanza {way} cada {period} generaciones."],
  movesAtOnce: ["Moves {way} every generation.", "Avanza {way} en cada generación."],
  gliders: [
    "Settled since generation {since}, with {leaving} {leaving|glider|gliders} leaving.",
    "Estable desde la generación {since}, con {leaving} {leaving|planeador que se aleja|planeadores que se alejan}.",
  ],
  ships: [
    "Settled since generation {since}, with {leaving} {leaving|spaceship|spaceships} leaving.",
    "Estable desde la generación {since}, con {leaving} {leaving|nave que se aleja|naves que se alejan}.",
  ],
  right: ["{cells} right", "{cells} a la derecha"],
  left: ["{cells} left", "{cells} a la izquierda"],
  down: ["{cells} down", "{cells} hacia abajo"],
  up: ["{cells} up", "{cells} hacia arriba"],
  and: [" and ", " y "],
} as const satisfies Phrases;
