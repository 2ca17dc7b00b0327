// What the attributes `goal` and `goal-cells` spell.

import { failure } from "../../engine/errors.js";
import type { Goal, GoalKind } from "../../engine/game.js";
import type { Reader } from "../core/attributes.js";

export const MAX_GOAL_NUMBER = 1_000_000;
/** `identify()`, which judges an oscillator, looks no further. */
export const MAX_PERIOD = 1024;

/** How many cells a reader may use. */
export interface Allowance {
  least: number;
  most: number;
}

export function goalOf(text: string | null): Goal | null {
  const form = /^(?:predict|still|spaceship|oscillator|(?:oscillator|extinct|lasts)\s+\d+)$/;
  const plain = text?.trim().toLowerCase() ?? "";
  if (!form.test(plain)) return null;
  const [kind, digits] = plain.split(/\s+/) as [GoalKind, string?];
  const number = digits ? Number(digits) : null;
  const [least, most] = kind === "oscillator" ? [2, MAX_PERIOD] : [1, MAX_GOAL_NUMBER];
  return number === null || (number >= least && number <= most) ? { kind, number } : null;
}

export function allowanceOf(text: string | null): Allowance | null {
  const [, least, most = least] = text?.match(/^\s*(\d{1,9})(?:[\s,]+(\d{1,9}))?\s*$/) ?? [];
  return Number(least) <= Number(most) ? { least: Number(least), most: Number(most) } : null;
}

export function allows(allowance: Allowance | null, used: number): boolean {
  return !allowance || (used >= allowance.least && used <= allowance.most);
}

export const goal: Reader<string | null> = {
  absent: null,
  read(value, name) {
    if (goalOf(value)) return value.trim().toLowerCase();
    throw failure("invalid-argument", "attribute-goal", {
      name,
      value,
      max: MAX_GOAL_NUMBER,
      period: MAX_PERIOD,
    });
  },
};

export const goalCells: Reader<string | null> = {
  absent: null,
  read(value, name) {
    if (allowanceOf(value)) return value.trim();
    throw failure("invalid-argument", "attribute-cells", { name, value });
  },
};
