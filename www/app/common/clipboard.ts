// The system clipboard, by hand where the browser refuses it.
import type { Core } from "../../element/core/feature.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import type { Attributes, Ui } from "../../ui/ui.js";
import { EDIT } from "../editing/words.js";
import { showDialog } from "./dialog.js";
import { APP_ICONS } from "./icons.js";

const CONFIRMATION_MS = 2000;

/** Says whether the text reached the clipboard. */
export async function copyText(core: Core, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    core.state.announce(core.state.ui.say(EDIT.copied));
    return true;
  } catch {
    showDialog(core, EDIT.copyByHand, (ui) => {
      const area = ui.h(
        "textarea",
        { readonly: true, autofocus: true, rows: 6, "aria-label": EDIT.copyByHand },
        text,
      );
      area.onfocus = () => area.select();
      return [area];
    });
    return false;
  }
}

async function copyItem(
  { state }: Core,
  flavours: Record<string, Promise<Blob>>,
): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem(flavours)]);
    state.announce(state.ui.say(EDIT.copied));
    return true;
  } catch {
    return false;
  }
}

export function copyButton(
  core: Core,
  ui: Ui,
  text: () => Promise<string | null> | string | null,
  attributes: Attributes = {},
  /** What is tried before the text, by media type. */
  flavours?: () => Record<string, Promise<Blob>>,
): HTMLElement {
  const confirmation = ui.observe({ shown: false });
  const copy = async () => {
    if (!flavours || !(await copyItem(core, flavours()))) {
      const content = await text();
      if (content === null || !(await copyText(core, content))) return;
    }
    confirmation.shown = true;
    setTimeout(() => Object.assign(confirmation, { shown: false }), CONFIRMATION_MS);
  };
  const press = () => copy().catch((error) => core.state.fail(error));
  return button(ui, attributes, press, icon(APP_ICONS.copy), () =>
    confirmation.shown ? EDIT.copied : EDIT.copy,
  );
}

export async function readClipboard(core: Core, take: (text: string) => void): Promise<void> {
  const text = await navigator.clipboard?.readText?.().catch(() => "");
  if (text) return take(text);
  showDialog(core, EDIT.pasteByHand, (ui, close) => {
    const area = ui.h("textarea", {
      autofocus: true,
      rows: 6,
      spellcheck: "false",
      "aria-label": EDIT.pasteByHand,
    });
    const accept = () => {
      close();
      take(area.value);
    };
    return [area, button(ui, { class: "primary" }, accept, EDIT.accept)];
  });
}

/** Whether an event belongs to a text field, a dialog or a figure, and so not to the board. */
export function isForOthers(event: Event): boolean {
  const claims = (target: EventTarget) =>
    target instanceof Element &&
    target.matches(
      "dialog:not(.cover), textarea, input[type=text], input[type=search], game-of-life:not(#game)",
    );
  return event.composedPath().some(claims);
}
