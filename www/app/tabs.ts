// The panels beside the board. Each is built when it is first opened.
import type { Parts } from "../element/parts.js";
import type { Phrase } from "../text/language.js";
import { button } from "../ui/controls.js";
import { on, type Ui } from "../ui/ui.js";

export interface Panel {
  name: Phrase;
  build(ui: Ui, isOpen: () => boolean): Node[];
}

export function addTabs({ state, side }: Parts, panels: Panel[]): void {
  const { ui } = state;
  const open = ui.observe({ index: 0 });
  const list = ui.h("div", { role: "tablist" });
  side.replaceChildren(list);

  const tabs = panels.map(({ name, build }, index) => {
    const [id, panelId, isOpen] = [ui.id(), ui.id(), () => open.index === index];
    const attributes = { id: panelId, role: "tabpanel", "aria-labelledby": id };
    const panel = ui.h("div", { ...attributes, hidden: () => !isOpen() });
    const scope = ui.scope(isOpen);
    ui.lazily(
      panel,
      () => isOpen() && (index === 0 || state.loaded),
      () => build(scope, isOpen),
    );
    side.append(panel);
    const select = () => Object.assign(open, { index });
    const selection = { "aria-selected": isOpen, tabindex: () => (isOpen() ? 0 : -1) };
    return button(ui, { id, role: "tab", "aria-controls": panelId, ...selection }, select, name);
  });
  list.append(...tabs);

  on(list, "keydown", (event) => {
    const index = { ArrowLeft: open.index - 1, ArrowRight: open.index + 1, Home: 0, End: -1 }[
      event.key
    ];
    if (index === undefined) return;
    event.preventDefault();
    const tab = tabs.at(index % tabs.length);
    tab?.click();
    tab?.focus();
  });
}
