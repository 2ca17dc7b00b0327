// Rules of the other families, each on a board that shows it off.

import type { Core } from "../../element/core/feature.js";
import { Universe } from "../../engine/universe.js";
import type { Ui } from "../../ui/ui.js";
import { card } from "../common/widgets.js";
import type { Demo, Demos } from "../patterns/demo.js";
import { RULE } from "./words.js";
import { FAMILIES, WORLD_TEXTS } from "./world-words.js";

interface World extends Demo {
  id: keyof typeof WORLD_TEXTS;
  family: keyof typeof FAMILIES;
  rule: string;
  /** A density, with about how many cells a side; or else a library entry or runs; or else one cell. */
  soup?: [percent: number, side: number];
  pattern?: string;
}

const CHOSEN: World[] = [
  { id: "brain", family: "generations", rule: "/2/3", soup: [20, 130], interval: 60 },
  { id: "starWars", family: "generations", rule: "345/2/4", soup: [35, 130], interval: 50 },
  { id: "fireworks", family: "generations", rule: "2/13/21", soup: [8, 130], interval: 50 },
  {
    id: "bosco",
    family: "wide",
    rule: "R5,C0,M1,S34..58,B34..45,NM",
    soup: [45, 250],
    interval: 50,
  },
  {
    id: "majority",
    family: "wide",
    rule: "R4,C0,M1,S41..81,B41..81,NM",
    soup: [50, 220],
    interval: 90,
  },
  {
    id: "waffle",
    family: "wide",
    rule: "R7,C0,M1,S100..200,B75..170,NM",
    pattern: `${"18o$".repeat(18)}!`,
    stage: [-70, -70, 152, 152],
    interval: 60,
    isFollowed: true,
  },
  { id: "wireWorld", family: "tables", rule: "WireWorld", pattern: "wireworld-xor", interval: 150 },
  {
    id: "ant",
    family: "tables",
    rule: "Langtons-Ant",
    pattern: "langtons-ant",
    stage: [-55, -40, 110, 80],
    interval: 20,
    stride: 32,
  },
  {
    id: "llrr",
    family: "tables",
    rule: "LangtonsAnt_LLRR",
    pattern: "D!",
    stage: [-40, -40, 80, 80],
    interval: 20,
    stride: 1024,
  },
  {
    id: "snowflake",
    family: "neighbourhoods",
    rule: "B1/S0123456H",
    stage: [-34, -34, 69, 69],
    interval: 120,
    isFollowed: true,
  },
  {
    id: "lace",
    family: "neighbourhoods",
    rule: "B1/S01234V",
    stage: [-34, -34, 69, 69],
    interval: 120,
    isFollowed: true,
  },
  {
    id: "rule30",
    family: "neighbourhoods",
    rule: "W30",
    stage: [-60, 0, 121, 60],
    interval: 60,
    isFollowed: true,
  },
  { id: "background", family: "neighbourhoods", rule: "B017/S1", soup: [30, 110], interval: 100 },
];

export const WORLDS = CHOSEN.map((world) => ({ ...world, ...WORLD_TEXTS[world.id] }));

function boardOf({ stage }: Core, { rule, soup, pattern = "o!" }: World): Universe {
  if (!soup) {
    const isSpelled = pattern.endsWith("!");
    return isSpelled
      ? Universe.parse(`x = 0, y = 0, rule = ${rule}\n${pattern}`)
      : Universe.named(pattern);
  }
  // It takes the shape of the canvas, so that it fills it.
  const [[percent, side], { width, height }] = [soup, stage.canvas];
  const stretch = Math.sqrt(width / height);
  const board = new Universe(Math.round(side * stretch), Math.round(side / stretch));
  board.rule = rule;
  board.randomize(percent);
  return board;
}

export function worldCards(core: Core, ui: Ui, demos: Demos): Node[] {
  const cardOf = (world: (typeof WORLDS)[number]) =>
    card(ui, world, () => demos.open(world, () => boardOf(core, world)), {
      "aria-pressed": () => core.state.summary.rule === world.rule,
    });
  return [
    ui.h("p", { class: "hint" }, RULE.worldsHint),
    ...Object.entries(FAMILIES).flatMap(([family, title]) => [
      ui.h("h2", {}, title),
      ...WORLDS.filter((world) => world.family === family).map(cardOf),
    ]),
  ];
}
