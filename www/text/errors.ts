import { formatNumber, type Language, type Phrase, type Phrases, say } from "./language.js";

/** Errors that arise outside the engine, by reason. */
export const PAGE_ERRORS = {
  "old-browser": [
    "This browser cannot run the game: it needs WebAssembly with SIMD (Chrome 105, Firefox 113, Safari 16.4 or later).",
    "Este navegador no puede ejecutar el juego: necesita WebAssembly con SIMD (Chrome 105, Firefox 113, Safari 16.4 o posterior).",
  ],
  "wasm-forbidden": [
    "This page’s Content Security Policy blocks the game: add 'wasm-unsafe-eval' to script-src.",
    "La política de seguridad (CSP) de esta página bloquea el juego: añade 'wasm-unsafe-eval' a script-src.",
  ],
  "not-started": [
    "The engine has not started: await init(), or the element’s ready, first.",
    "El motor aún no ha arrancado: espera a que se resuelva init() o la promesa ready del elemento.",
  ],
  freed: ["This universe has been freed.", "Este universo ya se ha liberado."],
  "no-memory": ["There is not enough memory for that.", "No hay memoria suficiente para eso."],
  "not-text": ["“{name}” must be a string.", "«{name}» debe ser una cadena de texto."],
  "not-boolean": ["“alive” must be true or false.", "«alive» debe ser true o false."],
  "not-universe": ["“pattern” must be a Universe.", "«pattern» debe ser un Universe."],
  "not-area": [
    "An area must be a rectangle, or text as “x y columns rows” or “x y”.",
    "Un área debe ser un rectángulo, o un texto como «x y columnas filas» o «x y».",
  ],
  "before-start": [
    "Generation {generation} cannot be reached: the board goes back only to {start}.",
    "No se puede llegar a la generación {generation}: el tablero solo se remonta a la {start}.",
  ],
  "attribute-of": [
    "In <{element}>, the attribute {name}=“{value}” must have the form “{form}”.",
    "En <{element}>, el atributo {name}=«{value}» debe tener la forma «{form}».",
  ],
  "too-many-children": [
    "A board can have at most {limit} of <{element}>.",
    "Un tablero puede tener como mucho {limit} elementos <{element}>.",
  ],
  "not-content": [
    "A pattern must be a string or bytes.",
    "Un patrón debe ser una cadena de texto o bytes.",
  ],
  "text-too-large": [
    "The pattern’s text is too large: the limit is {limit} MB.",
    "El texto del patrón es demasiado grande: el límite es de {limit} MB.",
  ],
  "attribute-number": [
    "The attribute {name}=“{value}” must be a number from {min} to {max}.",
    "El atributo {name}=«{value}» debe ser un número entre {min} y {max}.",
  ],
  "attribute-whole": [
    "The attribute {name}=“{value}” must be a whole number from {min} to {max}.",
    "El atributo {name}=«{value}» debe ser un número entero entre {min} y {max}.",
  ],
  "attribute-choice": [
    "The attribute {name}=“{value}” must be one of: {choices}.",
    "El atributo {name}=«{value}» debe ser uno de estos: {choices}.",
  ],
  "attribute-list": [
    "The attribute {name}=“{value}” must be one or more of: {choices}.",
    "El atributo {name}=«{value}» debe ser uno o varios de estos: {choices}.",
  ],
  "bad-backup": [
    "This backup is cut off or damaged, so nothing was imported.",
    "Esta copia de seguridad está cortada o dañada, así que no se ha importado nada.",
  ],
  "newer-backup": [
    "This backup is from a newer version of Vida, so nothing was imported.",
    "Esta copia de seguridad es de una versión más reciente de Vida, así que no se ha importado nada.",
  ],
  "attribute-goal": [
    "The attribute {name}=“{value}” must be predict, still, oscillator or spaceship; oscillator with a period from 2 to {period}, as in “oscillator 3”; or extinct or lasts with a number up to {max}.",
    "El atributo {name}=«{value}» debe ser predict, still, oscillator o spaceship; oscillator con un periodo entre 2 y {period}, como en «oscillator 3»; o extinct o lasts con un número hasta {max}.",
  ],
  "attribute-cells": [
    "The attribute {name}=“{value}” must be a number of cells, or the least and the most, as in “1 5”.",
    "El atributo {name}=«{value}» debe ser un número de células, o el mínimo y el máximo, como en «1 5».",
  ],
  "attribute-trail": [
    "The attribute {name}=“{value}” must be all, or a whole number from 0 to {max}.",
    "El atributo {name}=«{value}» debe ser all o un número entero entre 0 y {max}.",
  ],
  "attribute-area": [
    "The attribute {name}=“{value}” must be four whole numbers: x y columns rows.",
    "El atributo {name}=«{value}» debe tener cuatro números enteros: «x y columnas filas».",
  ],
  "attribute-pairs": [
    "The attribute {name}=“{value}” must be pairs of whole numbers, a column and a row, as in “30 20”: at most {max} pairs.",
    "El atributo {name}=«{value}» debe tener pares de números enteros, columna y fila, como «30 20»: {max} pares como mucho.",
  ],
  "no-board": [
    "The attribute {name}=“{id}” names no <game-of-life>.",
    "El atributo {name}=«{id}» no nombra ningún <game-of-life>.",
  ],
  "sync-circle": [
    "The attribute sync=“{id}” leads back to this board. One board of a group must follow no other.",
    "El atributo sync=«{id}» acaba volviendo a este tablero. En cada grupo debe haber uno que no siga a ningún otro.",
  ],
  "too-many-in-step": [
    "At most {limit} boards can be in step with one another.",
    "Como mucho {limit} tableros pueden ir al mismo paso.",
  ],
  "too-many-challenges": [
    "A quiz has at most {limit} challenges.",
    "Un cuestionario tiene {limit} retos como mucho.",
  ],
  "too-many-hand-ins": [
    "At most {limit} hand-ins can be marked at once.",
    "Se pueden corregir {limit} entregas a la vez como mucho.",
  ],
  "quiz-unstored": [
    "The browser did not keep the quiz: its storage is full or blocked.",
    "El navegador no ha guardado el cuestionario: su almacenamiento está lleno o bloqueado.",
  ],
  "quiz-needs-patterns": [
    "A board of this quiz has “src” or “sync”, so it cannot be judged here. Give each its “pattern”.",
    "Un tablero de este cuestionario lleva «src» o «sync», así que no se puede corregir aquí. Ponle a cada uno su «pattern».",
  ],
  "output-too-large": [
    "The program’s output is too large: the limit is {limit} MB.",
    "La salida del programa es demasiado grande: el límite es de {limit} MB.",
  ],
  "too-many-curves": [
    "A chart can show at most {limit} boards.",
    "Una gráfica puede mostrar {limit} tableros como mucho.",
  ],
  "no-leader": [
    "The board “{id}” follows no other, so it has no difference. Give it the attribute “sync”.",
    "El tablero «{id}» no sigue a ningún otro, así que no hay diferencia. Ponle el atributo «sync».",
  ],
  "attribute-file": [
    "The attribute pattern=“{value}” looks like a file or an address, which goes in src. pattern takes a name from the library, or the pattern’s text.",
    "El atributo pattern=«{value}» parece un archivo o una dirección, y eso va en src. pattern admite un nombre de la biblioteca o el texto del patrón.",
  ],
  "src-refused": [
    "“{src}” could not be loaded: the server answered {status}.",
    "No se ha podido cargar «{src}»: el servidor ha respondido {status}.",
  ],
  "src-unreachable": [
    "“{src}” could not be loaded. A file on another site must allow it (CORS).",
    "No se ha podido cargar «{src}». Un archivo de otro sitio debe permitirlo (CORS).",
  ],
  "bad-link": [
    "This link is damaged: part of it may have been lost on the way.",
    "Este enlace está dañado: puede que se haya perdido una parte por el camino.",
  ],
  "newer-link": [
    "This link was made by a newer version of Vida.",
    "Este enlace se creó con una versión más reciente de Vida.",
  ],
  "no-picture": [
    "The browser could not make a picture that large.",
    "El navegador no ha podido crear una imagen tan grande.",
  ],
  unexpected: ["Something went wrong: {cause}", "Algo ha fallado: {cause}"],
} as const satisfies Phrases;

/** Sentences that may follow any error, each named after its detail. */
export const ADDENDA = {
  nearest: ["Did you mean “{nearest}”?", "¿Querías decir «{nearest}»?"],
  attribute: ["Check the attribute “{attribute}”.", "Revisa el atributo «{attribute}»."],
} as const satisfies Phrases;

/** The Spanish for each reason in src/base/error/reason.rs, which holds the English. */
const ENGINE_ERRORS: Record<string, string> = {
  "not-square": "Esa simetría necesita un tablero cuadrado, y este es de {columns} × {rows}.",
  "experiment-board": "Un experimento necesita un tablero de {limit} células de lado como mucho.",
  "too-many-runs": "Eso son {runs} partidas, y un experimento puede tener {limit} como mucho.",
  "challenge-too-large": "Un reto puede tener como mucho {limit} células vivas.",

  "frame-too-large": "Los tableros son demasiado grandes: cada lado admite hasta {limit} células.",
  "no-frames":
    "Este texto no contiene ningún tablero: escribe cada generación entera, en filas hechas con dos signos.",
  "single-frame":
    "Solo hay un tablero: escribe al menos dos generaciones, con un título entre ellas.",
  "unequal-frames":
    "Los tableros no son todos del mismo tamaño: el {frame} mide {size}, y el 0 mide {first}.",
  "unequal-rows":
    "Las filas no son todas igual de largas: fíjate en la fila {row} del tablero {frame}, contando desde 0.",
  "not-whole": "«{name}» debe ser un número entero.",
  "out-of-range": "«{name}» debe ser un número entre {min} y {max}.",
  "not-a-choice": "«{name}» debe ser uno de estos: {choices}.",
  "off-board": "La célula {x}, {y} queda fuera del tablero de {columns} × {rows}.",
  "cells-dropped": "Células vivas omitidas por quedar fuera del tablero: {count}.",
  "board-too-large": "Ese tablero es demasiado grande: cada lado admite hasta {limit} células.",
  "window-too-large": "Esa zona es demasiado grande: el límite es de {limit} células.",
  "too-many-cells":
    "El patrón es demasiado grande para procesarlo célula a célula: el límite es de {limit} células vivas.",
  "too-wide":
    "El patrón es demasiado grande para procesarlo célula a célula: el límite es de {limit} células por lado.",
  "too-scattered":
    "El patrón es demasiado grande para procesarlo célula a célula: el límite es de {limit} tramos de hasta 64 células en fila.",
  "too-many-blocks":
    "No hay ningún patrón en los primeros {limit} bloques de código de este texto, y no se busca en más.",
  "pairs-as-xy":
    "Cada par se ha leído como columna y fila. Si la fila va primero, el patrón está reflejado por su diagonal.",
  "wrong-count":
    "El número que precede a los pares es {count}, pero hay {pairs}: puede que falte parte de la lista.",
  "selection-too-large": "La selección es demasiado grande para editarla.",
  "does-not-fit": "El patrón ocupa {columns} × {rows} células y no cabe en el tablero.",
  "too-far": "Una coordenada es demasiado grande: debe ser menor que 2⁵³.",
  "too-late": "La generación es demasiado grande: debe ser menor que 2⁵³.",
  "plane-full": "El patrón es demasiado grande para la memoria del plano, limitada a 512 MB.",
  empty: "El texto está vacío.",
  "no-pattern": "Este texto no contiene ningún patrón.",
  "bad-header": "La cabecera debe tener la forma «x = 3, y = 3».",
  "bad-character": "El carácter «{character}» no es válido en este patrón.",
  "cut-off": "El patrón está cortado: su último elemento está incompleto.",
  "not-a-row": "«{text}» no es una fila de células.",
  "bad-point": "Una posición son dos números enteros, como «3 -1».",
  "bad-gzip": "El archivo gzip está cortado o dañado.",
  "bad-png": "El archivo PNG está cortado o dañado.",
  "plain-png":
    "Esta imagen no lleva ningún patrón: solo lo lleva un PNG exportado por Vida y sin editar.",
  "web-page": "Esto es una página HTML, no un patrón.",
  "no-cells-code": "El apgcode «{code}» no contiene células.",
  "odd-format": "No se admiten archivos {format}. Usa RLE, texto plano, macrocell o CSV.",
  walls: "El archivo tiene muros (estado 6), que se han omitido: puede evolucionar de otra forma.",
  "too-many-marks":
    "El rastro y las marcas del archivo son demasiado grandes y se han omitido. Las células vivas están todas.",
  "missing-rows":
    "Puede que el patrón esté cortado: no acaba en «!» y solo tiene {rows} de sus {promised} filas.",
  "wrong-size":
    "El tamaño que precede a la cuadrícula es «{size}», pero esta mide {columns} × {rows}: puede que falte una parte.",
  "script-adds-cells":
    "El archivo trae un script de LifeViewer que añade células. No se ha ejecutado, así que faltan.",
  includes: "El archivo incluye otros patrones con «#I». Se han omitido.",
  "two-live-marks":
    "Tanto «O» como «X» se han leído como células vivas. Escribe las muertas con puntos.",
  "several-patterns": "El texto contiene {count} patrones, y solo se ha abierto el primero.",
  "many-patterns": "El texto contiene más de {limit} patrones, y solo se ha abierto el primero.",
  "unknown-pattern": "La biblioteca no tiene ningún patrón llamado «{name}».",
  "bad-node": "Esto no es un nodo de macrocell.",
  "missing-node": "No hay un nodo {node} anterior del tamaño adecuado: puede que falte una línea.",
  "many-states": "El patrón tiene células de más de dos estados, pero su regla solo tiene dos.",
  "no-such-state":
    "El patrón tiene células en el estado {state}, pero los de la regla solo llegan al {last}.",
  "other-states":
    "El patrón tiene estados de la regla «{rule}» que la de este tablero no tiene. Cambia de regla o ábrelo como un tablero nuevo.",
  "too-many-in-use":
    "El patrón es demasiado grande para esta regla o esta superficie: el límite es un área en uso de {limit} células.",
  "rule-alone": "Este es el archivo de la regla «{rule}», y no contiene ningún patrón.",
  "bad-rule":
    "«{rule}» no es una regla. Escríbela como B3/S23, con cifras del 0 al 8, o como B2/S/C3, con 256 estados como mucho.",
  "rule-with-board": "«{rule}» incluye un tablero. Elige el tamaño y el borde aparte de la regla.",
  "odd-rule": "La regla «{rule}» es de una familia que no se admite: {family}.",
  "unknown-rule":
    "No se conoce la regla «{rule}». Si es una tabla, necesita su archivo, {rule}.rule. Las demás se escriben como B3/S23.",
  b0: "La regla «{rule}» no se admite: en su familia, el espacio vacío no puede cobrar vida (B0).",
  "bad-wide-rule":
    "«{rule}» no es una regla. Escríbela como R5,C0,M1,S34..58,B34..45,NM, con un radio de hasta {limit} y recuentos que quepan en él.",
  "not-under-rule": "Eso no se aplica con la regla «{rule}».",
  "bad-table-name":
    "Tras «@RULE» debe ir un nombre: una palabra de hasta 1000 letras, cifras y guiones.",
  "no-table": "El archivo de la regla no tiene ni @TABLE ni @TREE.",
  "bad-table-heading":
    "Una tabla debe empezar por n_states (de 2 a 256), neighborhood y symmetries, en ese orden.",
  "bad-symmetry": "«{text}» no es una simetría de la vecindad de esta tabla.",
  "short-transition": "Cada transición de esta tabla necesita {count} valores.",
  "bad-entry": "«{text}» no es ni un estado de esta tabla ni una variable con valores.",
  "unbound-output":
    "El resultado «{text}» debe ser un estado, o una variable que ya aparezca en su línea.",
  "bad-tree-line": "El árbol de la regla está dañado o cortado en este punto.",
  "table-too-large":
    "La tabla es demasiado grande: sus variables y simetrías dan demasiadas transiciones.",
  "table-text-too-large": "El archivo de la regla es demasiado grande: el límite es de {limit} MB.",
  "bad-board": "«{board}» no es un tablero. Escríbelo así: «:T30,20».",
  "odd-board":
    "El tablero «{board}» no se admite con Larger than Life, que solo acepta un toro simple, bordes fijos o el plano.",
  "uneven-sphere": "Una esfera tiene tantas filas como columnas.",
};

/** The engine's names for what it refuses. Proper names need no entry. */
const FAMILIES: Record<string, string> = {
  weighted: "con pesos",
  "other neighbourhoods": "otras vecindades",
  "isotropic hexagonal": "hexagonal isótropa",
};

interface Failure {
  message: string;
  details: { reason: string; [name: string]: string | number };
  line?: number;
}

export function explainError(language: Language, { message, details, line }: Failure): string {
  const phrase = (PAGE_ERRORS as Phrases)[details.reason];
  const spanish = phrase?.[1] ?? ENGINE_ERRORS[details.reason];
  if (language === "en" || !spanish) {
    const { limit } = details;
    return limit ? message.replace(`${limit}`, formatNumber("en", Number(limit))) : message;
  }
  const family = FAMILIES[details.family ?? ""] ?? details.family ?? "";
  const addenda = Object.entries(ADDENDA).filter(([name]) => name in details);
  const phrases: Phrase[] = [["", spanish], ...addenda.map(([, phrase]) => phrase)];
  const sentences = phrases.map((phrase) => say("es", phrase, { ...details, family }));
  return (line ? `Línea ${line}: ` : "") + sentences.join(" ");
}
