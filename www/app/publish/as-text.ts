// Publishing as a link, a tag, an iframe or a whole page.
import type { Parts } from "../../element/parts.js";
import { makeLink } from "../../share/link.js";
import { PATTERNS } from "../../text/patterns.js";
import { CONTROLS, PUBLISH } from "../../text/publish.js";
import { button, checkbox, radioGroup } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";
import { copyButton } from "../clipboard.js";
import { fileName, saveFile } from "../files.js";
import { showSaveDialog } from "../patterns/save.js";
import type { Choices } from "./choices.js";
import { Latest } from "./latest.js";
import {
  iframeSnippet,
  type TagOptions,
  tagAttributes,
  tagSnippet,
  wholePage,
} from "./snippets.js";

const MAX_TAG_PATTERN = 500_000;
const MAX_PAGE_PATTERN = 16 << 20;
/** A longer text is slow to lay out, and nobody reads it. */
const MAX_SHOWN = 70_000;

type Text = Latest<string | null>;

export function asLink(parts: Parts, ui: Ui, { address }: Choices): Node[] {
  const text = new Latest(
    parts,
    ui,
    () => address.page,
    async () => {
      const link = await makeLink(parts);
      return link && address.page + link;
    },
  );
  return [address.field(ui, true), output(parts, ui, text, [shown(ui, text)])];
}

export function asTag(parts: Parts, ui: Ui, { address, options }: Choices): Node[] {
  const text = new Latest(
    parts,
    ui,
    () => [options, address.base],
    async () => {
      const attributes = await tagAttributes(parts, options, MAX_TAG_PATTERN);
      return (
        attributes && tagSnippet(parts, attributes, `${address.isLocal ? "" : address.base}vida.js`)
      );
    },
  );
  const script = button(
    ui,
    {},
    () => saveFile("vida.js", parts.engine.script(), "text/javascript"),
    PUBLISH.script,
  );
  return [
    optionFields(ui, options),
    output(parts, ui, text, [shown(ui, text)], script),
    address.field(ui, false),
    livePreview(parts, ui, options),
  ];
}

export function asIframe(parts: Parts, ui: Ui, { address, options }: Choices): Node[] {
  const text = new Latest(
    parts,
    ui,
    () => [options, address.base],
    async () => {
      const link = await makeLink(parts);
      return link && iframeSnippet(parts, options, address.base, link);
    },
  );
  return [
    address.field(ui, true),
    optionFields(ui, options),
    output(parts, ui, text, [shown(ui, text)]),
    livePreview(parts, ui, options),
  ];
}

export function asPage(parts: Parts, ui: Ui, { options }: Choices): Node[] {
  const text = new Latest(
    parts,
    ui,
    () => options,
    async () => {
      const attributes = await tagAttributes(parts, options, MAX_PAGE_PATTERN);
      return attributes && wholePage(parts, attributes);
    },
  );
  const save = async () => {
    const page = await text.fresh();
    if (page) saveFile(fileName(parts.state, "html"), page, "text/html");
  };
  return [
    optionFields(ui, options),
    output(parts, ui, text, [], button(ui, {}, save, PATTERNS.toFile)),
    livePreview(parts, ui, options),
  ];
}

function optionFields(ui: Ui, options: TagOptions): HTMLElement {
  const choose = (change: Partial<TagOptions>) => Object.assign(options, change);
  return ui.h(
    "div",
    {},
    radioGroup(
      ui,
      PUBLISH.controls,
      CONTROLS,
      () => options.controls,
      (controls) => choose({ controls }),
    ),
    checkbox(
      ui,
      PUBLISH.autoplay,
      () => options.autoplay,
      (autoplay) => choose({ autoplay }),
    ),
  );
}

function shown(ui: Ui, text: Text): HTMLElement {
  const cut = () =>
    text.value && text.value.length > MAX_SHOWN
      ? `${text.value.slice(0, MAX_SHOWN)}…`
      : (text.value ?? "");
  return ui.h("textarea", { readonly: true, rows: 4, "aria-label": PUBLISH.text }, cut);
}

/** The text with its buttons, or else the offer of a file. */
function output(parts: Parts, ui: Ui, text: Text, above: Node[], ...buttons: Node[]): HTMLElement {
  const isTooLarge = () => text.value === null;
  const copy = copyButton(parts, ui, async () => (await text.fresh()) ?? null, {
    class: "primary",
  });
  return ui.h(
    "div",
    {},
    ui.h(
      "div",
      { class: "section", hidden: isTooLarge },
      ...above,
      ui.h("div", { class: "row fill" }, copy, ...buttons),
    ),
    ui.h("p", { class: "problem", "aria-live": "polite" }, () =>
      isTooLarge() ? PUBLISH.tooLarge : "",
    ),
    button(ui, { hidden: () => !isTooLarge() }, () => showSaveDialog(parts), PATTERNS.save),
  );
}

/** The real tag. It waits to be started, so that two boards never compete for the eye. */
function livePreview(parts: Parts, ui: Ui, options: TagOptions): HTMLElement {
  const board = ui.h("game-of-life", {
    role: "group",
    "aria-label": PUBLISH.preview,
    theme: () => parts.state.settings.theme,
    hidden: true,
  });
  const names = ["controls", "columns", "rows", "view", "interval", "pattern"];
  new Latest(
    parts,
    ui,
    () => options,
    async () => {
      const attributes = await tagAttributes(parts, options, MAX_TAG_PATTERN);
      board.hidden = !attributes;
      for (const name of names) Reflect.set(board, name, attributes?.[name]);
      board.toggleAttribute("preview", parts.state.preview);
      return true;
    },
  );
  return board;
}
