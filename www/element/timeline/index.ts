// The chart of population over time, which is also the slider that rewinds.

import type { Phrases } from "../../text/language.js";
import { icon } from "../../ui/icons.js";
import { slider } from "../../ui/slider.js";
import { on, type Ui } from "../../ui/ui.js";
import type { Feature } from "../core/feature.js";
import type { Playback } from "../core/playback.js";
import type { State } from "../core/state.js";
import { TEXT } from "../core/words.js";
import styles from "./styles.css";

const TIMELINE = {
  scrub: ["Timeline", "Línea de tiempo"],
  noRun: [
    "Start the game, then drag here to go back in time.",
    "Inicia el juego y luego arrastra aquí para volver atrás.",
  ],
} as const satisfies Phrases;

/** The first and last generations on the chart, and the greatest population. */
type Extent = Record<"start" | "end" | "peak", number>;

/** There must be a board. */
function timelineChart(state: State, playback: Playback, ui: Ui): [HTMLElement, () => Extent] {
  const chart = icon("");
  chart.setAttribute("viewBox", "0 0 1 1");
  chart.setAttribute("preserveAspectRatio", "none");
  const valueText = () =>
    ui.say(TEXT.counters, {
      generation: state.summary.generation,
      population: state.summary.population,
    });
  let [start, end, peak] = [0, 0, 0];
  const draw = () => {
    const { samples, status } = state.game;
    [start, end] = [status.runStart, status.runEnd];
    peak = Math.max(0, ...samples.map(({ population }) => population));
    let outline = "M0 1";
    for (const { generation, population } of samples) {
      outline += `L${(generation - start) / (end - start || 1)} ${1 - population / (peak || 1)}`;
    }
    chart.firstElementChild?.setAttribute("d", end > start ? `${outline}H1V1z` : "");
  };
  ui.watch(() => {
    const { revision, undos, knowsPeak } = state.game.status;
    return [revision, undos, knowsPeak].join();
  }, draw);

  /** Where the marker waits while the board catches up. */
  const marker = ui.observe<{ target: { generation: number } | null }>({ target: null });
  let dragged: number | null = null;
  const slide = (generation: number, held: boolean) => {
    const target = { generation };
    [marker.target, dragged] = [target, held ? generation : null];
    state.act(() =>
      playback.scrubTo(generation, !held).finally(() => {
        if (marker.target === target) marker.target = null;
      }),
    );
  };
  const track = slider(
    ui,
    { min: () => start, max: () => end, "aria-label": TIMELINE.scrub, "aria-valuetext": valueText },
    {
      read: () => marker.target?.generation ?? state.summary.generation,
      slide,
      settle: () => dragged !== null && slide(dragged, false),
    },
  );
  // A finger may only be scrolling.
  on(track, "pointerdown", ({ pointerType }) => pointerType === "mouse" && playback.pause());

  return [
    ui.h(
      "div",
      { class: "timeline" },
      chart,
      ui.h("p", { class: "hint" }, () => (end > start ? "" : TIMELINE.noRun)),
      track,
    ),
    () => ({ start, end, peak }),
  ];
}

export const timeline: Feature<typeof timelineChart> = {
  styles,
  controls: ["timeline"],
  add({ state, playback, place }) {
    const { ui } = state;
    const isShown = () => state.shows("timeline");
    const chart = () => [timelineChart(state, playback, ui.scope(isShown))[0]];
    // Its room is kept until there is a board.
    const build = () =>
      ui.lazily(ui.h("div", { class: "past on-screen" }), () => state.loaded, chart);
    place("below", ui.optional(isShown, build));
    return timelineChart;
  },
};
