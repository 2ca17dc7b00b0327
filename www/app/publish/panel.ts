// The Publish panel: one way to publish at a time.
import type { Parts } from "../../element/parts.js";
import { KIND_HINTS, KINDS, PUBLISH } from "../../text/publish.js";
import { radioGroup } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";
import type { Annotator } from "../annotating/annotator.js";
import { annotationList } from "../annotating/list.js";
import { asChallenge } from "./as-challenge.js";
import { asGif, asPng } from "./as-picture.js";
import { asIframe, asLink, asPage, asTag } from "./as-text.js";
import { asWorksheet } from "./as-worksheet.js";
import { type Choices, firstChoices } from "./choices.js";

type Kind = keyof typeof KINDS;

const VIEWS: Record<Kind, (parts: Parts, ui: Ui, choices: Choices) => Node[]> = {
  link: asLink,
  tag: asTag,
  iframe: asIframe,
  page: asPage,
  png: asPng,
  gif: asGif,
  challenge: asChallenge,
  worksheet: asWorksheet,
};

export function publishPanel(parts: Parts, ui: Ui, annotator: Annotator): Node[] {
  const choices = firstChoices(ui);
  const chosen = ui.observe<{ kind: Kind }>({ kind: "link" });
  const kinds = radioGroup(
    ui,
    PUBLISH.kind,
    KINDS,
    () => chosen.kind,
    (kind) => Object.assign(chosen, { kind }),
  );
  kinds.classList.add("thirds");
  return [
    annotationList(ui, annotator),
    ui.h(
      "div",
      {},
      kinds,
      ui.h("p", { class: "hint" }, () => KIND_HINTS[chosen.kind]),
    ),
    ui.fill(
      ui.h("div", { class: "section loose" }),
      () => chosen.kind,
      (ui) => VIEWS[chosen.kind](parts, ui, choices),
    ),
  ];
}
