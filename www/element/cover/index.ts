// fit="cover": the board as a banner, which fills whatever box the page gives it.

import type { Settings } from "../api.js";
import { choice, MAX_SIDE } from "../core/attributes.js";
import type { Core, Feature } from "../core/feature.js";
import styles from "./styles.css";

/** In CSS pixels. */
const CELL = 10;

/** The size of a soup in such a box, as far as its author has not given one. */
export function soupSize(
  { columns, rows }: Settings,
  width: number,
  height: number,
): Pick<Settings, "columns" | "rows"> {
  const cell = columns ? width / columns : rows ? height / rows : CELL;
  const cells = (length: number) => Math.min(MAX_SIDE, Math.max(3, Math.ceil(length / cell)));
  return { columns: columns ?? cells(width), rows: rows ?? cells(height) };
}

function add({ state, stage, loader, flag }: Core): void {
  const covers = () => state.settings.fit === "cover";
  flag("cover", covers);
  state.ui.watch(
    () => state.loaded && covers(),
    (cover) => state.look({ cover }),
  );
  // The first frame is drawn before the next update.
  state.listeners.unshift(
    ({ kind }) => kind === "load" && covers() && state.game.apply({ cover: true }),
  );
  loader.sizers.push(() => {
    const { settings } = state;
    if (!covers() || settings.pattern || settings.src || settings.sync) return undefined;
    state.ui.flush();
    const { clientWidth, clientHeight } = stage.element;
    return clientWidth && clientHeight ? soupSize(settings, clientWidth, clientHeight) : undefined;
  });
}

export const cover: Feature = {
  styles,
  attributes: { fit: choice("contain", ["contain", "cover"]) },
  add,
};
