// The Select tool's buttons, which show only while it is chosen.
import type { Core, Feature } from "../../element/core/feature.js";
import { TEXT } from "../../element/core/words.js";
import type { Phrase } from "../../text/language.js";
import { button, iconButton } from "../../ui/controls.js";
import { ICONS } from "../../ui/icons.js";
import type { Annotator } from "../annotating/annotator.js";
import { annotating } from "../annotating/annotator.js";
import { ANNOTATE } from "../annotating/words.js";
import { copyText, readClipboard } from "../common/clipboard.js";
import { APP_ICONS } from "../common/icons.js";
import { identifySelection } from "../explore/identify.js";
import { IDENTIFY } from "../explore/identify-words.js";
import { changeRule } from "../rules/change.js";
import type { Editor } from "./editor.js";
import { editing } from "./editor.js";
import { EDIT } from "./words.js";

export const selectBar: Feature = {
  add: (core) => add(core, core.need(editing), core.need(annotating)),
};

function add(core: Core, editor: Editor, annotator: Annotator): void {
  const { state, stage } = core;
  const ui = state.ui.scope(() => state.tool === "select");
  const hidden = () => editor.floating !== null;
  const onSelection = (outline: string, name: Phrase, press: () => void) =>
    iconButton(ui, outline, name, press, { hidden, "aria-disabled": () => !editor.selection });
  const copy = (cut: boolean) => () => editor.copy(cut, (text) => copyText(core, text));
  const paste = () => readClipboard(core, (text) => editor.paste(text));
  // Its button is about to be hidden, so the focus goes back to the board.
  const finish = (command: () => void) => () => {
    stage.canvas.focus();
    command();
  };
  const otherRule = () => {
    const { stampRule, floating, selection } = editor;
    return stampRule && (floating ?? selection) && stampRule.name !== state.summary.rule
      ? stampRule.name
      : "";
  };
  const switchRule = () => state.act(() => changeRule(state, editor.stampRule?.text ?? ""));
  const turns = (["left", "right", "across", "over"] as const).map((turn) =>
    iconButton(ui, APP_ICONS[turn], EDIT[turn], () => editor.turn(turn), {
      "aria-disabled": () => !editor.selection && !editor.floating,
    }),
  );
  core.place(
    "tray",
    state.ui.h(
      "div",
      {
        class: "row tray",
        role: "group",
        "aria-label": EDIT.selection,
        hidden: () => state.tool !== "select",
      },
      button(ui, { hidden }, () => editor.selectAll(), EDIT.all),
      onSelection(APP_ICONS.cut, EDIT.cut, copy(true)),
      onSelection(APP_ICONS.copy, EDIT.copy, copy(false)),
      iconButton(ui, APP_ICONS.paste, EDIT.paste, paste, { hidden }),
      ...turns,
      iconButton(ui, ICONS.step, EDIT.advance, () => editor.advance(), {
        "aria-disabled": () => !editor.selection && !editor.floating,
      }),
      onSelection(APP_ICONS.identify, IDENTIFY.title, () => identifySelection(core)),
      onSelection(APP_ICONS.label, ANNOTATE.label, () => annotator.addMark(false)),
      onSelection(APP_ICONS.aim, ANNOTATE.arrow, () => annotator.addMark(true)),
      onSelection(ICONS.clear, EDIT.remove, () => editor.remove()),
      ui.h(
        "div",
        { class: "row", hidden: () => !hidden() },
        button(
          ui,
          {},
          finish(() => editor.place()),
          EDIT.place,
        ),
        button(
          ui,
          { "data-own-enter": true },
          finish(() => editor.deselect()),
          TEXT.cancel,
        ),
      ),
      ui.h(
        "div",
        { class: "row mismatch" },
        ui.h(
          "p",
          { class: "hint", "aria-live": "polite" },
          () =>
            otherRule() && ui.say(EDIT.otherRule, { rule: otherRule(), own: state.summary.rule }),
        ),
        button(ui, { hidden: () => !otherRule(), "data-own-enter": true }, finish(switchRule), () =>
          ui.say(EDIT.switchRule, { rule: otherRule() }),
        ),
      ),
    ),
  );
}
