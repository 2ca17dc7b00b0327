// The chart of population over time, which is also the slider that rewinds.
import type { Parts } from "../../element/parts.js";
import { TEXT } from "../../text/element.js";
import { EXPLORE } from "../../text/explore.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { on, type Ui } from "../../ui/ui.js";
import { APP_ICONS } from "../icons.js";

export function stepBack({ state, playback }: Parts): void {
  state.act(async () => {
    await playback.goTo(Math.max(0, state.universe.generation - state.stride));
    playback.announceGeneration();
  });
}

export function timeline(parts: Parts, ui: Ui): Node[] {
  const { state, playback } = parts;
  const chart = icon("");
  chart.setAttribute("viewBox", "0 0 1 1");
  chart.setAttribute("preserveAspectRatio", "none");
  const valueText = () =>
    ui.say(TEXT.counters, {
      generation: state.summary.generation,
      population: state.summary.population,
    });
  const slider = ui.h("input", {
    type: "range",
    "aria-label": EXPLORE.scrub,
    "aria-valuetext": valueText,
  });

  let [start, end, peak, scrubbing] = [0, 0, 0, false];
  const draw = () => {
    const { samples, status } = state.game;
    [start, end] = [status.runStart, status.runEnd];
    peak = Math.max(0, ...samples.map(({ population }) => population));
    let outline = "M0 1";
    for (const { generation, population } of samples) {
      outline += `L${(generation - start) / (end - start || 1)} ${1 - population / (peak || 1)}`;
    }
    chart.firstElementChild?.setAttribute("d", end > start ? `${outline}H1V1z` : "");
    Object.assign(slider, { min: start, max: end });
    if (!scrubbing) slider.valueAsNumber = state.summary.generation;
  };
  ui.watch(() => `${state.game.status.revision} ${state.game.status.undos}`, draw);

  on(slider, "pointerdown", () => playback.pause());
  on(slider, "input", () => {
    scrubbing = true;
    state.act(() => playback.scrubTo(slider.valueAsNumber, false));
  });
  on(slider, "change", () =>
    state.act(async () => {
      await playback.scrubTo(slider.valueAsNumber, true);
      scrubbing = false;
    }),
  );

  const range = () =>
    end > start ? `${ui.number(start)}–${ui.number(end)} · ${ui.say(EXPLORE.peak, { peak })}` : "";
  const back = { "aria-disabled": () => state.summary.generation <= start };
  return [
    ui.h(
      "div",
      { class: "timeline" },
      chart,
      ui.h("p", { class: "hint" }, () => (end > start ? "" : EXPLORE.noRun)),
      slider,
    ),
    ui.h(
      "div",
      { class: "row spread" },
      button(ui, back, () => stepBack(parts), icon(APP_ICONS.back), EXPLORE.stepBack),
      ui.h("p", { class: "hint" }, range),
    ),
  ];
}
