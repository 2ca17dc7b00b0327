import type { Phrases } from "./language.js";

export const KINDS = {
  link: ["Link", "Enlace"],
  tag: ["Tag", "Etiqueta"],
  iframe: ["iframe", "iframe"],
  page: ["HTML file", "Archivo HTML"],
  png: ["PNG", "PNG"],
  gif: ["GIF", "GIF"],
} as const satisfies Phrases;

export const KIND_HINTS = {
  link: [
    "It holds the exact board, its speed and its view. Nothing is uploaded.",
    "Contiene el tablero exacto, su velocidad y su vista. No se sube nada.",
  ],
  tag: [
    "For a post that allows scripts. Put vida.js beside the page.",
    "Para un artículo que admite scripts. Pon vida.js junto a la página.",
  ],
  iframe: [
    "For a platform that allows iframes but not scripts.",
    "Para una plataforma que admite iframes, pero no scripts.",
  ],
  page: ["One file that plays with no connection.", "Un solo archivo que funciona sin conexión."],
  png: [
    "The file carries its pattern: drop it on Vida to get the board back.",
    "El archivo lleva el patrón dentro: suéltalo sobre Vida para recuperar el tablero.",
  ],
  gif: [
    "For a platform that allows only pictures.",
    "Para una plataforma que solo admite imágenes.",
  ],
} as const satisfies Phrases;

export const CONTROLS = {
  none: ["none", "ninguno"],
  minimal: ["minimal", "mínimos"],
  standard: ["all", "todos"],
} as const satisfies Phrases;

export const PUBLISH = {
  title: ["Publish", "Publicar"],
  kind: ["Publish as", "Publicar como"],
  preview: ["Preview", "Vista previa"],
  text: ["Text to copy", "Texto para copiar"],
  hostedAt: ["Hosted at", "Alojado en"],
  local: [
    "This page’s address is local, so it works for nobody else. Host Vida somewhere, and enter its address here.",
    "La dirección de esta página es local, así que no le servirá a nadie más. Aloja Vida en algún sitio y escribe aquí su dirección.",
  ],
  badAddress: [
    "Enter a web address, such as https://example.org/vida/.",
    "Escribe una dirección web, como https://example.org/vida/.",
  ],
  tooLarge: [
    "This board is too large for that. Save it as a file instead.",
    "Este tablero es demasiado grande para eso. Guárdalo como archivo.",
  ],
  controls: ["Controls", "Controles"],
  autoplay: ["Start by itself", "Iniciar automáticamente"],
  script: ["Download vida.js", "Descargar vida.js"],
  fallback: [
    "This Game of Life board needs JavaScript.",
    "Este tablero del Juego de la Vida necesita JavaScript.",
  ],
  cellSize: ["Pixels a cell", "Píxeles por célula"],
  grid: ["Grid lines", "Cuadrícula"],
  generations: ["Generations", "Generaciones"],
  makeGif: ["Make the GIF", "Crear el GIF"],
  frames: [
    "{frames} {frames|frame|frames}, {size} KB.",
    "{frames} {frames|fotograma|fotogramas}, {size} KB.",
  ],
  seamless: [
    "It repeats every {period} {period|generation|generations}, so the loop has no seam.",
    "Se repite cada {period} {period|generación|generaciones}, así que el bucle no tiene saltos.",
  ],
} as const satisfies Phrases;
