// The types of the tag that authors see, for the core and for every feature that ships with it.
import type { Edges, Rect } from "../engine/types.js";

export type Control =
  | "play"
  | "step"
  | "back"
  | "reset"
  | "clear"
  | "random"
  | "speed"
  | "timeline"
  | "tools"
  | "why"
  | "counters"
  | "fullscreen";
type ControlWord = "none" | "minimal" | "standard" | Control;
/** One word, or a list with spaces between. */
export type Controls = ControlWord | `${ControlWord} ${string}`;
export type Grid = "auto" | "none" | "tens";
export type Theme = "auto" | "light" | "dark" | "classic";

/** Each property mirrors the attribute of its name, in camel case. Null stands for an absent one. */
export interface Settings {
  /** A library name, or pattern text. It wins over `src`. */
  pattern: string | null;
  /** The address of a pattern file. */
  src: string | null;
  /** The percentage of live cells that a board with no pattern starts with. */
  density: number;
  seed: number | null;
  columns: number | null;
  rows: number | null;
  edges: Edges | null;
  rule: string | null;
  /** The area shown first, as "x y columns rows". */
  view: string | null;
  /** Milliseconds a generation. */
  interval: number;
  /** A generation at which to start again. */
  loop: number | null;
  controls: Controls;
  theme: Theme;
  /** The board's accessible name. */
  label: string | null;
  autoplay: boolean;
  /** Whether readers can only play the board, and not change it. */
  readonly: boolean;
  /** Whether coming births and deaths are marked. */
  preview: boolean;
  /** Whether the objects on the board are listed. */
  census: boolean;
  /** How many generations a dead cell takes to fade. Young cells are tinted too. */
  trail: number | "all" | null;
  grid: Grid;
  /** Whether the view glides after the live cells, until the reader moves it. */
  follow: boolean;
  /** The generation shown first, to which Reset and `loop` return until there is an edit. */
  startAt: number | null;
  /** A generation at which playing pauses. */
  stopAt: number | null;
  /** A challenge: "predict", "still", "oscillator", "oscillator 3", "spaceship", "extinct 10"… */
  goal: string | null;
  /** In how many cells the reader's board must differ from the author's: "6", or "1 5". */
  goalCells: string | null;
  /** What a challenge offers after a miss. */
  hint: string | null;
  /** The id of a board with which this one keeps step. */
  sync: string | null;
  /** Cells that are flipped at the start, as "x y" pairs. */
  toggle: string | null;
  /** Whether the cells that differ from the leader's are marked. */
  compare: boolean;
  /** With "cover", the board fills the element's box. */
  fit: "contain" | "cover";
}

/** The methods that features give the element. */
export interface Methods {
  /** Whether the goal is met. The reader is told, as by the Check button. */
  check(): Promise<boolean>;
}

export interface PictureOptions {
  /** Pixels a cell: 10 by default, and fewer where the picture would pass its limit. */
  cellSize?: number;
  /** Whether grid lines are drawn, as they are by default. */
  grid?: boolean;
  /** That area alone, as a rectangle or as "x y columns rows". */
  area?: Rect | string;
  /** Whether the trails that the board has are drawn. */
  trail?: boolean;
}
