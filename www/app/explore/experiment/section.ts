// The form of an experiment, which runs on boards of the present size and rule.
import { CENSUS } from "../../../element/census/words.js";
import type { Core } from "../../../element/core/feature.js";
import { TEXT } from "../../../element/core/words.js";
import { runExperiment, runsOf } from "../../../engine/experiment.js";
import type { Edges, SoupSymmetry } from "../../../engine/types.js";
import { MAX_SEED } from "../../../share/scene.js";
import type { Phrase } from "../../../text/language.js";
import { button, checkbox } from "../../../ui/controls.js";
import { numberField, parseNumber } from "../../../ui/number-field.js";
import { on, type Ui } from "../../../ui/ui.js";
import { PanelTask } from "../../common/panel-task.js";
import { symmetryField } from "../../common/symmetry.js";
import { KeptExperiment } from "./kept.js";
import { report } from "./report.js";
import { Results } from "./results.js";
import { EXPERIMENT } from "./words.js";

const EDGES: Edges[] = ["torus", "fixed", "infinite"];
const MAX_DENSITIES = 101;
/** While runs come in, they are drawn and kept this often. Each frame takes a core from them. */
const REDRAW_MS = 400;

/** In rising order. A comma parts two numbers unless it stands inside the only or a spaced one. */
function parseDensities(text: string): number[] | null {
  const words = text
    .replaceAll("%", " ")
    .split(/,?\s+|;/)
    .filter(Boolean);
  const isList = words.length === 1 && /,.*,|,\d\d$/.test(text.trim());
  const numbers = (isList ? text.split(",") : words).map((word) =>
    parseNumber(word, { min: 0, max: 100, decimals: true }),
  );
  const densities = [...new Set(numbers)].filter((it) => it !== null).sort((a, b) => a - b);
  return numbers.includes(null) || !numbers.length || densities.length > MAX_DENSITIES
    ? null
    : densities;
}

export function experimentSection(core: Core, outer: Ui): HTMLElement {
  const details = outer.h(
    "details",
    { class: "experiment" },
    outer.h("summary", {}, EXPERIMENT.title),
  );
  on(details, "toggle", () => outer.invalidate());
  const isOpen = () => details.open;
  const ui = outer.scope(isOpen);
  return ui.lazily(details, isOpen, () => [form(core, ui)]);
}

function form(core: Core, ui: Ui): HTMLElement {
  const { state } = core;
  const plan = ui.observe({
    densities: parseDensities("10 20 30 40 50 60 70 80"),
    edges: [state.summary.edges],
    repeats: 20,
    generations: 500,
    seed: 1,
    symmetry: undefined as SoupSymmetry | undefined,
    hasCensus: true,
    hasLifespan: false,
  });
  const shown = ui.observe<{ kept: KeptExperiment | null; runs: number }>({ kept: null, runs: 0 });
  const task = new PanelTask(ui);
  const canCount = () => state.game.ruleInfo.hasCensus;
  const show = (kept: KeptExperiment) =>
    Object.assign(shown, { kept, runs: kept.results.runs.length });
  KeptExperiment.last().then((kept) => {
    if (!kept?.results.runs.length || shown.kept || task.work) return;
    const { columns: _columns, rows: _rows, rule: _rule, symmetry, ...own } = kept.results.plan;
    Object.assign(plan, own, { symmetry: symmetry ?? undefined });
    show(kept);
  });
  const left = () => (shown.kept && !task.work ? runsOf(shown.kept.results.plan) - shown.runs : 0);

  /** Makes the runs that are missing. They take the place of those shown once the first has come. */
  const complete = async (results: Results, kept?: KeptExperiment) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const update = () => {
      clearTimeout(timer);
      timer = undefined;
      if (!kept) return;
      show(kept);
      kept.update();
    };
    await task.run((progress) => {
      const { done, cancel } = runExperiment(
        state.game,
        results.plan,
        results.runs.length,
        (trials) => {
          results.add(trials);
          timer ??= setTimeout(
            () => {
              progress(results.runs.length / runsOf(results.plan));
              update();
            },
            kept ? REDRAW_MS : 0,
          );
          kept ??= KeptExperiment.of(results);
        },
      );
      return { answer: done, cancel };
    });
    if (!kept) return;
    update();
    state.announce(ui.say(EXPERIMENT.finished, { runs: results.runs.length }));
  };

  const run = () => {
    const { densities, edges, symmetry = null } = plan;
    const invalid = element.querySelector<HTMLElement>("[aria-invalid=true]");
    if (!densities || !edges.length || invalid) return invalid?.focus();
    const { columns, rows, rule } = state.summary;
    const hasCensus = plan.hasCensus && canCount();
    complete(
      new Results(
        { ...plan, columns, rows, rule: state.game.ruleText, densities, symmetry, hasCensus },
        rule,
      ),
    );
  };

  const whole = (
    label: Phrase,
    name: "repeats" | "generations" | "seed",
    min: number,
    max: number,
  ) =>
    numberField(ui, {
      label,
      min,
      max,
      sliderMax: 0,
      read: () => plan[name],
      write: (value) => Object.assign(plan, { [name]: value }),
    });
  const edgeBox = (edge: Edges) =>
    checkbox(
      ui,
      TEXT[edge],
      () => plan.edges.includes(edge),
      (isOn) => {
        plan.edges = EDGES.filter((it) => (it === edge ? isOn : plan.edges.includes(it)));
      },
    );
  const element = ui.h(
    "div",
    { class: "section" },
    ui.h("p", { class: "hint" }, () => ui.say(EXPERIMENT.hint, { ...state.summary })),
    ui.h(
      "p",
      { class: "hint", hidden: () => state.game.ruleInfo.surface === "plain" },
      EXPERIMENT.plainOnly,
    ),
    densitiesField(ui, plan),
    ui.h(
      "fieldset",
      {},
      ui.h("legend", {}, EXPERIMENT.edges),
      ui.h("div", { class: "row" }, ...EDGES.map(edgeBox)),
      ui.h("p", { class: "problem", "aria-live": "polite" }, () =>
        plan.edges.length ? "" : EXPERIMENT.noEdges,
      ),
    ),
    whole(EXPERIMENT.repeats, "repeats", 1, 1_000_000),
    whole(EXPERIMENT.generations, "generations", 0, 1_000_000),
    whole(EXPERIMENT.firstSeed, "seed", 0, MAX_SEED),
    symmetryField(ui, {
      label: "label",
      size: () => state.summary,
      read: () => plan.symmetry,
      write: (symmetry) => Object.assign(plan, { symmetry }),
    }),
    checkbox(
      ui,
      EXPERIMENT.withLifespan,
      () => plan.hasLifespan,
      (hasLifespan) => Object.assign(plan, { hasLifespan }),
    ),
    ui.optional(canCount, () =>
      checkbox(
        ui,
        EXPERIMENT.withCensus,
        () => plan.hasCensus,
        (hasCensus) => Object.assign(plan, { hasCensus }),
      ),
    ),
    ui.h("p", { class: "hint", hidden: canCount }, CENSUS.noCensus),
    button(ui, { class: "primary" }, run, EXPERIMENT.run),
    task.view(EXPERIMENT.stop),
    button(
      ui,
      { hidden: () => !left() },
      () => shown.kept && complete(shown.kept.results, shown.kept),
      () => ui.say(EXPERIMENT.goOn, { runs: left() }),
    ),
    ui.fill(
      ui.h("div", { class: "section" }),
      () => shown.kept,
      (ui) => (shown.kept ? report(core, ui, shown.kept.results, () => shown.runs) : []),
    ),
  );
  return element;
}

function densitiesField(ui: Ui, plan: { densities: number[] | null }): HTMLElement {
  const [id, problemId] = [ui.id(), ui.id()];
  const input = ui.h("input", {
    id,
    type: "text",
    autocomplete: "off",

    "aria-invalid": () => !plan.densities,
    "aria-describedby": problemId,
  });
  ui.watch(
    () => plan.densities?.join(" "),
    (list) => {
      if (list && list !== parseDensities(input.value)?.join(" ")) input.value = list;
    },
  );
  on(input, "input", () => Object.assign(plan, { densities: parseDensities(input.value) }));
  return ui.h(
    "div",
    { class: "field wide" },
    ui.h("label", { for: id }, EXPERIMENT.densities),
    input,
    ui.h("p", { id: problemId, class: "problem", "aria-live": "polite" }, () =>
      plan.densities ? "" : ui.say(EXPERIMENT.badDensities, { limit: MAX_DENSITIES }),
    ),
  );
}
