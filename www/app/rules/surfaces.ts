// The surfaces beyond the three edges, each at the board's own size, or as Golly writes them.

import type { Core } from "../../element/core/feature.js";
import { chooseSurface } from "../../element/settings/surface.js";
import type { Ui } from "../../ui/ui.js";
import { card, textField } from "../common/widgets.js";
import { RULE } from "./words.js";
import { SURFACES } from "./world-words.js";

type Kind = keyof typeof SURFACES;

const SUFFIXES: Record<Kind, (columns: number, rows: number) => string> = {
  plain: (columns, rows) => `T${columns},${rows}`,
  klein: (columns, rows) => `K${columns}*,${rows}`,
  cross: (columns, rows) => `C${columns},${rows}`,
  sphere: (columns, rows) => `S${Math.max(columns, rows)}`,
  shifted: (columns, rows) => `T${columns}+${Math.ceil(columns / 4)},${rows}`,
  tube: (_, rows) => `T0,${rows}`,
};

export function surfaceChoices({ state, playback }: Core, ui: Ui): Node[] {
  const choose = (suffix: string) =>
    state.act((game) => game.afterEdit(() => chooseSurface(state, playback, suffix)));
  const cards = (Object.keys(SURFACES) as Kind[]).map((kind) => {
    const isChosen = () => state.game.ruleInfo.surface === kind && state.summary.edges === "torus";
    const press = () =>
      isChosen() || choose(SUFFIXES[kind](state.summary.columns, state.summary.rows));
    return card(ui, SURFACES[kind], press, { "aria-pressed": isChosen });
  });
  const type = (suffix: string) => {
    // A fault then shows under the field.
    state.game.lossTo(suffix);
    choose(suffix);
  };
  return [
    ui.h("p", { class: "hint" }, RULE.arrows),
    ...cards,
    textField(ui, RULE.suffix, () => state.summary.topology, type),
  ];
}
