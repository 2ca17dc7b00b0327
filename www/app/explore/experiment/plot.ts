// What each density leaves: a dot a run, with the mean and the spread, and the same as a table.
import { TEXT } from "../../../element/core/words.js";
import { svg } from "../../../ui/icons.js";
import type { Ui } from "../../../ui/ui.js";
import type { Results, Run, Spread } from "./results.js";
import { EXPERIMENT } from "./words.js";

/** Around the axes, in the plot's own units, which are about a CSS pixel. */
const [LEFT, RIGHT, TOP, BOTTOM] = [50, 12, 10, 38];
/** Each edge's dots stand this far from the last one's, and a click reaches this far. */
const [APART, REACH] = [4, 24];

export interface Plot {
  figure: SVGElement;
  /** Where a run's dot is. */
  place(run: Run): [x: number, y: number];
  runAt(event: MouseEvent): Run | undefined;
}

/** Round numbers from `least` or below to `most` or above. */
function ticks(least: number, most: number): number[] {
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

export function plot(ui: Ui, results: Results, width: number, height: number): Plot {
  const { edges, densities, generations } = results.conditions;
  const series = edges.map((edge) => results.spreads(edge));
  const highest = Math.max(
    0,
    ...series.flat().map((it) => Math.max(it.most, it.mean + it.deviation)),
  );
  const [across, up] = [ticks(densities[0] ?? 0, densities.at(-1) ?? 0), ticks(0, highest)];
  const [x, y] = [scale(across, LEFT + APART * 2, width - RIGHT), scale(up, height - BOTTOM, TOP)];
  const place = ({
    edges: edge,
    density,
    population,
  }: Omit<Run, "seed" | "lifespan">): [number, number] => [
    x(density) + APART * (edges.indexOf(edge) - (edges.length - 1) / 2),
    y(population),
  ];
  const through = (spreads: Spread[], deviations: number) =>
    spreads.map((it) =>
      place({ ...it, population: Math.max(0, it.mean + deviations * it.deviation) }),
    );
  const drawn = edges.map((edge, at) => {
    const spreads = series[at] ?? [];
    const dots = new Set(
      results.runs.filter((it) => it.edges === edge).map((it) => `M${place(it)}h0`),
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
  const title = ui.say(EXPERIMENT.left, { generations });
  const figure = svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title },
    svg("path", {
      class: "rules",
      d: up.map((it) => `M${LEFT} ${y(it)}H${width - RIGHT}`).join(""),
    }),
    ...up.map((it) => svg("text", { class: "up", x: LEFT - 4, y: y(it) + 4 }, ui.number(it))),
    ...across.map((it) => svg("text", { x: x(it), y: height - BOTTOM + 15 }, ui.number(it))),
    svg("text", { x: (LEFT + width - RIGHT) / 2, y: height - 4 }, ui.say(TEXT.density)),
    svg("text", { transform: `translate(10 ${(TOP + height - BOTTOM) / 2}) rotate(-90)` }, title),
    ...drawn,
  );
  const runAt = ({ clientX, clientY }: MouseEvent) => {
    const box = figure.getBoundingClientRect();
    const [left, top] = [clientX - box.x, clientY - box.y].map((it) => (it * width) / box.width);
    let [nearest, least]: [Run | undefined, number] = [undefined, REACH];
    for (const run of results.runs) {
      const [dotX, dotY] = place(run);
      const distance = Math.hypot(dotX - (left ?? 0), dotY - (top ?? 0));
      if (distance < least) [nearest, least] = [run, distance];
    }
    return nearest;
  };
  return { figure, place, runAt };
}

/** Each edge has a colour and a dash of its own. */
export function legend(ui: Ui, { conditions }: Results): HTMLElement[] {
  return conditions.edges.map((edge) => {
    const line = svg("g", { class: edge }, svg("polyline", { points: "1,4 27,4" }));
    const sample = svg(
      "svg",
      { class: "plot sample", viewBox: "0 0 28 8", "aria-hidden": "true" },
      line,
    );
    return ui.h("span", {}, sample, TEXT[edge]);
  });
}

export function spreadTables(ui: Ui, results: Results): HTMLElement[] {
  const columns = ["density", "runs", "mean", "deviation", "least", "most"] as const;
  const { edges, generations } = results.conditions;
  return edges.map((edge) => {
    const rows = results.spreads(edge).map((spread) => {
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
      ui.h("caption", {}, `${ui.say(EXPERIMENT.left, { generations })} (${ui.say(TEXT[edge])})`),
      ui.h(
        "thead",
        {},
        ui.h("tr", {}, ...columns.map((name) => ui.h("th", { scope: "col" }, EXPERIMENT[name]))),
      ),
      ui.h("tbody", {}, ...rows),
    );
  });
}
