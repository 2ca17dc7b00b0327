// An experiment for a spreadsheet: a row for each run.

import { titleOf } from "../../../element/census/words.js";
import { TEXT } from "../../../element/core/words.js";
import type { Ui } from "../../../ui/ui.js";
import { saveCsv, withLetters } from "../../common/csv.js";
import { SYMMETRY } from "../../common/symmetry.js";
import { APP } from "../../common/words.js";
import { type Find, objectsOf, type Results } from "./results.js";
import { EXPERIMENT } from "./words.js";

/** The commonest objects get a column each, and the others share one. */
const OWN_COLUMNS = 20;

export function saveRuns(ui: Ui, { runs, plan, rule, species, finds }: Results): void {
  const nameOf = ({ row }: Find) =>
    row.species.name || row.kind === "active" ? titleOf(ui, row) : row.species.code;
  const common = finds.slice(0, OWN_COLUMNS);
  const columnOf = species.map((find) => common.indexOf(find));
  const only = <Field>(isWanted: unknown, field: Field) => (isWanted ? [field] : []);
  const heads = [
    ...[EXPERIMENT.density, TEXT.edge, APP.seed, TEXT.population],
    ...[TEXT.generation, TEXT.columns, TEXT.rows, APP.rule],
    ...only(plan.hasLifespan, EXPERIMENT.lifespan),
    ...only(plan.symmetry, SYMMETRY.label),
  ].map((head) => ui.say(head));
  const shared = [plan.generations, plan.columns, plan.rows, withLetters(rule)];
  const rows = runs.map((run) => {
    const [counts, others] = [common.map(() => 0), [] as string[]];
    for (const [place, count] of objectsOf(run)) {
      const column = columnOf[place] ?? -1;
      if (column < 0) others.push(`${count} × ${nameOf(species[place] as Find)}`);
      else counts[column] = count;
    }
    return [
      ...[run.density, ui.say(TEXT[run.edges]), run.seed, run.population, ...shared],
      ...only(plan.hasLifespan, run.lifespan ?? ""),
      ...only(plan.symmetry, plan.symmetry ?? ""),
      ...counts,
      ...only(plan.hasCensus, others.join(" + ")),
    ];
  });
  const objects = [...common.map(nameOf), ...only(plan.hasCensus, ui.say(EXPERIMENT.others))];
  saveCsv(ui.say(EXPERIMENT.runsFile), [[...heads, ...objects], ...rows]);
}
