// <life-cue> in prose: a button that looks like a link, and drives the board that it names.
import { SLIPS } from "../../text/errors.js";
import { languageOf, say } from "../../text/language.js";
import type { Parts } from "../parts.js";
import { partsOf } from "../seam.js";
import styles from "./cue.css";
import { readCue } from "./read.js";

let sheet: CSSStyleSheet | undefined;

/** A function, since there is no `HTMLElement` in Node. */
export function cueElement(): CustomElementConstructor {
  return class extends HTMLElement {
    static readonly observedAttributes = ["for", "generation", "place", "view", "stop-at"];
    /** The fault that its board was last told of. */
    #fault: unknown;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.append(document.createElement("slot"));
      sheet ??= new CSSStyleSheet();
      if (!sheet.cssRules.length) sheet.replaceSync(styles);
      root.adoptedStyleSheets = [sheet];
      this.addEventListener("click", () => this.#press());
      this.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        if (!event.repeat) this.click();
      });
    }

    connectedCallback(): void {
      if (this.closest("game-of-life")) return;
      if (!this.hasAttribute("role")) this.setAttribute("role", "button");
      if (!this.hasAttribute("tabindex")) this.tabIndex = 0;
      this.#check();
    }

    attributeChangedCallback(): void {
      if (this.isConnected) this.#check();
    }

    get #board(): Parts | undefined {
      const root = this.getRootNode() as Document | ShadowRoot;
      const board = root.getElementById?.(this.getAttribute("for") ?? "");
      return board ? partsOf(board) : undefined;
    }

    /** Shows a bad value in the board, without waiting for a reader to come upon it. */
    async #check(): Promise<void> {
      const page = this.ownerDocument;
      // Its board may come later in the page.
      await new Promise((go) =>
        page.readyState === "loading" ? page.addEventListener("DOMContentLoaded", go) : go(null),
      );
      const { state, loader } = this.#board ?? {};
      if (!state || this.closest("game-of-life")) return;
      await loader?.ready();
      try {
        readCue(this);
        if (state.error === this.#fault) state.error = null;
      } catch (fault) {
        if (String(fault) === String(state.error)) return;
        this.#fault = fault;
        state.fail(fault);
      }
    }

    async #press(): Promise<void> {
      if (!this.#board) {
        const sentence = say(languageOf(this), SLIPS.noBoard, {
          id: this.getAttribute("for") ?? "",
        });
        return console.warn(`<life-cue>: ${sentence}`, this);
      }
      const { state, loader, stage, director } = this.#board;
      if (loader.loading) await loader.ready();
      stage.element.scrollIntoView({ block: "nearest" });
      state.act(async () => {
        const sentence = await director.perform(readCue(this));
        if (sentence) state.announce(sentence);
      });
    }
  };
}
