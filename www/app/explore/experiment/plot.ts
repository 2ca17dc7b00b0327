// What each density gives: a dot a run, with the mean and the spread, and the same as a table.
import { TEXT } from "../../../element/core/words.js";
import { svg } from "../../../ui/icons.js";
import type { Ui } from "../../../ui/ui.js";
import type { Measure, Results, Run, Spread } from "./results.js";
import { EXPERIMENT } from "./words.js";

/** Around the axes, in the plot's own units, which are about a CSS pixel. */
const [LEFT, RIGHT, TOP, BOTTOM] = [54, 22, 10, 38];
/** Each edge's dots stand this far from the last one's, and a click reaches this far. */
const [APART, REACH] = [4, 24];

export interface Plot {
  figure: SVGElement;
  /** Where a run's dot is. */
  place(run: Run): [x: number, y: number];
  /** The place of the run whose dot is nearest. */
  runAt(event: MouseEvent): number | undefined;
}

/** Round numbers from `least` or below to `most` or above. */
export function ticks(least: number, most: number): number[] {
  const span = Math.max(most - least, 4);
  const power = 10 ** Math.floor(Math.log10(span / 4));
  const step = power * ([1, 2, 5].find((times) => span / (times * power) <= 6) ?? 10);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: Math.max(2, last - first + 1) }, (_, at) => (first + at) * step);
}

function scale(marks: number[], from: number, to: number): (value: number) => number {
  const [first = 0, last = 1] = [marks[0], marks.at(-1)];
  return (value) => Math.round(10 * (from + ((to - from) * (value - first)) / (last - first))) / 10;
}

const titleOf = (ui: Ui, { plan }: Results, measure: Measure) =>
  ui.say(measure === "lifespan" ? EXPERIMENT.settling : EXPERIMENT.left, {
    generations: plan.generations,
  });

/** Rules, numbers and names for two axes, and where values lie along them. */
export function axes(
  ui: Ui,
  [width, height]: [number, number],
  [across, up]: [number[], number[]],
  [below, title]: [string, string],
) {
  const [x, y] = [scale(across, LEFT + APART * 2, width - RIGHT), scale(up, height - BOTTOM, TOP)];
  const figure = svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title },
    svg("path", {
      class: "rules",
      d: up.map((it) => `M${LEFT} ${y(it)}H${width - RIGHT}`).join(""),
    }),
    ...up.map((it) => svg("text", { class: "up", x: LEFT - 4, y: y(it) + 4 }, ui.number(it))),
    ...across.map((it) => svg("text", { x: x(it), y: height - BOTTOM + 15 }, ui.number(it))),
    svg("text", { x: (LEFT + width - RIGHT) / 2, y: height - 4 }, below),
    svg("text", { transform: `translate(10 ${(TOP + height - BOTTOM) / 2}) rotate(-90)` }, title),
  );
  return { figure, x, y };
}

export function plot(
  ui: Ui,
  results: Results,
  measure: Measure,
  width: number,
  height: number,
): Plot {
  const { edges, densities } = results.plan;
  const series = edges.map((edge) => results.spreads(measure, edge));
  const highest = Math.max(
    0,
    ...series.flat().map((it) => Math.max(it.most, it.mean + it.deviation)),
  );
  const marks: [number[], number[]] = [
    ticks(densities[0] ?? 0, densities.at(-1) ?? 0),
    ticks(0, highest),
  ];
  const { figure, x, y } = axes(ui, [width, height], marks, [
    ui.say(TEXT.density),
    titleOf(ui, results, measure),
  ]);
  const point = (group: Pick<Run, "edges" | "density">, value: number): [number, number] => [
    x(group.density) + APART * (edges.indexOf(group.edges) - (edges.length - 1) / 2),
    y(value),
  ];
  // A run that has not settled lies above them all.
  const place = (run: Run) => point(run, run[measure] ?? marks[1].at(-1) ?? 0);
  const through = (spreads: Spread[], deviations: number) =>
    spreads.map((it) => point(it, Math.max(0, it.mean + deviations * it.deviation)));

  const drawn = edges.map((edge, at) => {
    const spreads = series[at] ?? [];
    const dots = new Set(
      spreads.flatMap((it) => it.dots.map(({ value }) => `M${point(it, value).map(Math.round)}h0`)),
    );
    const means = through(spreads, 0);
    return svg(
      "g",
      { class: edge },
      svg("polygon", {
        points: [...through(spreads, 1), ...through(spreads, -1).reverse()].join(" "),
      }),
      svg("path", { class: "dots", d: [...dots].join("") }),
      svg("polyline", { points: means.join(" ") }),
      svg("path", { class: "means", d: means.map((point) => `M${point}m-4 0h8`).join("") }),
    );
  });
  figure.append(...drawn);

  const runAt = ({ clientX, clientY }: MouseEvent) => {
    const box = figure.getBoundingClientRect();
    const [left, top] = [clientX - box.x, clientY - box.y].map((it) => (it * width) / box.width);
    let [nearest, least]: [number | undefined, number] = [undefined, REACH];
    for (const spread of series.flat())
      for (const { value, index } of spread.dots) {
        const [dotX, dotY] = point(spread, value);
        const distance = Math.hypot(dotX - (left ?? 0), dotY - (top ?? 0));
        if (distance < least) [nearest, least] = [index, distance];
      }
    return nearest;
  };
  return { figure, place, runAt };
}

/** Each edge has a colour and a dash of its own. */
export function legend(ui: Ui, { plan }: Results): HTMLElement[] {
  return plan.edges.map((edge) => {
    const line = svg("g", { class: edge }, svg("polyline", { points: "1,4 27,4" }));
    const sample = svg(
      "svg",
      { class: "plot sample", viewBox: "0 0 28 8", "aria-hidden": "true" },
      line,
    );
    return ui.h("span", {}, sample, TEXT[edge]);
  });
}

export function spreadTables(ui: Ui, results: Results, measure: Measure): HTMLElement[] {
  const columns = ["density", "runs", "mean", "deviation", "least", "most"] as const;
  return results.plan.edges.map((edge) => {
    const rows = results.spreads(measure, edge).map((spread) => {
      const cells = columns.map((name) =>
        name === "density"
          ? ui.h("th", { scope: "row" }, ui.number(spread.density))
          : ui.h("td", {}, ui.number(Number(spread[name].toFixed(1)))),
      );
      return ui.h("tr", {}, ...cells);
    });
    return ui.h(
      "table",
      { class: "numbers" },
      ui.h("caption", {}, `${titleOf(ui, results, measure)} (${ui.say(TEXT[edge])})`),
      ui.h(
        "thead",
        {},
        ui.h("tr", {}, ...columns.map((name) => ui.h("th", { scope: "col" }, EXPERIMENT[name]))),
      ),
      ui.h("tbody", {}, ...rows),
    );
  });
}
