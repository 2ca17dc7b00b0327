// The census as a list. Choosing a row highlights its objects.
import type { Species } from "../engine/types.js";
import { Universe } from "../engine/universe.js";
import { TEXT } from "../text/element.js";
import { button } from "../ui/controls.js";
import { ICONS, icon } from "../ui/icons.js";
import { thumbnail } from "../ui/thumbnail.js";
import { Ui } from "../ui/ui.js";
import type { Census } from "./census.js";
import type { State } from "./state.js";

const MAX_ROWS = 100;

export function censusList(state: State, census: Census, ui: Ui): HTMLElement {
  const list = ui.h("ul", { "aria-label": TEXT.objects });
  let rows = new Map<string, Row>();
  const show = () => {
    const [before, focused] = [rows, list.querySelector<HTMLElement>(":focus")];
    const shown = census.species?.slice(0, MAX_ROWS) ?? [];
    rows = new Map(
      shown.map((species) => [
        species.code,
        before.get(species.code) ?? row(state, census, species),
      ]),
    );
    for (const [code, { element }] of before) if (!rows.has(code)) element.remove();
    // Rows that keep their place are not touched, so that a press on one is never lost.
    shown.forEach((species, place) => {
      const { element, update } = rows.get(species.code) as Row;
      update(species);
      if (list.children[place] !== element)
        list.insertBefore(element, list.children[place] ?? null);
    });
    focused?.focus({ preventScroll: true });
  };
  ui.watch(() => census.species, show);
  ui.watch(() => `${state.language} ${census.chosen}`, show);

  const remark = () => {
    const { species, isCurrent } = census;
    if (!species) return isCurrent ? TEXT.tooMany : TEXT.counting;
    if (species.length > MAX_ROWS) return ui.say(TEXT.more, { count: species.length - MAX_ROWS });
    return species.length ? "" : TEXT.noObjects;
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
  update(species: Species): void;
}

function row(state: State, census: Census, first: Species): Row {
  const [ui, { code }] = [new Ui(state.ui.language), first];
  let species = first;
  const choose = () => {
    census.chosen = census.chosen === code ? null : code;
    state.drawNow();
  };
  const picture = code.startsWith("x") ? thumbnail(Universe.parse(code)) : icon(ICONS.active);
  const label = ui.h(
    "span",
    {},
    () => census.title(species),
    ui.h("small", {}, () => (species.name || code === "active" ? "" : code)),
  );
  const count = ui.h("b", {}, () => ui.number(species.count));
  return {
    element: ui.h(
      "li",
      {},
      button(ui, { "aria-pressed": () => census.chosen === code }, choose, picture, label, count),
    ),
    update(latest) {
      species = latest;
      ui.update();
    },
  };
}
