// The objects that an experiment's runs have left.

import { CENSUS, titleOf } from "../../../element/census/words.js";
import { thumbnail } from "../../../element/core/thumbnail.js";
import { Universe } from "../../../engine/universe.js";
import { button } from "../../../ui/controls.js";
import { ICONS, icon } from "../../../ui/icons.js";
import type { Ui } from "../../../ui/ui.js";
import { saveCsv } from "../../common/csv.js";
import type { Find } from "./results.js";
import { EXPERIMENT } from "./words.js";

const [RAREST, MAX_LISTED] = [4, 100];

export function rarest(
  ui: Ui,
  finds: Find[],
  open: (index: number, species: string) => void,
): HTMLElement {
  const pictured = finds
    .filter(({ row }) => row.hasCells)
    .slice(-RAREST)
    .reverse();
  const items = pictured.map(({ row, count, index }) =>
    button(
      ui,
      {},
      () => open(index, row.species.code),
      thumbnail(Universe.parse(row.species.code)),
      ui.h(
        "span",
        {},
        titleOf(ui, row),
        ui.h("small", {}, row.species.name ? "" : row.species.code),
      ),
      ui.h("b", {}, ui.number(count)),
    ),
  );
  return ui.h(
    "ul",
    { "aria-label": EXPERIMENT.rarest },
    ...items.map((item) => ui.h("li", {}, item)),
  );
}

export function totals(ui: Ui, finds: Find[]): Node[] {
  const rows = finds.slice(0, MAX_LISTED).map(({ row, count }) => {
    const code = row.species.name || row.kind === "active" ? "" : ` (${row.species.code})`;
    return ui.h(
      "tr",
      {},
      ui.h("th", { scope: "row" }, titleOf(ui, row) + code),
      ui.h("td", {}, ui.number(count)),
    );
  });
  const save = () =>
    saveCsv(ui.say(EXPERIMENT.censusFile), [
      [ui.say(EXPERIMENT.object), "apgcode", ui.say(EXPERIMENT.count)],
      ...finds.map(({ row, count }) => [titleOf(ui, row), row.species.code, count]),
    ]);
  const heads = [EXPERIMENT.object, EXPERIMENT.count].map((name) =>
    ui.h("th", { scope: "col" }, name),
  );
  const unlisted = finds.length - rows.length;
  return [
    ui.h(
      "table",
      { class: "numbers named" },
      ui.h("thead", {}, ui.h("tr", {}, ...heads)),
      ui.h("tbody", {}, ...rows),
    ),
    ui.h("p", { class: "hint" }, unlisted ? ui.say(CENSUS.more, { count: unlisted }) : ""),
    button(ui, {}, save, icon(ICONS.download), EXPERIMENT.censusCsv),
  ];
}
