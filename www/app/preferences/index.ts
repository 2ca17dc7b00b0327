// What the visitor has chosen by hand, kept from one visit to the next.

import { MAX_SIDE } from "../../element/core/attributes.js";
import type { Feature } from "../../element/core/feature.js";
import type { Preferences, Values } from "../../element/core/preferences.js";
import { type Fields, openSlot } from "../../ui/storage.js";
import { GRIDS } from "../explore/words.js";

/** In generations. */
export const TRAIL = 14;

const within = (min: number, max: number) => (value: unknown) =>
  typeof value === "number" && value >= min && value <= max;
const isSide = (value: unknown) => Number.isInteger(value) && within(1, MAX_SIDE)(value);

/** Those that last, each with its check. Trails are stored as on or off. */
const KEPT: Record<string, (value: unknown) => boolean> = {
  grid: (value) => Object.hasOwn(GRIDS, String(value)),
  density: within(0, 100),
  interval: within(1, 2000),
  topSpeed: (value) => typeof value === "boolean",
  columns: isSide,
  rows: isSide,
  edges: (value) => ["torus", "fixed", "infinite"].includes(String(value)),
};

const keptOf = (fields: Fields) =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) => Object.hasOwn(KEPT, name) && KEPT[name]?.(value),
    ),
  );

export const visitorsPreferences: Feature = { add: ({ state }) => keep(state.preferences) };

function keep(preferences: Preferences): void {
  let stored: Fields = {};
  // It is read anew for each change, since another tab may have made one.
  const open = () =>
    openSlot(
      () => localStorage,
      "vida:look",
      (record) => {
        stored = record;
      },
    );
  open();
  preferences.recall({
    ...(keptOf(stored) as Partial<Values>),
    trail: stored.trails === false ? 0 : TRAIL,
  });
  preferences.listeners.push(({ trail, ...change }) => {
    const slot = open();
    slot.write({
      ...stored,
      ...keptOf(change),
      ...(trail !== undefined && { trails: Boolean(trail) }),
    });
  });
}
