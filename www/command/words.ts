import type { Phrases } from "../text/language.js";

const SHAPE = [
  `PATTERN is a file, a name from the library, or - for standard input.

  --rule RULE        such as B36/S23
  --edges EDGES      torus, fixed or infinite
  --size 20x12       the board, with the pattern in its middle`,
  `PATRÓN es un archivo, un nombre de la biblioteca, o - para la entrada estándar.

  --rule REGLA       por ejemplo, B36/S23
  --edges BORDE      torus, fixed o infinite
  --size 20x12       el tablero, con el patrón en el centro`,
];

export const HELP = {
  run: [
    `vida run PATTERN
Prints a pattern some generations on.
${SHAPE[0]}
  --generations N    how many; 0 by default
  --format FORMAT    rle, cells, macrocell or grid
  --every            print each generation, with a blank line between`,
    `vida run PATRÓN
Escribe un patrón tal como queda tras unas generaciones.
${SHAPE[1]}
  --generations N    cuántas; 0 si no se indica
  --format FORMATO   rle, cells, macrocell o grid
  --every            escribe cada generación, con una línea en blanco entre ellas`,
  ],
  identify: [
    `vida identify PATTERN
Says what a pattern is, and how long it takes to settle.
${SHAPE[0]}
  --json             for a program to read`,
    `vida identify PATRÓN
Dice qué es un patrón y cuánto tarda en estabilizarse.
${SHAPE[1]}
  --json             para que lo lea un programa`,
  ],
  picture: [
    `vida picture PATTERN -o FILE
Draws a pattern as a PNG, or as an animated GIF.
${SHAPE[0]}
  -o, --output FILE  its name ends in .png or .gif
  --generations N    a PNG shows that one; a GIF shows so many, or 60`,
    `vida picture PATRÓN -o ARCHIVO
Dibuja un patrón en un PNG o en un GIF animado.
${SHAPE[1]}
  -o, --output ARCH  su nombre acaba en .png o .gif
  --generations N    un PNG muestra esa; un GIF muestra tantas, o 60`,
  ],
  check: [
    `vida check FILE
Judges the frames that a Life program printed. FILE may be - for standard input.
It exits with 0 if they are right, and with 1 if a cell is wrong.

  --rule RULE        the one that it should run; B3/S23 by default
  --edges EDGES      torus, fixed or infinite; any of them by default
  --json             for a program to read`,
    `vida check ARCHIVO
Corrige los tableros que ha escrito un programa del Juego de la Vida. Con - lee la entrada estándar.
Termina con 0 si están bien, y con 1 si hay alguna célula mal.

  --rule REGLA       la que debería aplicar; B3/S23 si no se indica
  --edges BORDE      torus, fixed o infinite; vale cualquiera si no se indica
  --json             para que lo lea un programa`,
  ],
  posters: [
    `vida posters FOLDER
Gives a picture to each <game-of-life> in the pages and feeds of a built site.

  --base-url URL     the site's address, for feeds and for og:image`,
    `vida posters CARPETA
Da una imagen a cada <game-of-life> de las páginas y los canales RSS de un sitio ya generado.

  --base-url URL     la dirección del sitio, para los canales y para og:image`,
  ],
} as const satisfies Phrases;

export const WORDS = {
  help: [
    `Conway's Game of Life. Each command has its own --help.

  vida run PATTERN              prints it some generations on
  vida identify PATTERN         says what it is
  vida picture PATTERN -o FILE  draws it as a PNG or a GIF
  vida posters FOLDER           gives a picture to each board of a site
  vida check FILE               judges what a Life program printed`,
    `El Juego de la Vida de Conway. Cada orden tiene su propio --help.

  vida run PATRÓN                 lo escribe tras unas generaciones
  vida identify PATRÓN            dice qué es
  vida picture PATRÓN -o ARCHIVO  lo dibuja en un PNG o un GIF
  vida posters CARPETA            da una imagen a cada tablero de un sitio
  vida check ARCHIVO              corrige la salida de un programa`,
  ],
  noCommand: [
    "There is no command “{name}”: choose among {names}.",
    "No existe la orden «{name}»: elige entre {names}.",
  ],
  noOption: [
    "There is no option {option}: see “vida {name} --help”.",
    "No existe la opción {option}: consulta «vida {name} --help».",
  ],
  string: ["The option {option} needs a value.", "La opción {option} necesita un valor."],
  boolean: ["The option {option} takes no value.", "La opción {option} no lleva ningún valor."],
  oneSubject: [
    "“vida {name}” takes exactly one argument: see “vida {name} --help”.",
    "«vida {name}» lleva exactamente un argumento: consulta «vida {name} --help».",
  ],
  notWhole: [
    "{option} must be a whole number from {min} to {max}.",
    "{option} debe ser un número entero entre {min} y {max}.",
  ],
  notChoice: ["{option} must be one of: {choices}.", "{option} debe ser uno de estos: {choices}."],
  notSize: [
    "--size must be columns and rows, as in 20x12.",
    "--size debe indicar columnas y filas, como en 20x12.",
  ],
  noOutput: [
    "Name the picture with -o, and end it in .png or .gif.",
    "Indica con -o el nombre de la imagen, acabado en .png o .gif.",
  ],
  noFile: ["“{path}” does not exist.", "«{path}» no existe."],
  badFile: ["“{path}” could not be used ({code}).", "No se ha podido usar «{path}» ({code})."],
  badBase: [
    "--base-url must be a whole address, such as https://example.org/blog/.",
    "--base-url debe ser una dirección entera, como https://example.org/blog/.",
  ],
  elsewhere: [
    "“{src}” is outside this site, so its board gets no poster.",
    "«{src}» está fuera de este sitio, así que su tablero se queda sin cartel.",
  ],
  added: [
    "{count} {count|poster|posters} added.",
    "{count} {count|cartel añadido|carteles añadidos}.",
  ],
  unsettled: [
    "It does not come back to this shape within 1,024 generations.",
    "No recupera esta forma en 1024 generaciones.",
  ],
  moves: [
    "Move in a period: {dx} across, {dy} down",
    "Desplazamiento en un periodo: {dx} en horizontal, {dy} hacia abajo",
  ],
  population: ["Population: {population}", "Población: {population}"],
  heat: ["Heat: {heat}", "Calor: {heat}"],
  volatility: ["Volatility: {volatility}", "Volatilidad: {volatility}"],
  lifespan: [
    "Generations until it settles: {lifespan}",
    "Generaciones hasta que se estabiliza: {lifespan}",
  ],
  longLived: [
    "It has not settled after {limit} generations.",
    "No se ha estabilizado tras {limit} generaciones.",
  ],
} as const satisfies Phrases;
