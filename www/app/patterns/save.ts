// Saving the board as text, to a file or the clipboard.
import type { Parts } from "../../element/parts.js";
import type { Format } from "../../engine/types.js";
import { FORMAT_HINTS, FORMATS, PATTERNS } from "../../text/patterns.js";
import { button, radioGroup } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import { copyButton } from "../clipboard.js";
import { showDialog } from "../dialog.js";
import { fileName, saveFile } from "../files.js";

const EXTENSIONS: Record<Format, string> = { rle: "rle", cells: "cells", macrocell: "mc" };

export function showSaveDialog(parts: Parts): void {
  const { state, playback } = parts;
  playback.pause();
  const suits = (format: Format) => state.game.suits(format);
  const fallback: Format = suits("rle") ? "rle" : "macrocell";
  let chosen: Format = "rle";
  const format = () => (suits(chosen) ? chosen : fallback);

  showDialog(parts, PATTERNS.saveTitle, (ui, close) => {
    const choose = (format: Format) => {
      chosen = format;
      ui.update();
    };
    const hint = () =>
      suits(chosen)
        ? FORMAT_HINTS[chosen]
        : ui.say(PATTERNS.tooLargeAsText, { format: ui.say(FORMATS[fallback]) });
    // The dialog would cover the progress bar, or an error.
    const toFile = () => {
      close();
      state.act(async () => {
        const bytes = await write(parts, format());
        if (bytes) saveFile(fileName(state, EXTENSIONS[format()]), bytes, "text/plain");
      });
    };
    const text = async () => {
      const bytes = await write(parts, format()).catch((error) => {
        close();
        throw error;
      });
      return bytes && new TextDecoder().decode(bytes);
    };
    return [
      radioGroup(ui, PATTERNS.format, FORMATS, () => chosen, choose),
      ui.h("p", { class: "hint", "aria-live": "polite" }, hint),
      ui.h(
        "div",
        { class: "row fill" },
        button(ui, { class: "primary" }, toFile, icon(ICONS.download), PATTERNS.toFile),
        copyButton(parts, ui, text),
      ),
    ];
  });
}

/** Null if the reader cancels. */
async function write(
  { state, jobs }: Parts,
  format: Format,
): Promise<Uint8Array<ArrayBuffer> | null> {
  const finished = await jobs.run((game) => game.start_writing(format));
  return finished ? (state.game.take_written() as Uint8Array<ArrayBuffer>) : null;
}
