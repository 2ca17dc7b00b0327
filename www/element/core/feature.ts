// What a feature is, and all that it may touch. docs/architecture.md says where new things go.

import type { Control, Methods } from "../api.js";
import type { Appearance } from "./appearance.js";
import type { Readers } from "./attributes.js";
import type { Keys } from "./keyboard.js";
import type { Loader } from "./loader.js";
import type { Pictures } from "./picture.js";
import type { Playback } from "./playback.js";
import type { AuthorsScene } from "./scene.js";
import type { Stage } from "./stage.js";
import type { State } from "./state.js";
import type { Tools } from "./tools.js";

export interface Feature<Api = unknown> {
  styles?: string;
  attributes?: Readers;
  /** Its words for the attribute `controls`. */
  controls?: Control[];
  /** The tags that it defines. Functions, since there is no `HTMLElement` in Node. */
  elements?: Record<string, () => CustomElementConstructor>;
  methods?: { [Name in keyof Methods]?: (core: Core) => ReturnType<Methods[Name]> };
  /** Adds it to one board. What this gives is for other features to use. */
  add?(core: Core): Api;
}

/** Behind all else; top to bottom around the board; beside it; and over everything. */
export const SLOTS = ["behind", "above", "tray", "below", "after", "side", "over"] as const;
export type Slot = (typeof SLOTS)[number];

export interface Core {
  readonly state: State;
  readonly playback: Playback;
  readonly loader: Loader;
  readonly scene: AuthorsScene;
  readonly appearance: Appearance;
  /** Layers and boxes on the board. */
  readonly stage: Stage;
  readonly tools: Tools;
  readonly keys: Keys;
  /** What exported pictures show and carry. */
  readonly pictures: Pictures;
  place(slot: Slot, ...nodes: Node[]): void;
  /** Keeps `data-NAME` around the frame, for styles. */
  flag(name: string, isOn: () => boolean): void;
  /** Another feature of this board's list: one that may be missing, or one that may not. */
  use<Api>(feature: Feature<Api>): Api | undefined;
  need<Api>(feature: Feature<Api>): Api;
}
