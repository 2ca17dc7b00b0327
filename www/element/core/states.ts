import type { RuleInfo } from "../../engine/game.js";
import type { Phrases } from "../../text/language.js";
import type { Ui } from "../../ui/ui.js";

export const STATES = {
  cell: ["Column {x}, row {y}: {name}", "Columna {x}, fila {y}: {name}"],
  numbered: ["State {state}", "Estado {state}"],
  dead: ["Dead", "Muerta"],
  alive: ["Alive", "Viva"],
  dying: ["Dying", "Moribunda"],
  dyingStage: ["Dying {stage}/{stages}", "Moribunda {stage}/{stages}"],
  empty: ["Empty", "Vacía"],
  head: ["Head", "Cabeza"],
  tail: ["Tail", "Cola"],
  wire: ["Wire", "Cable"],
  colour: ["Colour {state}", "Color {state}"],
  ant: [
    "Ant facing {heading} on colour {colour}",
    "Hormiga hacia el {heading} sobre el color {colour}",
  ],
} as const satisfies Phrases;

const HEADINGS = [
  ["north", "norte"],
  ["east", "este"],
  ["south", "sur"],
  ["west", "oeste"],
] as const;

export function nameOfState(ui: Ui, { roles, states }: RuleInfo, state: number): string {
  const { kind = "numbered", number = 0, heading = 0 } = roles[state] ?? {};
  return ui.say(kind === "dying" && states > 3 ? STATES.dyingStage : STATES[kind], {
    state,
    stage: number,
    stages: states - 2,
    colour: number,
    heading: ui.say(HEADINGS[heading] ?? HEADINGS[0]),
  });
}
