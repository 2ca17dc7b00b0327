import type { Core } from "../../element/core/feature.js";
import type { GoalKind } from "../../engine/game.js";
import { annotationsOf } from "../../share/annotations.js";
import type { Ui } from "../../ui/ui.js";
import { Address } from "./address.js";
import type { Shot } from "./animation.js";
import type { TagOptions } from "./snippets.js";

/** What the author has chosen, which the ways of publishing share. */
export interface Choices {
  address: Address;
  options: TagOptions;
  shot: Shot;
  task: Task;
}

/** What a teacher sets. */
export interface Task {
  words: string;
  hint: string;
  goal: GoalKind;
  /** The number of each goal that has one. An oscillator's 0 stands for any period. */
  oscillator: number;
  extinct: number;
  lasts: number;
  isLimited: boolean;
  fewest: number;
  most: number;
  /** The blank grids of a worksheet. */
  grids: number;
}

export function firstChoices({ state }: Core, ui: Ui): Choices {
  const choices = {
    address: new Address(),
    options: ui.observe<TagOptions>({
      controls: "minimal",
      autoplay: true,
      readonly: false,
      theme: "auto",
    }),
    shot: ui.observe<Shot>({ frames: 60, cellSize: 10, grid: true, trail: false }),
    task: ui.observe<Task>({
      words: "",
      hint: "",
      goal: "predict",
      oscillator: 0,
      extinct: 10,
      lasts: 100,
      isLimited: false,
      fewest: 1,
      most: 5,
      grids: 3,
    }),
  };
  // A tour waits at its first stop, whose caption is about that generation.
  ui.watch(
    () => annotationsOf(state.game).tour.length > 0,
    (hasTour) => Object.assign(choices.options, { autoplay: !hasTour }),
  );
  return choices;
}
