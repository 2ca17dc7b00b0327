// The Publish panel: one way to publish at a time.

import type { Core, Feature } from "../../element/core/feature.js";
import { radioGroup } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";
import { annotating } from "../annotating/annotator.js";
import { annotationList } from "../annotating/list.js";
import { teaching } from "../quizzes/index.js";
import { panels } from "../screen/tabs.js";
import { asChallenge, taskOf } from "./as-challenge.js";
import { asGif, asPng } from "./as-picture.js";
import { asIframe, asLink, asPage, asTag } from "./as-text.js";
import { asWorksheet } from "./as-worksheet.js";
import { type Choices, firstChoices } from "./choices.js";
import styles from "./publish.css";
import { KIND_HINTS, KINDS, PUBLISH } from "./words.js";

type Kind = keyof typeof KINDS;

const VIEWS: Record<Kind, (core: Core, ui: Ui, choices: Choices) => Node[]> = {
  link: asLink,
  tag: asTag,
  iframe: asIframe,
  page: asPage,
  png: asPng,
  gif: asGif,
  challenge: asChallenge,
  worksheet: asWorksheet,
};

export const publishPanel: Feature = {
  styles,
  add(core) {
    const open = core.need(panels)({ name: PUBLISH.title, build: (ui) => build(core, ui) });
    core.state.ui.watch(
      () => core.need(teaching).editing,
      (editing) => editing && open(),
    );
  },
};

function build(core: Core, ui: Ui): Node[] {
  const choices = firstChoices(core, ui);
  const chosen = ui.observe<{ kind: Kind }>({ kind: "link" });
  ui.watch(
    () => core.need(teaching).editing,
    (editing) => {
      if (!editing) return;
      chosen.kind = "challenge";
      Object.assign(choices.task, taskOf(editing.challenge.attributes));
    },
  );
  const kinds = radioGroup(
    ui,
    PUBLISH.kind,
    KINDS,
    () => chosen.kind,
    (kind) => Object.assign(chosen, { kind }),
  );
  kinds.classList.add("thirds");
  return [
    annotationList(ui, core.need(annotating)),
    ui.h(
      "div",
      {},
      kinds,
      ui.h("p", { class: "hint" }, () => KIND_HINTS[chosen.kind]),
    ),
    ui.fill(
      ui.h("div", { class: "section loose" }),
      () => chosen.kind,
      (ui) => VIEWS[chosen.kind](core, ui, choices),
    ),
  ];
}
