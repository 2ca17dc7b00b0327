// The timeline, with the axes that make it a chart, and its numbers as a file.
import type { Parts } from "../../element/parts.js";
import type { Task } from "../../engine/tasks.js";
import { TEXT } from "../../text/element.js";
import { EXPLORE } from "../../text/explore.js";
import { button } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import type { Ui } from "../../ui/ui.js";
import { saveCsv } from "../csv.js";
import { fileName } from "../files.js";
import { section } from "../widgets.js";
import { Errand } from "./errand.js";

export function populationSection(
  { state, playback, engine }: Parts,
  ui: Ui,
  isOpen: () => boolean,
): HTMLElement {
  let charting: Task | undefined;
  state.ui.watch(isOpen, (open) => {
    charting?.cancel();
    charting = open ? state.game.start("chart") : undefined;
  });
  const [chart, extent] = engine.timeline(state, playback, ui);
  const hasRun = () => extent().end > extent().start;
  const tick = (name: "start" | "end") =>
    ui.h("span", {}, () => (hasRun() ? ui.number(extent()[name]) : ""));
  const isBound = () => !state.game.status.knowsPeak;
  const peak = ui.h(
    "span",
    { title: () => (isBound() ? ui.say(EXPLORE.atLeast, { peak: extent().peak }) : null) },
    () => (hasRun() ? `${isBound() ? "≥" : ""}${ui.number(extent().peak)}` : ""),
  );
  const errand = new Errand(ui);
  const save = () => {
    const [name, pattern] = [fileName(state, "csv"), state.patternName];
    const named = (text: string) => (pattern ? [text] : []);
    errand.run(
      (progress) => state.game.ask("populations", "populations", progress),
      ({ samples }) =>
        saveCsv(name, state.language, [
          [ui.say(TEXT.generation), ui.say(TEXT.population), ...named(ui.say(EXPLORE.pattern))],
          ...samples.map((it) => [it.generation, it.population, ...named(pattern ?? "")]),
        ]),
    );
  };
  return section(
    ui,
    EXPLORE.timeline,
    ui.h(
      "div",
      { class: "axes" },
      ui.h("p", { class: "hint upright" }, TEXT.population),
      ui.h("p", { class: "hint up" }, peak, ui.h("span", {}, "0")),
      chart,
      ui.h(
        "p",
        { class: "hint along" },
        tick("start"),
        ui.h("span", {}, TEXT.generation),
        tick("end"),
      ),
    ),
    ui.h(
      "div",
      { class: "row spread" },
      engine.backButton(state, playback, ui),
      button(ui, {}, save, icon(ICONS.download), EXPLORE.csv),
    ),
    errand.view(),
  );
}
