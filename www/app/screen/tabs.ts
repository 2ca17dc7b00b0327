// The panels beside the board. Each is built when it is first opened.
import type { Core, Feature } from "../../element/core/feature.js";
import type { Phrase } from "../../text/language.js";
import { button } from "../../ui/controls.js";
import { on, type Ui } from "../../ui/ui.js";

interface Panel {
  name: Phrase;
  build(ui: Ui, isOpen: () => boolean): Node[];
}

/** Gives the function that adds one, which gives the function that opens it. */
export const panels: Feature<(panel: Panel) => () => void> = {
  add({ state, place }) {
    const { ui } = state;
    const open = ui.observe({ index: 0 });
    const tabs: HTMLElement[] = [];
    const list = on(ui.h("div", { role: "tablist" }), "keydown", (event) => {
      const index = { ArrowLeft: open.index - 1, ArrowRight: open.index + 1, Home: 0, End: -1 }[
        event.key
      ];
      if (index === undefined) return;
      event.preventDefault();
      const tab = tabs.at(index % tabs.length);
      tab?.click();
      tab?.focus();
    });
    place("side", list);

    return ({ name, build }) => {
      const index = tabs.length;
      const [id, panelId, isOpen] = [ui.id(), ui.id(), () => open.index === index];
      const panel = ui.h("div", {
        id: panelId,
        role: "tabpanel",
        "aria-labelledby": id,
        hidden: () => !isOpen(),
      });
      const scope = ui.scope(isOpen);
      place(
        "side",
        ui.lazily(
          panel,
          () => isOpen() && (index === 0 || state.loaded),
          () => build(scope, isOpen),
        ),
      );
      const select = () => Object.assign(open, { index });
      const selection = { "aria-selected": isOpen, tabindex: () => (isOpen() ? 0 : -1) };
      tabs.push(
        list.appendChild(
          button(ui, { id, role: "tab", "aria-controls": panelId, ...selection }, select, name),
        ),
      );
      return select;
    };
  },
};

/** A feature that is one panel. */
export function panel(
  name: Phrase,
  build: (core: Core, ui: Ui, isOpen: () => boolean) => Node[],
  styles?: string,
): Feature {
  return {
    styles,
    add: (core) => core.need(panels)({ name, build: (ui, isOpen) => build(core, ui, isOpen) }),
  };
}
