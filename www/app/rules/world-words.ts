import { SURFACE_NAMES } from "../../element/core/words.js";
import type { Phrase, Phrases } from "../../text/language.js";

const described = (name: Phrase, about: Phrase) => ({ name, about });

export const FAMILIES = {
  generations: ["Cells that die slowly", "Células que mueren despacio"],
  wide: ["Cells that see far", "Células que ven lejos"],
  tables: ["Machines", "Máquinas"],
  neighbourhoods: ["Other neighbours", "Otras vecindades"],
} as const satisfies Phrases;

export const WORLD_TEXTS = {
  brain: described(
    ["Brian’s Brain", "Cerebro de Brian"],
    [
      "Every cell fires once, and rests. Nearly everything flies.",
      "Cada célula se enciende una vez y descansa. Casi todo vuela.",
    ],
  ),
  starWars: described(
    ["Star Wars", "Guerra de las galaxias"],
    [
      "Fleets of ships, and the fortresses that they hit.",
      "Flotas de naves, y las fortalezas contra las que chocan.",
    ],
  ),
  fireworks: described(
    ["Fireworks", "Fuegos artificiales"],
    [
      "Waves of sparks, each of which takes 19 generations to fade.",
      "Oleadas de chispas, que tardan 19 generaciones en apagarse.",
    ],
  ),
  bosco: described(
    ["Bosco’s rule", "Regla de Bosco"],
    [
      "With 120 neighbours each, cells gather into bugs that swim.",
      "Con 120 vecinas cada una, las células forman bichos que nadan.",
    ],
  ),
  majority: described(
    ["Majority", "Mayoría"],
    [
      "Each cell sides with most of the 81 around it.",
      "Cada célula se une a la mayoría de las 81 de su entorno.",
    ],
  ),
  waffle: described(
    ["Waffle", "Gofre"],
    [
      "A plain square swells into an intricate web.",
      "Un simple cuadrado se hincha hasta formar una malla intrincada.",
    ],
  ),
  wireWorld: described(
    ["WireWorld", "WireWorld"],
    [
      "Electrons run along wires, which can make logic gates.",
      "Los electrones corren por cables, que pueden formar puertas lógicas.",
    ],
  ),
  ant: described(
    ["Langton’s ant", "Hormiga de Langton"],
    [
      "Ten thousand steps of chaos, and then a highway.",
      "Diez mil pasos de caos, y después una autopista.",
    ],
  ),
  llrr: described(
    ["LLRR ant", "Hormiga LLRR"],
    [
      "With four colours, the ant keeps returning to symmetry.",
      "Con cuatro colores, la hormiga vuelve una y otra vez a la simetría.",
    ],
  ),
  snowflake: described(
    ["Snowflake", "Copo de nieve"],
    [
      "Six neighbours, as in a honeycomb drawn slanting.",
      "Seis vecinas, como en un panal dibujado al sesgo.",
    ],
  ),
  lace: described(
    ["Lace", "Encaje"],
    [
      "Four neighbours, and one cell to start from.",
      "Cuatro vecinas, y una sola célula para empezar.",
    ],
  ),
  rule30: described(
    ["Rule 30", "Regla 30"],
    [
      "Each row follows from the one above, yet looks random.",
      "Cada fila sale de la anterior, y aun así parece azar.",
    ],
  ),
  background: described(
    ["Living background", "Fondo vivo"],
    [
      "Empty space comes alive, and you see what differs from it.",
      "El espacio vacío cobra vida, y ves lo que se distingue de él.",
    ],
  ),
};

export const SURFACES = {
  plain: described(
    ["Torus", "Toro"],
    ["Each side is joined to the opposite one.", "Cada lado se une con el opuesto."],
  ),
  klein: described(SURFACE_NAMES.klein, [
    "What leaves by the top comes back mirrored.",
    "Lo que sale por arriba vuelve reflejado.",
  ]),
  cross: described(SURFACE_NAMES.cross, [
    "Whatever side it leaves by, it comes back mirrored.",
    "Salga por el lado que salga, vuelve reflejado.",
  ]),
  sphere: described(SURFACE_NAMES.sphere, [
    "The top is joined to the left, and the right to the bottom.",
    "El lado de arriba se une al izquierdo, y el derecho al de abajo.",
  ]),
  shifted: described(SURFACE_NAMES.shifted, [
    "What leaves by the top comes back further along.",
    "Lo que sale por arriba vuelve desplazado.",
  ]),
  tube: described(SURFACE_NAMES.tube, [
    "The top is joined to the bottom, and the sides never end.",
    "Arriba se une con abajo, y hacia los lados no hay fin.",
  ]),
};

/** What a newcomer can try in each. */
export const TRIALS: Record<keyof typeof WORLD_TEXTS, Phrase> = {
  brain: ["Clear, and draw two cells side by side.", "Limpia y dibuja dos células juntas."],
  starWars: ["Draw a wall in their way.", "Dibuja un muro en su camino."],
  fireworks: ["Draw a few cells in the dark.", "Dibuja unas células en una zona vacía."],
  bosco: ["Zoom in on one.", "Acércate a uno."],
  majority: ["Try Random at 45% and at 55%.", "Prueba Aleatorio al 45\u00a0% y al 55\u00a0%."],
  waffle: ["Reset, and erase a corner.", "Reinicia y borra una esquina."],
  wireWorld: ["Cut a wire, or add a head.", "Corta un cable o añade una cabeza."],
  ant: ["Draw in its way.", "Dibuja en su camino."],
  llrr: ["Reset, and colour one cell.", "Reinicia y colorea una célula."],
  snowflake: ["Reset, and add a second cell.", "Reinicia y añade otra célula."],
  lace: ["Reset, and add a second cell.", "Reinicia y añade otra célula."],
  rule30: ["Type Rule 90 as the rule.", "Escribe Regla 90 como regla."],
  background: ["Step, and watch closely.", "Avanza paso a paso y fíjate bien."],
};
