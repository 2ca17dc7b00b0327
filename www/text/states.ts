import type { Laws } from "../engine/game.js";
import type { Ui } from "../ui/ui.js";
import type { Phrases } from "./language.js";

export const STATES = {
  pen: ["State to draw", "Estado con el que dibujar"],
  cell: ["Column {x}, row {y}: {name}", "Columna {x}, fila {y}: {name}"],
  keys: [
    "The digits, the comma and the full stop choose the state that X draws.",
    "Las cifras, la coma y el punto eligen el estado que dibuja X.",
  ],
  numbered: ["State {state}", "Estado {state}"],
  dead: ["Dead", "Muerta"],
  alive: ["Alive", "Viva"],
  dying: ["Dying", "Moribunda"],
  dyingStage: ["Dying {stage}/{stages}", "Moribunda {stage}/{stages}"],
  colour: ["Colour {state}", "Color {state}"],
  ant: [
    "Ant facing {heading} on colour {colour}",
    "Hormiga hacia el {heading} sobre el color {colour}",
  ],
} as const satisfies Phrases;

const WIRES = [
  ["Empty", "Vacía"],
  ["Head", "Cabeza"],
  ["Tail", "Cola"],
  ["Wire", "Cable"],
] as const;

const HEADINGS = [
  ["north", "norte"],
  ["east", "este"],
  ["south", "sur"],
  ["west", "oeste"],
] as const;

export function nameOfState(ui: Ui, { family, states }: Laws, state: number): string {
  const [wire, ant] = [WIRES[state], state - states / 5];
  const heading = HEADINGS[ant % 4];
  if (family === "wireWorld" && wire) return ui.say(wire);
  if (family === "table") return ui.say(STATES.numbered, { state });
  if (family === "ant") {
    if (ant < 0 || !heading) return ui.say(STATES.colour, { state });
    return ui.say(STATES.ant, { heading: ui.say(heading), colour: ant >> 2 });
  }
  if (state < 2) return ui.say(state ? STATES.alive : STATES.dead);
  const stages = states - 2;
  return ui.say(stages > 1 ? STATES.dyingStage : STATES.dying, { stage: state - 1, stages });
}
