import type { Phrases } from "../../../text/language.js";

export const EXPERIMENT = {
  title: ["Experiment", "Experimento"],
  hint: [
    "One run can mislead. Run many random boards of {columns} × {rows}, and see what is left of them.",
    "Una sola partida puede engañar. Juega muchos tableros aleatorios de {columns} × {rows} y mira qué queda de ellos.",
  ],
  plainOnly: [
    "They have the edges chosen here, and not this board’s surface.",
    "Tienen los bordes que elijas aquí, y no la superficie de este tablero.",
  ],
  densities: ["Densities (%)", "Densidades (%)"],
  badDensities: [
    "Enter up to {limit} numbers from 0 to 100, with spaces between them.",
    "Escribe hasta {limit} números entre 0 y 100, separados por espacios.",
  ],
  edges: ["Edges", "Bordes"],
  noEdges: ["Choose at least one edge.", "Elige al menos un borde."],
  repeats: ["Repeats", "Repeticiones"],
  generations: ["Generations", "Generaciones"],
  firstSeed: ["First seed", "Primera semilla"],
  withCensus: ["Count the objects too", "Contar también los objetos"],
  withLifespan: ["Find when each run settles", "Averiguar cuándo se estabiliza cada partida"],
  lifespan: ["Settles at", "Se estabiliza en"],
  settled: [
    "It settles at generation {generation}.",
    "Se estabiliza en la generación {generation}.",
  ],
  unsettled: [
    "It has not settled by generation {generation}.",
    "En la generación {generation} aún no se ha estabilizado.",
  ],
  conditions: [
    "{runs} {runs|run|runs} of {columns} × {rows} under {rule}, to generation {generations}",
    "{runs} {runs|partida|partidas} de {columns} × {rows} con {rule}, hasta la generación {generations}",
  ],
  run: ["Run the experiment", "Hacer el experimento"],
  finished: [
    "{runs} {runs|run|runs} done.",
    "{runs} {runs|partida terminada|partidas terminadas}.",
  ],
  left: ["Cells at generation {generations}", "Células en la generación {generations}"],
  legend: [
    "Each dot is a run. The line is the mean, and the band one standard deviation either side.",
    "Cada punto es una partida. La línea es la media, y la banda, una desviación típica a cada lado.",
  ],
  clickHint: ["Click a dot to open its run.", "Pulsa un punto para abrir su partida."],
  chosen: ["Run", "Partida"],
  trial: [
    "{density}%, {edge}, seed {seed}: {population} {population|cell|cells}",
    "{density}\u00a0%, {edge}, semilla {seed}: {population} {population|célula|células}",
  ],
  open: ["Open on the board", "Abrir en el tablero"],
  table: ["As a table", "En una tabla"],
  density: ["Density (%)", "Densidad (%)"],
  runs: ["Runs", "Partidas"],
  mean: ["Mean", "Media"],
  deviation: ["Std. dev.", "Desv. típica"],
  least: ["Min.", "Mín."],
  most: ["Max.", "Máx."],
  census: ["All the objects found", "Todos los objetos encontrados"],
  object: ["Object", "Objeto"],
  count: ["Count", "Cantidad"],
  rarest: ["Rarest finds", "Los hallazgos más raros"],
  rarestHint: [
    "Choose one to open a run that left it.",
    "Elige uno para abrir una partida que lo dejó.",
  ],
  runsFile: ["vida-experiment.csv", "vida-experimento.csv"],
  censusFile: ["vida-objects.csv", "vida-objetos.csv"],
  censusCsv: ["Export the objects as CSV", "Exportar los objetos en CSV"],
} as const satisfies Phrases;
