// Publishing as a PNG or an animated GIF.

import type { Core } from "../../element/core/feature.js";
import { TEXT } from "../../element/core/words.js";
import type { Rect } from "../../engine/types.js";
import type { Phrase } from "../../text/language.js";
import { button, checkbox, download, radioGroup } from "../../ui/controls.js";
import { numberField } from "../../ui/number-field.js";
import { on, type Ui } from "../../ui/ui.js";
import { fileName } from "../boards/in-page.js";
import { copyButton } from "../common/clipboard.js";
import { dataUrl } from "../common/files.js";
import { PATTERNS } from "../patterns/words.js";
import { type Animation, type Filming, film, type Shot } from "./animation.js";
import type { Choices } from "./choices.js";
import { areaOf, isAllInView, type Subject } from "./framing.js";
import { Latest } from "./latest.js";
import { PUBLISH, SUBJECTS } from "./words.js";

/** Starts on the view wherever that is not everything. */
function subjectField(
  core: Core,
  ui: Ui,
  isFilm: boolean,
): [field: HTMLElement, area: () => Rect | null, subject: () => Subject] {
  const { state } = core;
  const choice = ui.observe<{ subject: Subject | null }>({ subject: null });
  const hasSelection = () => state.game.status.selection !== null;
  let unasked: Subject = "everything";
  // Finding the bounds of a large pattern is dear, so a run alone does not change this.
  ui.watch(
    () =>
      JSON.stringify([
        state.game.status.framedView,
        state.game.status.edition,
        state.game.status.busy || state.summary.generation,
      ]),
    () => {
      unasked = isAllInView(core) ? "everything" : "view";
    },
  );
  const subject = () =>
    (choice.subject === "selection" && !hasSelection() ? null : choice.subject) ?? unasked;
  const field = radioGroup(ui, PUBLISH.subject, SUBJECTS, subject, (subject) =>
    Object.assign(choice, { subject }),
  );
  ui.watch(hasSelection, (has) =>
    field.querySelector("[value=selection]")?.toggleAttribute("disabled", !has),
  );
  return [field, () => areaOf(core, subject(), isFilm), subject];
}

function shrunk(ui: Ui, asked: number, made = asked): string {
  if (made >= asked) return "";
  return made >= 1
    ? ui.say(PUBLISH.shrunk, { pixels: made })
    : ui.say(PUBLISH.shaded, { cells: 1 / made });
}

export function asPng(core: Core, ui: Ui, { shot }: Choices): Node[] {
  const [subject, area, chosen] = subjectField(core, ui, false);
  const picture = new Latest(
    core,
    ui,
    () => [shot, chosen()],
    async () => {
      const made = await core.pictures.export({ ...shot, area: area() ?? undefined });
      return made && { ...made, url: await dataUrl(made.png) };
    },
  );
  const file = async () => (await picture.fresh())?.png;
  const warning = () => (picture.value?.carries === false ? TEXT.bareImage : "");
  return [
    subject,
    lookFields(core, ui, shot),
    ui.h("p", { class: "hint", "aria-live": "polite" }, () =>
      shrunk(ui, shot.cellSize, picture.value?.cellSize),
    ),
    output(core, ui, "png", file, () => picture.value?.url ?? null),
    ui.h("p", { class: "hint" }, PUBLISH.copyIsBare),
    ui.h("p", { class: "problem", "aria-live": "polite" }, warning),
  ];
}

interface GifWork {
  filming: Filming | null;
  done: number;
  made: (Animation & { url: string }) | null;
}

export function asGif(core: Core, ui: Ui, { shot }: Choices): Node[] {
  const { state, playback, appearance } = core;
  const [subject, area] = subjectField(core, ui, true);
  const work = ui.observe<GifWork>({ filming: null, done: 0, made: null });
  const source = () => {
    const { revision, edition } = state.game.status;
    return JSON.stringify([
      revision,
      edition,
      shot,
      area(),
      state.interval,
      state.topSpeed,
      state.stride,
      appearance.dark,
      state.settings.theme,
    ]);
  };
  // A GIF of anything else would be stale.
  ui.watch(source, () => {
    work.filming?.cancel();
    work.made = null;
  });
  const make = async () => {
    playback.pause();
    const from = source();
    const filming = film(core, { ...shot }, area(), (done) => {
      work.done = done;
      if (!action.isConnected) filming.cancel();
    });
    Object.assign(work, { filming, done: 0, made: null });
    try {
      const animation = await filming.animation;
      const made = animation && { ...animation, url: await dataUrl(animation.gif) };
      if (from === source()) work.made = made;
    } finally {
      work.filming = null;
    }
  };
  const action = button(
    ui,
    {},
    () => (work.filming ? work.filming.cancel() : make().catch((error) => state.fail(error))),
    () => (work.filming ? TEXT.cancel : PUBLISH.makeGif),
  );
  on(action, "keydown", ({ key }) => key === "Escape" && work.filming?.cancel());
  const summary = () => {
    if (!work.made)
      return state.stride > 1 ? ui.say(PUBLISH.strided, { stride: state.stride }) : "";
    const { frames, period, gif, cellSize } = work.made;
    const size = ui.say(PUBLISH.frames, { frames, size: Math.ceil(gif.size / 1000) });
    return [
      size,
      period && ui.say(PUBLISH.seamless, { period }),
      shrunk(ui, shot.cellSize, cellSize),
    ]
      .filter(Boolean)
      .join(" ");
  };
  return [
    subject,
    ui.fill(
      ui.h("div"),
      () => state.stride > 1,
      (ui) => [
        wholeField(
          ui,
          shot,
          "frames",
          state.stride > 1 ? PUBLISH.steps : PUBLISH.generations,
          1000,
        ),
      ],
    ),
    lookFields(core, ui, shot),
    ui.h(
      "div",
      { class: "row fill" },
      ui.h("progress", {
        value: () => work.done,
        hidden: () => !work.filming,
        "aria-label": TEXT.progress,
      }),
      action,
    ),
    ui.h("p", { class: "hint", "aria-live": "polite" }, summary),
    output(
      core,
      ui,
      "gif",
      async () => work.made?.gif,
      () => work.made?.url ?? null,
    ),
  ];
}

function wholeField(
  ui: Ui,
  shot: Shot,
  name: "frames" | "cellSize",
  label: Phrase,
  max: number,
): HTMLElement {
  const write = (value: number) => Object.assign(shot, { [name]: value });
  return numberField(ui, {
    label,
    min: 1,
    max,
    sliderMax: 0,
    read: () => shot[name],
    write,
  });
}

function lookFields({ state }: Core, ui: Ui, shot: Shot): HTMLElement {
  const grid = checkbox(
    ui,
    PUBLISH.grid,
    () => shot.grid,
    (grid) => Object.assign(shot, { grid }),
  );
  return ui.h(
    "div",
    {},
    wholeField(ui, shot, "cellSize", PUBLISH.cellSize, 100),
    grid,
    ui.optional(
      () => !state.game.ruleInfo.isColoured,
      () =>
        checkbox(
          ui,
          PUBLISH.trails,
          () => shot.trail,
          (trail) => Object.assign(shot, { trail }),
        ),
    ),
  );
}

function output(
  core: Core,
  ui: Ui,
  kind: "png" | "gif",
  file: () => Promise<Blob | undefined>,
  shown: () => string | null,
): HTMLElement {
  const save = async () => {
    const made = await file();
    if (made) download(fileName(core, kind), made);
  };
  // Clipboards take no GIF, so an editor gets it inside an <img>.
  const image = async () => {
    const made = await file();
    return made ? `<img alt="" src="${await dataUrl(made)}">` : null;
  };
  const refuse = () => {
    core.state.tell({ text: () => ui.say(PUBLISH.cannotCopy) });
    return null;
  };
  const needed = <Value>(value: Value) =>
    value ?? Promise.reject(new DOMException("", "AbortError"));
  const flavours = (): Record<string, Promise<Blob>> =>
    kind === "png"
      ? { "image/png": file().then(needed) }
      : {
          "text/html": image()
            .then(needed)
            .then((html) => new Blob([html], { type: "text/html" })),
        };
  return ui.h(
    "div",
    { class: "section", hidden: () => !shown() },
    ui.h(
      "div",
      { class: "row fill" },
      button(ui, { class: "primary" }, save, PATTERNS.toFile),
      copyButton(core, ui, refuse, {}, flavours),
    ),
    ui.h("img", { class: "picture", alt: PUBLISH.preview, src: shown }),
  );
}
