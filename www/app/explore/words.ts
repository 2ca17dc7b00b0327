import type { Phrases } from "../../text/language.js";

export const EXPLORE = {
  title: ["Explore", "Explorar"],
  preview: ["Show births and deaths", "Mostrar nacimientos y muertes"],
  trails: ["Show trails", "Mostrar estelas"],
  trailsOff: [
    "Trails are hidden under Why?, under the marks of births and deaths, and in the classic theme.",
    "Las estelas no se ven con ¿Por qué?, con las marcas de nacimientos y muertes ni en el tema clásico.",
  ],
  noTrails: [
    "There are no trails under this rule: colours show the states.",
    "Con esta regla no hay estelas: los colores indican los estados.",
  ],
  grid: ["Grid", "Cuadrícula"],
  timeline: ["Population over time", "Población a lo largo del tiempo"],
  chooseObject: [
    "Choose one to find it on the board.",
    "Elige uno para localizarlo en el tablero.",
  ],
  pattern: ["Pattern", "Patrón"],
  csv: ["Export CSV", "Exportar CSV"],
  pauseThere: ["Pause there", "Pausar ahí"],
} as const satisfies Phrases;

export const GRIDS = {
  auto: ["plain", "sencilla"],
  tens: ["in tens", "decenas"],
  none: ["none", "ninguna"],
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
    "Settled since generation {since}, with {ships} {ships|glider|gliders} leaving.",
    "Estable desde la generación {since}, con {ships} {ships|planeador que se aleja|planeadores que se alejan}.",
  ],
  ships: [
    "Settled since generation {since}, with {ships} {ships|spaceship|spaceships} leaving.",
    "Estable desde la generación {since}, con {ships} {ships|nave que se aleja|naves que se alejan}.",
  ],
  someShips: [
    "Settled since generation {since}, with spaceships leaving.",
    "Estable desde la generación {since}, con naves que se alejan.",
  ],
  gliderGun: [
    "A gun: it fires gliders, and repeats every {period} generations.",
    "Un cañón: dispara planeadores y se repite cada {period} generaciones.",
  ],
  gun: [
    "A gun: it fires spaceships, and repeats every {period} generations.",
    "Un cañón: dispara naves y se repite cada {period} generaciones.",
  ],
  right: ["{cells} right", "{cells} a la derecha"],
  left: ["{cells} left", "{cells} a la izquierda"],
  down: ["{cells} down", "{cells} hacia abajo"],
  up: ["{cells} up", "{cells} hacia arriba"],
  and: [" and ", " y "],
} as const satisfies Phrases;
