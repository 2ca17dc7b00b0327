import type { RuleInfo, Why } from "../../engine/game.js";
import type { Phrases } from "../../text/language.js";
import type { Ui } from "../../ui/ui.js";
import { nameOfState } from "../core/states.js";

export const WHY = {
  why: ["Why?", "¿Por qué?"],
  point: [
    "Point at a cell to see what will become of it.",
    "Señala una célula para ver qué le va a pasar.",
  ],
  cellFate: ["Column {x}, row {y}. {fate}", "Columna {x}, fila {y}. {fate}"],
  againstBackground: [
    "Here, alive means unlike the background.",
    "Aquí, viva significa distinta del fondo.",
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
  among: ["{situation} out of {all}", "{situation} de {all} posibles"],
  arranged: ["{situation} placed like this", "{situation} en esta disposición"],
} as const satisfies Phrases;

export const FATES = {
  survival: ["it survives.", "sobrevive."],
  birth: ["it is born.", "nace."],
  empty: ["it stays dead.", "sigue muerta."],
  loneliness: ["it dies of loneliness.", "muere de soledad."],
  overpopulation: ["it dies of overpopulation.", "muere por superpoblación."],
  death: ["it dies.", "muere."],
  lingers: ["it starts to die.", "empieza a morir."],
} as const satisfies Phrases;

/** Whole sentences, for the states that are neither alive nor dead. */
export const STATE_FATES = {
  fades: [
    "{name}: it fades further, whatever its neighbours.",
    "{name}: sigue apagándose, tenga las vecinas que tenga.",
  ],
  ends: [
    "{name}: it dies, whatever its neighbours.",
    "{name}: muere, tenga las vecinas que tenga.",
  ],
  empty: ["Empty: it never changes.", "Vacía: no cambia nunca."],
  head: [
    "An electron’s head: it always becomes a tail.",
    "Cabeza de un electrón: siempre pasa a ser cola.",
  ],
  tail: [
    "An electron’s tail: it always becomes wire.",
    "Cola de un electrón: siempre pasa a ser cable.",
  ],
  sparks: [
    "Wire, beside {count} {count|head|heads}: it becomes a head.",
    "Cable, junto a {count} {count|cabeza|cabezas}: pasa a ser cabeza.",
  ],
  idles: [
    "Wire, beside {count} heads: it stays wire, since it needs 1 or 2.",
    "Cable, junto a {count} cabezas: sigue siendo cable, porque necesita 1 o 2.",
  ],
  walks: [
    "{name}: it turns, repaints the cell and moves on.",
    "{name}: gira, repinta la célula y avanza.",
  ],
  waits: [
    "{name}: it stays so until an ant comes.",
    "{name}: sigue así hasta que llegue una hormiga.",
  ],
  visited: [
    "{name}: an ant is about to step on it.",
    "{name}: una hormiga está a punto de pisarla.",
  ],
  stays: [
    "{name}: with these neighbours, the table leaves it as it is.",
    "{name}: con estas vecinas, la tabla la deja como está.",
  ],
  becomes: [
    "{name}: with these neighbours, the table turns it to {then}.",
    "{name}: con estas vecinas, la tabla la pasa al {then}.",
  ],
} as const satisfies Phrases;

export function tellFate(ui: Ui, ruleInfo: RuleInfo, why: Why): string {
  const { state, next, explanation, transition: fate } = why;
  if (!fate) return tellByCount(ui, ruleInfo, why);
  const [name, then] = [
    nameOfState(ui, ruleInfo, state),
    nameOfState(ui, ruleInfo, next).toLowerCase(),
  ];
  return ui.say(STATE_FATES[fate], { name, then, count: explanation.neighbours });
}

function tellByCount(ui: Ui, ruleInfo: RuleInfo, { explanation, byArrangement }: Why): string {
  const { alive, neighbours: count, cause } = explanation;
  let situation = ui.say(alive ? SITUATIONS.alive : SITUATIONS.dead, { count });
  if (ruleInfo.neighbours !== 8)
    situation = ui.say(SITUATIONS.among, { situation, all: ruleInfo.neighbours });
  if (byArrangement) situation = ui.say(SITUATIONS.arranged, { situation });
  const lingers = ruleInfo.states > 2 && alive && !explanation.next;
  const sentence = `${situation}: ${ui.say(FATES[lingers ? "lingers" : cause])}`;
  return ruleInfo.hasB0 ? `${sentence} ${ui.say(WHY.againstBackground)}` : sentence;
}
