// The rule: typed, toggled a count at a time, or picked from the presets.
import type { State } from "../element/state.js";
import type { Share } from "../engine/game.js";
import { PRESETS, RULE } from "../text/rules.js";
import { button } from "../ui/controls.js";
import type { Ui } from "../ui/ui.js";
import { section, textField } from "./widgets.js";
import { wordsOf } from "./words.js";

const PRESSED: Record<Share, string> = { none: "false", some: "mixed", all: "true" };

export function rulePanel(state: State, ui: Ui): Node[] {
  const current = () => state.summary.rule;
  const choose = (typed: string) => state.game.apply({ setRule: presetNamed(typed) ?? typed });
  let shares = state.game.ruleCounts;
  ui.watch(current, () => {
    shares = state.game.ruleCounts;
  });

  const counts = (alive: boolean) => {
    const toggles = Array.from({ length: 9 }, (_, count) => {
      const attributes = {
        "aria-pressed": () => PRESSED[shares[alive ? "survival" : "birth"][count] ?? "none"],
        "aria-label": () => ui.say(alive ? RULE.survivesWith : RULE.bornWith, { count }),
        // Under B0 all of empty space would come alive.
        "aria-disabled": !alive && count === 0,
      };
      return button(ui, attributes, () => state.act({ toggleCount: { alive, count } }), count);
    });
    const legend = ui.h("legend", {}, alive ? RULE.survival : RULE.birth);
    return ui.h("fieldset", {}, legend, ui.h("div", { class: "counts" }, ...toggles));
  };

  const presets = PRESETS.map(({ rule, name, about }) =>
    button(
      ui,
      { class: "card", "aria-pressed": () => current() === rule },
      () => state.act(() => choose(rule)),
      ui.h("span", {}, ui.h("b", {}, name), " ", ui.h("code", {}, rule), ui.h("small", {}, about)),
    ),
  );
  return [
    textField(ui, RULE.field, current, choose),
    counts(false),
    counts(true),
    section(ui, RULE.presets, ...presets),
  ];
}

/** The engine knows only the English names. */
function presetNamed(typed: string): string | undefined {
  const isTyped = (name: string) => wordsOf(name).join() === wordsOf(typed).join();
  return PRESETS.find(({ name }) => name.some(isTyped))?.rule;
}
