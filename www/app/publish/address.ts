// Where Vida is hosted, as other people will reach it.

import { openSlot } from "../../ui/storage.js";
import { on, type Ui } from "../../ui/ui.js";
import { PUBLISH } from "./words.js";

const LOCAL_HOST =
  /^([^.]*|.*\.(local|localhost|test)|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

/** Such as /vida/ or js/vida.js, which name no host. */
const BARE_PATH = /^(?!localhost\b|.*:\/\/)([./]|[^./:]+(\/|$)|[^/]*\.(m?js|html?)$)/;

/** The folder of an address that someone typed, or null if it is none. */
function folderOf(typed: string): string | null {
  if (BARE_PATH.test(typed)) return null;
  try {
    const { protocol, origin, pathname } = new URL(
      typed.includes("://") ? typed : `https://${typed}`,
    );
    const folder = pathname.replace(/[^/]*\.(html?|m?js)$/, "").replace(/\/?$/, "/");
    return /^https?:$/.test(protocol) && !/\s/.test(typed) ? origin + folder : null;
  } catch {
    return null;
  }
}

export class Address {
  #typed = "";
  readonly #slot = openSlot(
    () => localStorage,
    "vida:hosting",
    ({ address }) => {
      if (typeof address === "string") this.#typed = address;
    },
  );

  /** The folder that holds dist/, with its last slash. */
  get base(): string {
    return folderOf(this.#typed) ?? new URL(".", location.href).href;
  }

  /** Under file:// the only address would be a path through the visitor's own folders. */
  get isKnown(): boolean {
    return location.protocol !== "file:" || folderOf(this.#typed) !== null;
  }

  /** The app itself. */
  get page(): string {
    return folderOf(this.#typed) ?? location.href.replace(/[?#].*/, "");
  }

  get isLocal(): boolean {
    return LOCAL_HOST.test(new URL(this.base).hostname);
  }

  field(ui: Ui, needsHost: boolean): HTMLElement {
    const [id, problemId] = [ui.id(), ui.id()];
    const isInvalid = () => this.#typed !== "" && !folderOf(this.#typed);
    const input = ui.h("input", {
      id,
      type: "text",
      inputmode: "url",
      autocapitalize: "off",
      spellcheck: "false",
      placeholder: this.isLocal ? "https://example.org/vida/" : this.base,
      value: this.#typed,
      "aria-invalid": isInvalid,
      "aria-describedby": problemId,
    });
    on(input, "input", () => {
      this.#typed = input.value.trim();
      this.#slot.write({ address: this.#typed });
      ui.invalidate();
    });
    const problem = () =>
      isInvalid()
        ? BARE_PATH.test(this.#typed)
          ? ui.say(PUBLISH.barePath, { path: this.#typed })
          : PUBLISH.badAddress
        : needsHost && this.isLocal
          ? PUBLISH.local
          : "";
    return ui.h(
      "div",
      { class: "field wide" },
      ui.h("label", { for: id }, PUBLISH.hostedAt),
      input,
      ui.h("p", { id: problemId, class: "problem", "aria-live": "polite" }, problem),
    );
  }
}
