// How many runs lived for each length of time, as a picture and as a table.

import { svg } from "../../../ui/icons.js";
import type { Ui } from "../../../ui/ui.js";
import { axes, ticks } from "./plot.js";
import type { Results } from "./results.js";
import { EXPERIMENT } from "./words.js";

const BARS_A_TICK = 5;

/** Of the runs that have settled. */
function barsOf(results: Results) {
  const spreads = results.plan.edges.flatMap((edge) => results.spreads("lifespan", edge));

  const across = ticks(0, 1 + Math.max(20, ...spreads.map((it) => it.most)));
  const span = (across[1] ?? 1) / BARS_A_TICK;
  const counts = Array.from({ length: (across.length - 1) * BARS_A_TICK }, () => 0);
  for (const { value, count } of spreads.flatMap((it) => it.dots)) {
    const at = Math.floor(value / span);
    counts[at] = (counts[at] ?? 0) + count;
  }
  const bars = counts.flatMap((count, at) => (count ? [{ from: at * span, count }] : []));
  return { across, span, bars };
}

export function histogram(ui: Ui, results: Results, size: [number, number]): SVGElement {
  const { across, span, bars } = barsOf(results);
  const up = ticks(0, Math.max(0, ...bars.map((it) => it.count)));
  const { figure, x, y } = axes(
    ui,
    size,
    [across, up],
    [ui.say(EXPERIMENT.settling), ui.say(EXPERIMENT.runs)],
  );
  // The rare long lives are the point, so no bar is too low to see.
  const outlines = bars.map(
    ({ from, count }) =>
      `M${x(from)} ${y(0)}V${Math.min(y(count), y(0) - 1.5)}H${x(from + span) - 1}V${y(0)}z`,
  );
  figure.append(svg("g", {}, svg("path", { class: "bars", d: outlines.join("") })));
  figure.setAttribute("aria-label", ui.say(EXPERIMENT.distribution));
  return figure;
}

export function histogramTable(ui: Ui, results: Results): HTMLElement {
  const { span, bars } = barsOf(results);
  const rows = bars.map(({ from, count }) =>
    ui.h(
      "tr",
      {},
      ui.h("th", { scope: "row" }, `${ui.number(from)}–${ui.number(from + span - 1)}`),
      ui.h("td", {}, ui.number(count)),
    ),
  );
  const head = ui.h(
    "tr",
    {},
    ...[EXPERIMENT.lifespan, EXPERIMENT.runs].map((name) => ui.h("th", { scope: "col" }, name)),
  );
  return ui.h("table", { class: "numbers" }, ui.h("thead", {}, head), ui.h("tbody", {}, ...rows));
}
