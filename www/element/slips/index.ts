// An author's slips that still leave a board to show. They are told on it, and in the console.

import { overlap } from "../../engine/types.js";
import { aboutOf } from "../../engine/universe.js";
import type { Phrase, Phrases } from "../../text/language.js";
import type { Settings } from "../api.js";
import { areaOf, attributeOf, cellsOf, settingNames } from "../core/attributes.js";
import type { Feature } from "../core/feature.js";
import { readPattern } from "../core/sources.js";
import type { State } from "../core/state.js";

const SLIPS = {
  children: [
    "The text inside the tag looks like a pattern, but it is only shown without JavaScript. Put it in the attribute “pattern”.",
    "El texto que hay dentro de la etiqueta parece un patrón, pero solo se muestra sin JavaScript. Ponlo en el atributo «pattern».",
  ],
  view: [
    "The attribute view=“{view}” lies outside the board of {columns} × {rows}.",
    "El atributo view=«{view}» queda fuera del tablero de {columns} × {rows}.",
  ],
  toggle: [
    "The cell {x}, {y} of the attribute “toggle” lies outside the board of {columns} × {rows}.",
    "La célula {x}, {y} del atributo «toggle» queda fuera del tablero de {columns} × {rows}.",
  ],
  compare: [
    "The attribute “compare” needs “sync”, with the id of the board to compare with.",
    "El atributo «compare» necesita «sync», con el id del tablero con el que comparar.",
  ],
  loop: [
    "The attribute loop=“{loop}” can never be reached: the pattern starts at generation {start}.",
    "El atributo loop=«{loop}» no se alcanza nunca: el patrón empieza en la generación {start}.",
  ],
  flag: [
    "The attribute {name}=“{value}” turns it on, as any value does. To turn it off, leave it out.",
    "El atributo {name}=«{value}» lo activa, como cualquier otro valor. Para desactivarlo, quítalo.",
  ],
  misspelt: [
    "There is no attribute “{name}”. Did you mean “{meant}”?",
    "No existe el atributo «{name}». ¿Querías decir «{meant}»?",
  ],
} as const satisfies Phrases;

function warnOfSlips(state: State, isChanged: (name: keyof Settings) => boolean): void {
  const [{ view, loop, pattern, src }, { host }] = [state.settings, state];
  const warn = (phrase: Phrase, values?: Record<string, string | number>) =>
    state.warnAuthor(() => state.ui.say(phrase, values));
  const [{ columns, rows }, { runStart: start, outline }] = [state.summary, state.game.status];
  const [area, isLoaded] = [areaOf(view), isChanged("pattern") || isChanged("src")];
  if (view && area && !state.isPlane && !overlap(area, outline) && (isLoaded || isChanged("view")))
    warn(SLIPS.view, { view, columns, rows });
  const [x, y] =
    cellsOf(state.settings.toggle).find(
      ([x, y]) => !state.isPlane && !overlap({ x, y, columns: 1, rows: 1 }, outline),
    ) ?? [];
  if (x !== undefined && y !== undefined && (isLoaded || isChanged("toggle")))
    warn(SLIPS.toggle, { x, y, columns, rows });
  if (state.settings.compare && !state.settings.sync && isChanged("compare")) warn(SLIPS.compare);
  if (loop && loop <= start && (isLoaded || isChanged("loop")))
    warn(SLIPS.loop, { loop: String(loop), start });

  for (const setting of settingNames().filter(isChanged)) {
    const [name, isOn] = [attributeOf(setting), state.settings[setting] === true];
    const value = host.getAttribute(name) ?? "";
    if (isOn && /^(false|no|off|0)$/i.test(value)) warn(SLIPS.flag, { name, value });
    const typed = host.hasAttribute(name)
      ? undefined
      : host.getAttributeNames().find((it) => isSlipFor(it, name));
    if (typed) warn(SLIPS.misspelt, { name: typed, meant: name });
  }

  if (pattern || src || !isChanged("pattern")) return;
  const check = () => holdsPattern(host) && warn(SLIPS.children);
  // The parser may not have got to the children yet.
  if (host.ownerDocument.readyState === "loading")
    host.ownerDocument.addEventListener("DOMContentLoaded", check);
  else check();
}

/** Whether they differ by a letter more, less or other, or by two that are swapped. */
function isSlipFor(typed: string, name: string): boolean {
  if (typed in HTMLElement.prototype || settingNames().some((it) => attributeOf(it) === typed))
    return false;
  const shortened = (word: string) => [
    word,
    ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  return shortened(typed).some((word) => word.length > 2 && shortened(name).includes(word));
}

function holdsPattern({ childNodes }: HTMLElement): boolean {
  const loose = [...childNodes].filter(({ nodeName }) => !/^(LIFE-|#comment)/.test(nodeName));
  const textContent = loose.map((node) => node.textContent).join("");
  if (!textContent.trim()) return false;
  try {
    const universe = readPattern(textContent);
    const isMeant = !aboutOf(universe).isDoubtful;
    universe.free();
    return isMeant;
  } catch {
    return false;
  }
}

export const slips: Feature = {
  add: ({ state, loader }) => loader.listeners.push((isChanged) => warnOfSlips(state, isChanged)),
};
