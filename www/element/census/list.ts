// The census as a list. Choosing a row highlights its objects.

import type { CensusRow } from "../../engine/game.js";
import { Universe } from "../../engine/universe.js";
import { button } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import { Ui } from "../../ui/ui.js";
import type { State } from "../core/state.js";
import { thumbnail } from "../core/thumbnail.js";
import type { Census } from "./index.js";
import { CENSUS, titleOf } from "./words.js";

const MAX_ROWS = 100;

export function censusList(state: State, census: Census, ui: Ui): HTMLElement {
  const list = ui.h("ul", {
    "aria-label": CENSUS.objects,
    hidden: () => !state.ruleInfo?.hasCensus,
  });
  let rows = new Map<string, Row>();
  const show = () => {
    const [before, focused] = [rows, list.querySelector<HTMLElement>(":focus")];
    const shown = census.rows?.slice(0, MAX_ROWS) ?? [];
    rows = new Map(
      shown.map((it) => [it.species.code, before.get(it.species.code) ?? row(state, census, it)]),
    );
    for (const [code, { element }] of before) if (!rows.has(code)) element.remove();
    // Rows that keep their place are not touched, so that a press on one is never lost.
    shown.forEach((latest, place) => {
      const { element, update } = rows.get(latest.species.code) as Row;
      update(latest);
      if (list.children[place] !== element)
        list.insertBefore(element, list.children[place] ?? null);
    });
    focused?.focus({ preventScroll: true });
  };
  ui.watch(() => census.rows, show);
  ui.watch(() => `${state.language} ${census.chosen}`, show);

  const remark = () => {
    const { rows: species, isCurrent } = census;
    if (state.ruleInfo?.hasCensus === false) return CENSUS.noCensus;
    if (!species) return isCurrent ? CENSUS.tooMany : CENSUS.counting;
    if (species.length > MAX_ROWS) return ui.say(CENSUS.more, { count: species.length - MAX_ROWS });
    return species.length ? "" : CENSUS.noObjects;
  };
  return ui.h(
    "div",
    { class: "census", part: "census" },
    list,
    ui.h("p", { class: "hint" }, remark),
  );
}

interface Row {
  element: HTMLElement;
  update(latest: CensusRow): void;
}

function row(state: State, census: Census, first: CensusRow): Row {
  const [ui, { code }] = [new Ui(state.ui.language), first.species];
  let shown = first;
  const choose = () => {
    census.chosen = census.chosen === code ? null : code;
    if (census.chosen) state.look({ showSpecies: code });
    state.drawNow();
  };
  const picture = first.hasCells ? thumbnail(Universe.parse(code)) : icon(ICONS.active);
  const label = ui.h(
    "span",
    {},
    () => titleOf(ui, shown),
    ui.h("small", {}, () => (shown.species.name || shown.kind === "active" ? "" : code)),
  );
  const count = ui.h("b", {}, () => ui.number(shown.species.count));
  return {
    element: ui.h(
      "li",
      {},
      button(ui, { "aria-pressed": () => census.chosen === code }, choose, picture, label, count),
    ),
    update(latest) {
      shown = latest;
      ui.invalidate();
      ui.flush();
    },
  };
}
