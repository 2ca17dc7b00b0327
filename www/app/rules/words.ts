import type { Phrase, Phrases } from "../../text/language.js";

export const RULE = {
  field: ["Rule, or its name", "Regla o nombre de la regla"],
  birth: ["Neighbours to be born", "Vecinas para nacer"],
  survival: ["Neighbours to survive", "Vecinas para sobrevivir"],
  bornWith: ["Born with {count}", "Nace con {count}"],
  survivesWith: ["Survives with {count}", "Sobrevive con {count}"],
  presets: ["Rules to try", "Reglas para probar"],
  b0: [
    "Under this rule empty space comes alive, so the board shows the cells that differ from it.",
    "Con esta regla el espacio vacío cobra vida, así que el tablero muestra las células que se distinguen de él.",
  ],
  worlds: ["Other worlds", "Otros mundos"],
  worldsHint: ["Each opens a new board.", "Cada uno abre un tablero nuevo."],
  surfaces: ["Surface", "Superficie"],
  arrows: [
    "Edges with the same arrow are joined, head to head.",
    "Los bordes con la misma flecha se unen, punta con punta.",
  ],
  suffix: ["As Golly writes it, such as K60*,40", "Como lo escribe Golly, por ejemplo K60*,40"],
  files: ["Your rule files", "Tus archivos de reglas"],
  filesHint: [
    "A pattern that names one of these opens without it.",
    "Un patrón que nombre uno de estos se abre sin necesidad de adjuntarlo.",
  ],
  forget: ["Forget {rule}", "Olvidar {rule}"],
  remembered: [
    "The rule {rule} is now remembered, for any pattern that needs it.",
    "La regla {rule} queda guardada para cualquier patrón que la necesite.",
  ],
  needless: [
    "That rule runs here as {rule}, and needs no file.",
    "Esa regla funciona aquí como {rule}, y no necesita archivo.",
  ],
  cleared: [
    "{count} {count|cell was|cells were} cleared: this rule has fewer states.",
    "Se {count|ha|han} borrado {count} {count|célula|células}: esta regla tiene menos estados.",
  ],
  widened: [
    "The board is now {columns} × {rows}: under this rule a cell sees further than it was wide.",
    "El tablero mide ahora {columns} × {rows}: con esta regla una célula ve más allá de lo que medía.",
  ],
  waiting: [
    "This pattern is waiting for the file of its rule, {rule}.rule. Golly keeps such files in its folder Rules; on Linux, /usr/share/golly/Rules.",
    "Este patrón espera el archivo de su regla, {rule}.rule. Golly los guarda en su carpeta Rules; en Linux, /usr/share/golly/Rules.",
  ],
  pickIt: ["Choose the file…", "Elegir el archivo…"],
  clash: [
    "This pattern runs under its own “{rule}”. Your file of that name is different, and stays as it was.",
    "Este patrón usa su propia «{rule}». Tu archivo con ese nombre es distinto, y sigue como estaba.",
  ],
  clashAlone: [
    "You already have a different file for “{rule}”, which stays as it was.",
    "Ya tienes otro archivo distinto para «{rule}», que sigue como estaba.",
  ],
  replaceMine: ["Replace mine", "Sustituir el mío"],
  useIt: ["Use it on this board", "Usarla en este tablero"],
} as const satisfies Phrases;

const preset = (rule: string, name: Phrase, about: Phrase) => ({ rule, name, about });

export const PRESETS = [
  preset(
    "B3/S23",
    ["Life", "Vida"],
    ["Conway’s own: chaos that slowly settles.", "La de Conway: un caos que se calma poco a poco."],
  ),
  preset(
    "B36/S23",
    ["HighLife", "HighLife"],
    [
      "Much like Life, with a shape that copies itself.",
      "Casi como la Vida, con una figura que se copia a sí misma.",
    ],
  ),
  preset(
    "B3678/S34678",
    ["Day & Night", "Día y noche"],
    [
      "Live and dead regions behave alike. Try a density of 50%.",
      "Las zonas vivas y las muertas se comportan igual. Prueba con una densidad del 50 %.",
    ],
  ),
  preset(
    "B2/S",
    ["Seeds", "Semillas"],
    [
      "No cell survives, yet nearly everything explodes.",
      "Ninguna célula sobrevive, pero casi todo estalla.",
    ],
  ),
  preset(
    "B3/S012345678",
    ["Life without Death", "Vida sin muerte"],
    [
      "Nothing dies: ink blots that send out ladders.",
      "Nada muere: manchas de tinta de las que salen escaleras.",
    ],
  ),
  preset(
    "B3/S12345",
    ["Maze", "Laberinto"],
    [
      "A few cells grow into winding corridors.",
      "Unas pocas células crecen hasta formar pasillos.",
    ],
  ),
  preset(
    "B1357/S1357",
    ["Replicator", "Replicador"],
    [
      "Whatever you draw turns into copies of itself.",
      "Todo lo que dibujes se convierte en copias de sí mismo.",
    ],
  ),
  preset(
    "B35678/S5678",
    ["Diamoeba", "Diameba"],
    [
      "Diamonds with restless edges. Try a density of 48%.",
      "Rombos de bordes inquietos. Prueba con una densidad del 48 %.",
    ],
  ),
  preset(
    "B4678/S35678",
    ["Anneal", "Recocido"],
    [
      "Noise melts into smooth islands. Try a density of 50%.",
      "El ruido se funde en islas suaves. Prueba con una densidad del 50 %.",
    ],
  ),
  preset(
    "B3/S45678",
    ["Coral", "Coral"],
    ["A slow reef, porous inside.", "Un arrecife lento, poroso por dentro."],
  ),
  preset(
    "B36/S125",
    ["2×2", "2×2"],
    [
      "Shapes made of 2×2 blocks stay made of them.",
      "Las figuras de bloques de 2×2 siguen hechas de bloques.",
    ],
  ),
  preset(
    "B3/S2-i34q",
    ["tlife", "tlife"],
    [
      "Where the neighbours lie matters, not only how many.",
      "Importa dónde están las vecinas, no solo cuántas son.",
    ],
  ),
];
