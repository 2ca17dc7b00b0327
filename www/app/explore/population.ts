// The timeline, with the axes that make it a chart, and its numbers as a file.
import { backButton } from "../../element/core/bar.js";
import type { Core } from "../../element/core/feature.js";
import { TEXT } from "../../element/core/words.js";
import { Plot } from "../../element/timeline/plot.js";
import type { Task } from "../../engine/tasks.js";
import { button } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import type { Ui } from "../../ui/ui.js";
import { fileName } from "../boards/in-page.js";
import { saveCsv } from "../common/csv.js";
import { PanelTask } from "../common/panel-task.js";
import { section } from "../common/widgets.js";
import { EXPLORE } from "./words.js";

export function populationSection(core: Core, ui: Ui, isOpen: () => boolean): HTMLElement {
  const { state, playback } = core;
  let charting: Task | undefined;
  state.ui.watch(isOpen, (open) => {
    charting?.cancel();
    charting = open ? state.game.start("chart") : undefined;
  });
  const task = new PanelTask(ui);
  const save = () => {
    const [name, pattern] = [fileName(core, "csv"), state.patternName];
    const named = (text: string) => (pattern ? [text] : []);
    task.run(
      (progress) => state.game.ask({ populations: null }, "populations", progress),
      ({ samples }) =>
        saveCsv(name, [
          [ui.say(TEXT.generation), ui.say(TEXT.population), ...named(ui.say(EXPLORE.pattern))],
          ...samples.map((it) => [it.generation, it.population, ...named(pattern ?? "")]),
        ]),
    );
  };
  return section(
    ui,
    EXPLORE.timeline,
    new Plot(ui, [core]).withAxes(),
    ui.h(
      "div",
      { class: "row spread" },
      backButton(state, playback, ui),
      button(ui, {}, save, icon(ICONS.download), EXPLORE.csv),
    ),
    task.view(),
  );
}
