// Publishing as a link, a tag, an iframe or a whole page.
import type { Parts } from "../../element/parts.js";
import { annotationsOf, writeChildren } from "../../share/annotations.js";
import { makeLink } from "../../share/link.js";
import { PATTERNS } from "../../text/patterns.js";
import { CONTROLS, PUBLISH, THEMES } from "../../text/publish.js";
import { button, checkbox, radioGroup } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";
import { copyButton } from "../clipboard.js";
import { fileName, saveFile } from "../files.js";
import { showSaveDialog } from "../patterns/save.js";
import type { Choices } from "./choices.js";
import { seenFraming } from "./framing.js";
import { Latest } from "./latest.js";
import {
  embedUrl,
  framingFor,
  iframeSnippet,
  type TagOptions,
  tagInterval,
  tagOf,
  tagSnippet,
  wholePage,
} from "./snippets.js";

const MAX_TAG_PATTERN = 500_000;
const MAX_PAGE_PATTERN = 16 << 20;
/** A longer text is slow to lay out, and nobody reads it. */
const MAX_SHOWN = 70_000;

type Text = Latest<string | null>;

export function asLink(parts: Parts, ui: Ui, { address, options }: Choices): Node[] {
  const text = new Latest(
    parts,
    ui,
    () => [address.page, options.challenge],
    async () => {
      const { challenge } = options;
      const link = await makeLink(
        parts,
        challenge ? await framingFor(parts, options) : seenFraming(parts),
      );
      return (
        link &&
        (challenge ? embedUrl(parts.state, options, address.base, link) : address.page + link)
      );
    },
  );
  return [
    address.field(ui, true),
    output(parts, ui, text, [shown(ui, text)]),
    leftOut(parts, ui, false),
    ...(options.challenge ? [livePreview(parts, ui, options)] : []),
  ];
}

export function asTag(parts: Parts, ui: Ui, { address, options }: Choices): Node[] {
  const text = new Latest(
    parts,
    ui,
    () => [options, address.base],
    async () => {
      const tag = await tagOf(parts, options, MAX_TAG_PATTERN);
      return tag && tagSnippet(parts, tag, `${address.isLocal ? "" : address.base}vida.js`);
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
    leftOut(parts, ui, true),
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
      const link = await makeLink(parts, await framingFor(parts, options));
      return link && iframeSnippet(parts, options, address.base, link);
    },
  );
  return [
    address.field(ui, true),
    optionFields(ui, options),
    output(parts, ui, text, [shown(ui, text)]),
    leftOut(parts, ui, false),
    livePreview(parts, ui, options),
  ];
}

export function asPage(parts: Parts, ui: Ui, { options }: Choices): Node[] {
  const text = new Latest(
    parts,
    ui,
    () => options,
    async () => {
      const tag = await tagOf(parts, options, MAX_PAGE_PATTERN);
      return tag && wholePage(parts, tag);
    },
  );
  const save = async () => {
    const page = await text.fresh();
    if (page) saveFile(fileName(parts.state, "html"), page, "text/html");
  };
  return [
    optionFields(ui, options),
    output(parts, ui, text, [], button(ui, {}, save, PATTERNS.toFile)),
    leftOut(parts, ui, true),
    livePreview(parts, ui, options),
  ];
}

function optionFields(ui: Ui, options: TagOptions): HTMLElement {
  const choose = (change: Partial<TagOptions>) => Object.assign(options, change);
  return ui.h(
    "div",
    { hidden: Boolean(options.challenge) },
    radioGroup(
      ui,
      PUBLISH.controls,
      CONTROLS,
      () => options.controls,
      (controls) => choose({ controls }),
    ),
    radioGroup(
      ui,
      PUBLISH.theme,
      THEMES,
      () => options.theme,
      (theme) => choose({ theme }),
    ),
    ...(["autoplay", "readonly"] as const).map((name) =>
      checkbox(
        ui,
        PUBLISH[name],
        () => options[name],
        (isOn) => choose({ [name]: isOn }),
      ),
    ),
  );
}

/** Says what cannot be carried. */
function leftOut({ state }: Parts, ui: Ui, isTag: boolean): HTMLElement {
  const sentences = () => {
    const { runStart: start } = state.game.status;
    const count = annotationsOf(state.game).tour.filter(
      ({ generation }) => Number(generation) < start,
    ).length;
    return [
      isTag &&
        (state.topSpeed || state.stride > 1) &&
        ui.say(PUBLISH.pace, { interval: tagInterval(state) }),
      count && ui.say(PUBLISH.lostStops, { count, start }),
    ]
      .filter(Boolean)
      .join(" ");
  };
  return ui.h("p", { class: "hint", hidden: () => !sentences() }, sentences);
}

function shown(ui: Ui, text: Text): HTMLElement {
  const cut = () => {
    const current = text.current ?? "";
    return current.length > MAX_SHOWN ? `${current.slice(0, MAX_SHOWN)}…` : current;
  };
  return ui.h(
    "textarea",
    { readonly: true, rows: 4, "aria-label": PUBLISH.text, placeholder: PUBLISH.changing },
    cut,
  );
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
    hidden: true,
  });
  new Latest(
    parts,
    ui,
    () => options,
    async () => {
      const tag = await tagOf(parts, { ...options, autoplay: false }, MAX_TAG_PATTERN);
      board.hidden = !tag;
      if (!tag) return true;
      for (const name of board.getAttributeNames())
        if (!/^(role|aria-)/.test(name) && !(name in tag.attributes)) board.removeAttribute(name);
      for (const [name, value] of Object.entries(tag.attributes)) board.setAttribute(name, value);
      writeChildren(board, tag.annotations);
      return true;
    },
  );
  return board;
}
