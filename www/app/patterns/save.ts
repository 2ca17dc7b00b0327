// Saving the board as text, to a file or the clipboard.

import type { Core } from "../../element/core/feature.js";
import type { Format } from "../../engine/types.js";
import { button, checkbox, radioGroup } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import { fileName, keeping } from "../boards/in-page.js";
import { copyButton } from "../common/clipboard.js";
import { showDialog } from "../common/dialog.js";
import { saveFile } from "../common/files.js";
import { FORMAT_HINTS, FORMATS, PATTERNS } from "./words.js";

const EXTENSIONS: Record<Format, string> = {
  rle: "rle",
  cells: "cells",
  macrocell: "mc",
  grid: "txt",
};

export function showSaveDialog(core: Core): void {
  const { state, playback } = core;
  playback.pause();
  const holdsStates = (format: Format) =>
    (format !== "cells" && format !== "grid") || state.game.ruleInfo.states === 2;
  const suits = (format: Format) => holdsStates(format) && state.game.suits(format);
  const fallback: Format = suits("rle") ? "rle" : "macrocell";

  showDialog(core, PATTERNS.saveTitle, (ui, close) => {
    const choice = ui.observe<{ format: Format; marks: boolean }>({ format: "rle", marks: true });
    const choose = (format: Format) => Object.assign(choice, { format });
    const format = () => (suits(choice.format) ? choice.format : fallback);
    const hint = () =>
      suits(choice.format)
        ? FORMAT_HINTS[choice.format]
        : ui.say(holdsStates(choice.format) ? PATTERNS.tooLargeAsText : PATTERNS.twoStatesOnly, {
            format: ui.say(FORMATS[fallback]),
          });
    const write = () =>
      state.game.write({
        write: {
          format: format(),
          marks: choice.marks,
          name: core.use(keeping)?.current.name ?? null,
        },
      });
    // The dialog would cover the progress bar, or an error.
    const toFile = () => {
      close();
      state.act(async () => {
        const file = await write();
        if (file) saveFile(fileName(core, EXTENSIONS[format()]), file, "text/plain");
      });
    };
    const text = async () => {
      const file = await write().catch((error) => {
        close();
        throw error;
      });
      return file?.text() ?? null;
    };
    return [
      radioGroup(ui, PATTERNS.format, FORMATS, () => choice.format, choose),
      ui.h("p", { class: "hint", "aria-live": "polite" }, hint, " ", () =>
        format() === "macrocell" && !state.game.ruleInfo.gollyReadsMacrocell
          ? PATTERNS.notInGolly
          : "",
      ),
      ui.h(
        "div",
        { hidden: () => !state.game.about.hasHistory || format() !== "rle" },
        checkbox(
          ui,
          PATTERNS.withMarks,
          () => choice.marks,
          (marks) => Object.assign(choice, { marks }),
        ),
      ),
      ui.h(
        "div",
        { class: "row fill" },
        button(ui, { class: "primary" }, toFile, icon(ICONS.download), PATTERNS.toFile),
        copyButton(core, ui, text),
      ),
    ];
  });
}
