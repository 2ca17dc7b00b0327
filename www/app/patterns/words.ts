import type { Phrases } from "../../text/language.js";

export const PATTERNS = {
  title: ["Patterns", "Patrones"],
  openFile: ["Open file…", "Abrir archivo…"],
  save: ["Save…", "Guardar…"],
  hint: [
    "You can also paste a pattern, or drop a file, anywhere on the page.",
    "También puedes pegar un patrón o soltar un archivo en cualquier parte de la página.",
  ],
  opened: ["Opened: {name}", "Abierto: {name}"],
  unnamed: ["Unnamed pattern", "Patrón sin nombre"],
  comments: ["Comments", "Comentarios"],
  search: ["Search the library", "Buscar en la biblioteca"],
  library: ["Library", "Biblioteca"],
  found: ["{count} {count|pattern|patterns}", "{count} {count|patrón|patrones}"],
  stamp: ["Stamp: {name}", "Estampar: {name}"],

  saveTitle: ["Save the board", "Guardar el tablero"],
  format: ["Format", "Formato"],
  notInGolly: [
    "Under this rule Golly cannot open it, though Vida can. For Golly, save RLE.",
    "Con esta regla Golly no puede abrirlo, aunque Vida sí. Para Golly, guarda en RLE.",
  ],
  withMarks: ["Keep the file’s marks and envelope", "Conservar las marcas y el rastro del archivo"],
  toFile: ["Download", "Descargar"],
  tooLargeAsText: [
    "This pattern is too large, or too far out, for that format. It will be saved as {format}.",
    "Este patrón es demasiado grande, o está demasiado lejos, para ese formato. Se guardará como {format}.",
  ],
  twoStatesOnly: [
    "That format has only two states. The board will be saved as {format}.",
    "Ese formato solo tiene dos estados. El tablero se guardará como {format}.",
  ],
  several: [
    "The text holds {count} patterns. Choose one:",
    "El texto contiene {count} patrones. Elige uno:",
  ],
  many: [
    "The text holds more than {count} patterns. Choose among the first {count}:",
    "El texto contiene más de {count} patrones. Elige entre los {count} primeros:",
  ],
  hideChoices: ["Hide the patterns", "Ocultar los patrones"],
  nth: ["Pattern {number}", "Patrón {number}"],
  stray: [
    "That text does not look like a pattern, so the board stays as it is.",
    "Ese texto no parece un patrón, así que el tablero se queda como está.",
  ],
  openAnyway: ["Open it anyway", "Abrirlo de todos modos"],
} as const satisfies Phrases;

export const FORMATS = {
  rle: ["RLE", "RLE"],
  cells: ["plaintext", "texto plano"],
  macrocell: ["macrocell", "macrocell"],
  grid: ["0 and 1", "0 y 1"],
} as const satisfies Phrases;

export const FORMAT_HINTS = {
  grid: [
    "The whole board as rows of 0 and 1, for a program to read.",
    "Todo el tablero en filas de 0 y 1, para que lo lea un programa.",
  ],
  rle: [
    "The usual format. It keeps the rule, board, position and generation.",
    "El formato habitual. Conserva la regla, el tablero, la posición y la generación.",
  ],
  cells: [
    "A picture in dots and Os. It keeps only the cells and the comments.",
    "Un dibujo con puntos y letras O. Solo conserva las células y los comentarios.",
  ],
  macrocell: [
    "Golly’s format for huge patterns. It keeps what RLE does.",
    "El formato de Golly para patrones enormes. Conserva lo mismo que RLE.",
  ],
} as const satisfies Phrases;

/** By the `group` of src/format/library.txt. */
export const GROUPS = {
  gun: ["Guns", "Cañones"],
  spaceship: ["Spaceships", "Naves"],
  growth: ["Puffers and growth", "Locomotoras y crecimiento"],
  oscillator: ["Oscillators", "Osciladores"],
  machine: ["Machines", "Mecanismos"],
  methuselah: ["Methuselahs", "Matusalenes"],
  circuit: ["WireWorld circuits", "Circuitos de WireWorld"],
  other: ["Other rules", "Otras reglas"],
  still: ["Still lifes", "Formas estables"],
} as const satisfies Phrases;

export const SHOWPIECES = {
  title: ["Patterns to watch", "Patrones para ver"],
  gun: ["Gun", "Cañón"],
  fleet: ["Fleet", "Flota"],
  dance: ["Dance", "Danza"],
  acorn: ["Acorn", "Bellota"],
  train: ["Train", "Tren"],
  flood: ["Flood", "Marea"],
} as const satisfies Phrases;
