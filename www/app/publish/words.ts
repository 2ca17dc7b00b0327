import type { Phrases } from "../../text/language.js";

export const KINDS = {
  link: ["Link", "Enlace"],
  tag: ["Tag", "Etiqueta"],
  iframe: ["iframe", "iframe"],
  page: ["HTML file", "Archivo HTML"],
  png: ["PNG", "PNG"],
  gif: ["GIF", "GIF"],
  challenge: ["Challenge", "Reto"],
  worksheet: ["Worksheet", "Ficha"],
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
  challenge: [
    "Pupils start from this board and this view, and it checks their answer. Nobody needs an account.",
    "El alumnado parte de este tablero y esta vista, y su respuesta se corrige sola. Nadie necesita una cuenta.",
  ],
  worksheet: [
    "To print: this board, blank grids for the next generations, and the answers on another page.",
    "Para imprimir: este tablero, cuadrículas en blanco para las siguientes generaciones y las soluciones en otra página.",
  ],
} as const satisfies Phrases;

/** These two are as the attributes spell them. */
export const CONTROLS = {
  none: ["none", "none"],
  minimal: ["minimal", "minimal"],
  standard: ["standard", "standard"],
} as const satisfies Phrases;

export const THEMES = {
  auto: ["auto", "auto"],
  light: ["light", "light"],
  dark: ["dark", "dark"],
  classic: ["classic", "classic"],
} as const satisfies Phrases;

export const SUBJECTS = {
  view: ["the view", "la vista"],
  selection: ["the selection", "la selección"],
  everything: ["everything", "todo"],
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
  pageInstead: ["Download an HTML file instead", "Descargar en su lugar un archivo HTML"],
  tooLarge: [
    "This board is too large for that. Save it as a file instead.",
    "Este tablero es demasiado grande para eso. Guárdalo como archivo.",
  ],
  barePath: [
    "“{path}” is only a path. Enter the whole address, such as https://example.org/vida/.",
    "«{path}» es solo una ruta. Escribe la dirección entera, como https://example.org/vida/.",
  ],
  controls: ["controls", "Controles (controls)"],
  theme: ["theme", "Tema (theme)"],
  autoplay: ["autoplay: start by itself", "autoplay: se inicia solo"],
  readonly: ["readonly: readers cannot edit it", "readonly: no se puede editar"],
  changing: [
    "The board is changing. Copy takes it as it is at that moment.",
    "El tablero está cambiando. Copiar lo toma tal como esté en ese momento.",
  ],
  pace: [
    "Top speed and the step size cannot be carried here. It will play a generation every {interval} ms.",
    "Aquí no se conservan la velocidad máxima ni el tamaño de paso. Avanzará una generación cada {interval} ms.",
  ],
  lostStops: [
    "{count} {count|stop is|stops are} left out of the tour, since the board was last edited later, at generation {start}.",
    "{count} {count|parada queda|paradas quedan} fuera del recorrido, porque el tablero se editó después, en la generación {start}.",
  ],
  subject: ["Show", "Mostrar"],
  trails: ["Trails", "Estelas"],
  steps: ["Steps", "Pasos"],
  strided: [
    "Each frame is {stride} generations, with no trails.",
    "Cada fotograma son {stride} generaciones, sin estelas.",
  ],
  shrunk: [
    "It would be too large, so each cell has {pixels} {pixels|pixel|pixels}.",
    "Sería demasiado grande, así que cada célula mide {pixels} {pixels|píxel|píxeles}.",
  ],
  shaded: [
    "It would be too large, so each pixel shades {cells} × {cells} cells.",
    "Sería demasiado grande, así que cada píxel resume {cells} × {cells} células.",
  ],
  copyIsBare: [
    "A copied picture may lose its pattern, as it does in Chrome. A downloaded one keeps it.",
    "Una imagen copiada puede perder el patrón, como ocurre en Chrome. La descargada lo conserva.",
  ],
  cannotCopy: [
    "This browser did not copy the picture. Download it instead.",
    "Este navegador no ha copiado la imagen. Descárgala.",
  ],
  script: ["Download vida.js", "Descargar vida.js"],
  poster: ["With a poster", "Con un cartel"],
  savePoster: ["Download the poster", "Descargar el cartel"],
  aboutPoster: [
    "Put the poster beside the page. It shows at once, with scripts off, and in feeds.",
    "Pon el cartel junto a la página. Se ve al instante, sin scripts y en los lectores de RSS.",
  ],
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
