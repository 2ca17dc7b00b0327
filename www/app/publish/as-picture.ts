// Publishing as a PNG or an animated GIF.
import type { Parts } from "../../element/parts.js";
import { TEXT } from "../../text/element.js";
import { PATTERNS } from "../../text/patterns.js";
import { PUBLISH } from "../../text/publish.js";
import { button, checkbox, download } from "../../ui/controls.js";
import { numberField } from "../../ui/number-field.js";
import type { Ui } from "../../ui/ui.js";
import { copyButton } from "../clipboard.js";
import { fileName } from "../files.js";
import { type Animation, type Filming, film, type Shot } from "./animation.js";
import type { Choices } from "./choices.js";
import { Latest } from "./latest.js";

export function asPng(parts: Parts, ui: Ui, { shot }: Choices): Node[] {
  const { engine } = parts;
  const picture = new Latest(
    parts,
    ui,
    () => shot,
    async () => {
      const made = await engine.exportPicture(parts, shot);
      return made && { ...made, url: await dataUrl(made.png) };
    },
  );
  const file = async () => (await picture.fresh())?.png;
  const warning = () => (picture.value?.carries === false ? TEXT.bareImage : "");
  return [
    lookFields(ui, shot),
    output(parts, ui, "png", file, () => picture.value?.url ?? null),
    ui.h("p", { class: "problem", "aria-live": "polite" }, warning),
  ];
}

interface GifWork {
  filming: Filming | null;
  done: number;
  made: (Animation & { url: string }) | null;
}

export function asGif(parts: Parts, ui: Ui, { shot }: Choices): Node[] {
  const work = ui.observe<GifWork>({ filming: null, done: 0, made: null });
  const make = async () => {
    const filming = film(parts, { ...shot }, (done) => {
      work.done = done;
      if (!action.isConnected) filming.cancel();
    });
    Object.assign(work, { filming, done: 0, made: null });
    try {
      const animation = await filming.animation;
      if (animation) work.made = { ...animation, url: await dataUrl(animation.gif) };
    } finally {
      work.filming = null;
    }
  };
  const action = button(
    ui,
    {},
    () => (work.filming ? work.filming.cancel() : make().catch((error) => parts.state.fail(error))),
    () => (work.filming ? TEXT.cancel : PUBLISH.makeGif),
  );
  const summary = () => {
    if (!work.made) return "";
    const { frames, period, gif } = work.made;
    const size = ui.say(PUBLISH.frames, { frames, size: Math.ceil(gif.size / 1000) });
    return period ? `${size} ${ui.say(PUBLISH.seamless, { period })}` : size;
  };
  return [
    wholeField(ui, shot, "generations", 1000),
    lookFields(ui, shot),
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
      parts,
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
  name: "generations" | "cellSize",
  max: number,
): HTMLElement {
  const write = (value: number) => Object.assign(shot, { [name]: value });
  return numberField(ui, {
    label: PUBLISH[name],
    min: 1,
    max,
    sliderMax: 0,
    read: () => shot[name],
    write,
  });
}

function lookFields(ui: Ui, shot: Shot): HTMLElement {
  const grid = checkbox(
    ui,
    PUBLISH.grid,
    () => shot.grid,
    (grid) => Object.assign(shot, { grid }),
  );
  return ui.h("div", {}, wholeField(ui, shot, "cellSize", 100), grid);
}

function output(
  parts: Parts,
  ui: Ui,
  kind: "png" | "gif",
  file: () => Promise<Blob | undefined>,
  shown: () => string | null,
): HTMLElement {
  const save = async () => {
    const made = await file();
    if (made) download(fileName(parts.state, kind), made);
  };
  // Clipboards take no GIF, so an editor gets it inside an <img>.
  const image = async () => {
    const made = await file();
    return made ? `<img alt="" src="${await dataUrl(made)}">` : null;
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
      copyButton(parts, ui, image, {}, flavours),
    ),
    ui.h("img", { class: "picture", alt: PUBLISH.preview, src: shown }),
  );
}

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
