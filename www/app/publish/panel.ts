// The Publish panel: one way to publish at a time.
import type { Parts } from "../../element/parts.js";
import { KIND_HINTS, KINDS, PUBLISH } from "../../text/publish.js";
import { radioGroup } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";
import { Address } from "./address.js";
import { asGif, asPng } from "./as-picture.js";
import { asIframe, asLink, asPage, asTag } from "./as-text.js";

type Kind = keyof typeof KINDS;

const VIEWS: Record<Kind, (parts: Parts, ui: Ui, address: Address) => Node[]> = {
  link: asLink,
  tag: asTag,
  iframe: asIframe,
  page: asPage,
  png: asPng,
  gif: asGif,
};

export function publishPanel(parts: Parts, ui: Ui): Node[] {
  const address = new Address();
  let kind: Kind = "link";
  const kinds = radioGroup(
    ui,
    PUBLISH.kind,
    KINDS,
    (): Kind => kind,
    (chosen) => {
      kind = chosen;
      ui.update();
    },
  );
  kinds.classList.add("thirds");
  return [
    ui.h(
      "div",
      {},
      kinds,
      ui.h("p", { class: "hint" }, () => KIND_HINTS[kind]),
    ),
    ui.fill(
      ui.h("div", { class: "section loose" }),
      () => kind,
      (ui) => VIEWS[kind](parts, ui, address),
    ),
  ];
}
