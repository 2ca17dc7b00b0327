// Publishing as a link, a tag, an iframe or a whole page.

import type { Core } from "../../element/core/feature.js";
import { annotationsOf, writeChildren } from "../../share/annotations.js";
import { makeLink } from "../../share/link.js";
import { button, checkbox, radioGroup } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";
import { fileName } from "../boards/in-page.js";
import { copyButton } from "../common/clipboard.js";
import { saveFile } from "../common/files.js";
import { showSaveDialog } from "../patterns/save.js";
import { PATTERNS } from "../patterns/words.js";
import type { Choices } from "./choices.js";
import { seenFraming } from "./framing.js";
import { Latest } from "./latest.js";
import { posterOf } from "./poster.js";
import {
  embedUrl,
  framingFor,
  iframeSnippet,
  type TagOptions,
  tagInterval,
  tagOf,
  tagScript,
  tagSnippet,
  wholePage,
} from "./snippets.js";
import { CONTROLS, PUBLISH, THEMES } from "./words.js";

const MAX_TAG_PATTERN = 500_000;
const MAX_PAGE_PATTERN = 16 << 20;
/** A longer text is slow to lay out, and nobody reads it. */
const MAX_SHOWN = 70_000;

type Text = Latest<string | null>;

export const asLink = needingAddress(link);
export const asIframe = needingAddress(iframe);

type Way = (core: Core, ui: Ui, choices: Choices) => Node[];

/** Until there is one, it offers what needs none. */
function needingAddress(way: Way): Way {
  return (core, ui, choices) => {
    const save = async () => {
      const tag = await tagOf(core, choices.options, MAX_PAGE_PATTERN);
      if (tag) saveFile(fileName(core, "html"), await wholePage(core, tag), "text/html");
      else core.state.tell({ text: () => ui.say(PUBLISH.tooLarge) });
    };
    const build = (ui: Ui) =>
      choices.address.isKnown
        ? way(core, ui, choices)
        : [button(ui, {}, () => core.state.act(save), PUBLISH.pageInstead)];
    return [
      choices.address.field(ui, true),
      ui.fill(ui.h("div", { class: "section loose" }), () => choices.address.isKnown, build),
    ];
  };
}

function link(core: Core, ui: Ui, { address, options }: Choices): Node[] {
  const text = new Latest(
    core,
    ui,
    () => [address.page, options.challenge],
    async () => {
      const { challenge } = options;
      const link = await makeLink(
        core,
        challenge ? await framingFor(core, options) : seenFraming(core),
      );
      return (
        link &&
        (challenge ? embedUrl(core.state, options, address.base, link) : address.page + link)
      );
    },
  );
  return [
    output(core, ui, text, [shown(ui, text)]),
    leftOut(core, ui, false),
    ...(options.challenge ? [livePreview(core, ui, options)] : []),
  ];
}

export function asTag(core: Core, ui: Ui, { address, options }: Choices): Node[] {
  const wanted = ui.observe({ poster: false });
  let png: Blob | undefined;
  const text = new Latest(
    core,
    ui,
    () => [options, address.base, wanted.poster],
    async () => {
      const tag = await tagOf(core, options, MAX_TAG_PATTERN);
      const poster = tag && wanted.poster ? await posterOf(core, tag) : undefined;
      png = poster?.png;
      return (
        tag &&
        tagSnippet(core, tag, `${address.isLocal ? "" : address.base}vida.js`, poster?.attributes)
      );
    },
  );
  const savePoster = async () => {
    await text.fresh();
    if (png) saveFile(fileName(core, "png"), png, "image/png");
  };
  const poster = button(
    ui,
    { hidden: () => !wanted.poster },
    () => core.state.act(savePoster),
    PUBLISH.savePoster,
  );
  const script = button(
    ui,
    {},
    () => core.state.act(async () => saveFile("vida.js", await tagScript(), "text/javascript")),
    PUBLISH.script,
  );
  return [
    optionFields(ui, options),
    checkbox(
      ui,
      PUBLISH.poster,
      () => wanted.poster,
      (poster) => Object.assign(wanted, { poster }),
    ),
    output(core, ui, text, [shown(ui, text)], script, poster),
    ui.h("p", { class: "hint", hidden: () => !wanted.poster }, PUBLISH.aboutPoster),
    leftOut(core, ui, true),
    address.field(ui, false),
    livePreview(core, ui, options),
  ];
}

function iframe(core: Core, ui: Ui, { address, options }: Choices): Node[] {
  const text = new Latest(
    core,
    ui,
    () => [options, address.base],
    async () => {
      const link = await makeLink(core, await framingFor(core, options));
      return link && iframeSnippet(core, options, address.base, link);
    },
  );
  return [
    optionFields(ui, options),
    output(core, ui, text, [shown(ui, text)]),
    leftOut(core, ui, false),
    livePreview(core, ui, options),
  ];
}

export function asPage(core: Core, ui: Ui, { options }: Choices): Node[] {
  const text = new Latest(
    core,
    ui,
    () => options,
    async () => {
      const tag = await tagOf(core, options, MAX_PAGE_PATTERN);
      return tag && wholePage(core, tag);
    },
  );
  const save = async () => {
    const page = await text.fresh();
    if (page) saveFile(fileName(core, "html"), page, "text/html");
  };
  return [
    optionFields(ui, options),
    output(core, ui, text, [], button(ui, {}, save, PATTERNS.toFile)),
    leftOut(core, ui, true),
    livePreview(core, ui, options),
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
function leftOut({ state }: Core, ui: Ui, isTag: boolean): HTMLElement {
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
function output(core: Core, ui: Ui, text: Text, above: Node[], ...buttons: Node[]): HTMLElement {
  const isTooLarge = () => text.value === null;
  const copy = copyButton(core, ui, async () => (await text.fresh()) ?? null, {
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
    button(ui, { hidden: () => !isTooLarge() }, () => showSaveDialog(core), PATTERNS.save),
  );
}

/** The real tag. It waits to be started, so that two boards never compete for the eye. */
function livePreview(core: Core, ui: Ui, options: TagOptions): HTMLElement {
  const board = ui.h("game-of-life", {
    role: "group",
    "aria-label": PUBLISH.preview,
    hidden: true,
  });
  new Latest(
    core,
    ui,
    () => options,
    async () => {
      const tag = await tagOf(core, { ...options, autoplay: false }, MAX_TAG_PATTERN);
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
