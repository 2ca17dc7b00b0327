// A chart's plot, over a legend that reads its values: under the pointer, or else at the present.

import type { Phrases } from "../../text/language.js";
import { icon } from "../../ui/icons.js";
import type { Ui } from "../../ui/ui.js";
import { TEXT } from "../core/words.js";
import { type Curve, Plot } from "../timeline/plot.js";
import type { Curves } from "./curves.js";

const CHART = {
  name: ["Chart of population by generation", "Gráfica de la población por generación"],
} as const satisfies Phrases;

/** A long run is not counted at every generation. */
function populationAt(ui: Ui, { samples }: Curve, generation: number): string {
  const sample = samples.find((it) => it.generation >= generation);
  if (!sample || generation < (samples[0]?.generation ?? 0)) return "–";
  return (sample.generation === generation ? "" : "≈") + ui.number(sample.population);
}

export function figure(ui: Ui, curves: Curves): HTMLElement {
  const { boards } = curves;
  const present = () => boards[0]?.state.summary.generation ?? 0;
  const read = (at: number, generation: number) => {
    const [summary, curve] = [boards[at]?.state.summary, curves.all[at]];
    return summary?.generation === generation
      ? ui.number(summary.population)
      : curve
        ? populationAt(ui, curve, generation)
        : "";
  };
  const spoken = () =>
    [
      `${ui.say(TEXT.generation)} ${ui.number(present())}`,
      ...boards.map(({ state }, at) => `${state.name}: ${read(at, present())}`),
    ].join(". ");
  const plot = new Plot(ui, boards, () => curves.all, spoken);
  const generation = () => plot.pointed ?? present();
  const keys = boards.map(({ state }, at) => {
    const line = icon("M0 10h20");
    line.setAttribute("class", `curve-${at}`);
    return ui.h(
      "span",
      {},
      line,
      () => state.name,
      ui.h("b", {}, () => read(at, generation())),
    );
  });
  const when = ui.h(
    "span",
    {},
    TEXT.generation,
    ui.h("b", {}, () => ui.number(generation())),
  );
  return ui.h(
    "div",
    { role: "group", "aria-label": CHART.name },
    plot.withAxes(),
    ui.h("p", { class: "keys", part: "legend" }, when, ...keys),
  );
}
