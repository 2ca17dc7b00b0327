// The classic settings: size, density, speed and edge.
import { TEXT } from "../text/element.js";
import { radioGroup } from "../ui/controls.js";
import { numberField } from "../ui/number-field.js";
import type { State } from "./state.js";

export function settingsPanel(state: State): HTMLElement {
  const { ui } = state;
  const side = (name: "columns" | "rows") =>
    numberField(ui, {
      label: TEXT[name],
      min: 10,
      max: 200,
      patient: true,
      read: () => state.standing[name],
      write: (value) => {
        const size = { ...state.standing };
        size[name] = value;
        state.act((game) => game.resize(size.columns, size.rows));
      },
    });
  const choice = (name: "density" | "interval") => ({
    read: () => state[name],
    write: (value: number) => {
      state[name] = value;
    },
  });

  return ui.h(
    "div",
    { class: "settings", part: "settings" },
    side("columns"),
    side("rows"),
    numberField(ui, {
      label: TEXT.density,
      hint: TEXT.densityHint,
      min: 0,
      max: 100,
      decimals: true,
      ...choice("density"),
    }),
    numberField(ui, {
      label: TEXT.speed,
      min: 1,
      max: 2000,
      decimals: true,
      ...choice("interval"),
    }),
    radioGroup(
      ui,
      TEXT.edge,
      { torus: TEXT.torus, fixed: TEXT.fixed },
      () => state.standing.edges,
      (edges) => state.act((game) => game.set_edges(edges)),
    ),
  );
}
