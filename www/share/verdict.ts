// The verdict on a program's output in words, for the page and for the command.

import { tellFate } from "../element/why/words.js";
import type { Report } from "../engine/program.js";
import type { Phrases } from "../text/language.js";
import type { Ui } from "../ui/ui.js";

export const VERDICT = {
  title: ["Your program’s output", "La salida de tu programa"],
  right: [
    "All {frames} frames of {columns} × {rows} are right, {edges}.",
    "Los {frames} tableros de {columns} × {rows} están bien, {edges}.",
  ],
  or: [", or ", ", o "],
  untested: [
    "The edges were not tested: nothing that happened depends on them. Try a board with life along its sides.",
    "Los bordes no se han puesto a prueba: nada de lo ocurrido depende de ellos. Prueba con un tablero que tenga vida en los lados.",
  ],
  wrong: [
    "The first wrong cell is in frame {frame}, at column {x}, row {y}, all counted from 0. This assumes that it runs {edges}.",
    "La primera célula equivocada está en el tablero {frame}, columna {x}, fila {y}, contando desde 0. Se supone que juega {edges}.",
  ],
  leftAlive: ["Your program has it alive.", "Tu programa la deja viva."],
  leftDead: ["Your program has it dead.", "Tu programa la deja muerta."],
  noSlip: [
    "None of the usual slips gives exactly this output. Work that cell out by hand, and follow your code for it.",
    "Ninguno de los fallos habituales da exactamente esta salida. Calcula esa célula a mano y sigue paso a paso lo que hace tu código con ella.",
  ],
  barren: [
    "No cell is ever born. So first check that you print the new grid, and not the old one or an empty one.",
    "Nunca nace ninguna célula. Comprueba primero que imprimes la cuadrícula nueva, y no la antigua ni una vacía.",
  ],
  before: ["Before", "Antes"],
  expected: ["Expected", "Lo esperado"],
  got: ["Got", "Lo obtenido"],
  asPattern: ["Open it as a pattern instead", "Abrirlo como un patrón"],
} as const satisfies Phrases;

const EDGES = {
  torus: ["on a torus", "en un toro"],
  fixed: ["with fixed edges", "con bordes fijos"],
  infinite: ["as a window on the endless plane", "como ventana a un plano sin fin"],
} as const satisfies Phrases;

const SLIPS = {
  "in-place": [
    "The program overwrites each cell while its neighbours still need the old value. Write the next generation into a second grid, and swap the two when it is whole. Check that a copy is a deep one.",
    "El programa sobrescribe cada célula cuando sus vecinas aún necesitan el valor antiguo. Escribe la siguiente generación en otra cuadrícula e intercámbialas al acabar. Si la copias, que la copia sea profunda.",
  ],
  "counts-itself": [
    "The program counts each cell among its own neighbours. Skip the offset 0, 0, or take the cell’s own value from the sum.",
    "El programa cuenta a cada célula entre sus propias vecinas. Sáltate el desplazamiento 0, 0, o resta de la suma el valor de la propia célula.",
  ],
  "frozen-border": [
    "The program never updates the outer cells. Loop over every row and column, and treat a neighbour past the edge as dead, or wrap it round.",
    "El programa nunca actualiza las células del borde. Recorre todas las filas y columnas, y trata como muertas a las vecinas de fuera, o búscalas en el lado opuesto.",
  ],
  "one-way-wrap": [
    "The program wraps round only some of the four sides, as an index of −1 does in Python. Wrap them all, with (i\u00a0+\u00a0n)\u00a0%\u00a0n, or check both ends of each index.",
    "El programa solo da la vuelta por algunos de los cuatro lados, como hace el índice −1 en Python. Une los cuatro, con (i\u00a0+\u00a0n)\u00a0%\u00a0n, o comprueba los dos extremos de cada índice.",
  ],
  "other-rule": [
    "The program runs the rule {rule}: the digits after B are the numbers of neighbours that give birth, and those after S let a cell survive. Compare your conditions with {right}.",
    "El programa aplica la regla {rule}: las cifras tras la B son los números de vecinas con los que nace una célula, y las que siguen a la S, con los que sobrevive. Compara tus condiciones con {right}.",
  ],
} as const satisfies Phrases;

/** A paragraph each. `right` is the rule that it should have run. */
export function tellReport(
  ui: Ui,
  { frames, columns, rows, edges, sparesEdges, mistake }: Report,
  right = "B3/S23",
): string[] {
  if (!mistake) {
    const all = ui.say(VERDICT.right, {
      frames,
      columns,
      rows,
      edges: edges.map((it) => ui.say(EDGES[it])).join(ui.say(VERDICT.or)),
    });
    return sparesEdges ? [all, ui.say(VERDICT.untested)] : [all];
  }
  const { frame, x, y, why, ruleInfo, slip, rule } = mistake;
  return [
    ui.say(VERDICT.wrong, { frame, x, y, edges: ui.say(EDGES[mistake.edges]) }),
    `${tellFate(ui, ruleInfo, why)} ${ui.say(why.next ? VERDICT.leftDead : VERDICT.leftAlive)}`,
    ui.say(slip ? SLIPS[slip] : VERDICT.noSlip, { rule: rule ?? "", right }),
    ...(rule?.startsWith("B/") ? [ui.say(VERDICT.barren)] : []),
  ];
}
