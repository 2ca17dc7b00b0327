// The rule: typed, toggled a count at a time, or picked. Other worlds and surfaces wait, folded.

import type { Core } from "../../element/core/feature.js";
import type { State } from "../../element/core/state.js";
import type { Share } from "../../engine/game.js";
import type { Phrase } from "../../text/language.js";
import { button, iconButton } from "../../ui/controls.js";
import { ICONS } from "../../ui/icons.js";
import type { Ui } from "../../ui/ui.js";
import { wordsOf } from "../common/matching.js";
import { card, section, textField } from "../common/widgets.js";
import { APP } from "../common/words.js";
import { demos } from "../patterns/demo.js";
import { panel } from "../screen/tabs.js";
import { changeRule } from "./change.js";
import type { RuleFiles } from "./rule-files.js";
import { ruleFiles } from "./rule-files.js";
import { surfaceChoices } from "./surfaces.js";
import { PRESETS, RULE } from "./words.js";
import { WORLDS, worldCards } from "./worlds.js";

const PRESSED: Record<Share, string> = { none: "false", some: "mixed", all: "true" };

export const rulePanel = panel(APP.rule, (core, ui) => build(core, ui, core.need(ruleFiles)));

function build(core: Core, ui: Ui, files: RuleFiles): Node[] {
  const { state } = core;
  const current = () => state.summary.rule;
  const choose = (typed: string) =>
    changeRule(state, presetNamed(typed) ?? files.find(typed) ?? typed);
  files.refresh();
  const presets = PRESETS.map(({ rule, name, about }) =>
    card(ui, { name, code: rule, about }, () => state.act(() => changeRule(state, rule)), {
      "aria-pressed": () => current() === rule,
    }),
  );
  const folded = (title: Phrase, content: Node[], hidden = () => false) =>
    ui.h(
      "details",
      { hidden },
      ui.h("summary", {}, title),
      ui.h("div", { class: "section" }, ...content),
    );
  return [
    textField(ui, RULE.field, current, choose),
    counts(state, ui, false),
    counts(state, ui, true),
    ui.h("p", { class: "hint", hidden: () => !state.game.ruleInfo.hasB0 }, RULE.b0),
    ui.h(
      "div",
      { class: "folds" },
      folded(RULE.worlds, worldCards(core, ui, core.need(demos))),
      folded(RULE.surfaces, surfaceChoices(core, ui)),
      folded(RULE.files, fileList(state, ui, files), () => !files.files.length),
    ),
    section(ui, RULE.presets, ...presets),
  ];
}

/** A button for each number of neighbours, where the rule is written as such. */
function counts(state: State, ui: Ui, alive: boolean): HTMLElement {
  const shares = () => state.game.ruleInfo[alive ? "survival" : "birth"];
  const toggles = Array.from({ length: 9 }, (_, count) => {
    const attributes = {
      hidden: () => count >= shares().length,
      "aria-pressed": () => PRESSED[shares()[count] ?? "none"],
      "aria-label": () => ui.say(alive ? RULE.survivesWith : RULE.bornWith, { count }),
      "aria-disabled": () => !alive && count === 0 && !state.game.ruleInfo.allowsB0,
    };
    return button(ui, attributes, () => state.act({ toggleCount: { alive, count } }), count);
  });
  return ui.h(
    "fieldset",
    { hidden: () => !shares().length },
    ui.h("legend", {}, alive ? RULE.survival : RULE.birth),
    ui.h("div", { class: "counts" }, ...toggles),
  );
}

function fileList(state: State, ui: Ui, files: RuleFiles): Node[] {
  const list = ui.h("div", { class: "section" });
  const forget = (name: string) => {
    files.forget(name);
    // Its button goes, and with the last one the whole list does.
    const fold = list.closest("details");
    (files.files.length ? fold : fold?.previousElementSibling)?.querySelector("summary")?.focus();
  };
  const rows = (ui: Ui) =>
    files.files.map(({ name, text }) =>
      ui.h(
        "div",
        { class: "entry" },
        card(ui, { name }, () => state.act(() => changeRule(state, text)), {
          "aria-pressed": () => state.summary.rule === name,
        }),
        iconButton(
          ui,
          ICONS.clear,
          () => ui.say(RULE.forget, { rule: name }),
          () => forget(name),
        ),
      ),
    );
  return [ui.h("p", { class: "hint" }, RULE.filesHint), ui.fill(list, () => files.files, rows)];
}

/** The engine knows only the English names. */
function presetNamed(typed: string): string | undefined {
  const isTyped = (name: string) => wordsOf(name).join() === wordsOf(typed).join();
  return [...PRESETS, ...WORLDS].find(({ name }) => name.some(isTyped))?.rule;
}
