// <life-cue> in prose: a button that looks like a link, and drives the board that it names.

import { languageOf, say } from "../../text/language.js";
import { coreOf } from "../core/element.js";
import type { Core, Feature } from "../core/feature.js";
import { CUES, patternOf, perform, readCue } from "./cue.js";
import styles from "./styles.css";

let sheet: CSSStyleSheet | undefined;

function cueElement(): CustomElementConstructor {
  return class extends HTMLElement {
    static readonly observedAttributes = ["for", "generation", "place", "view", "stop-at"];
    /** The fault that its board was last told of. */
    #fault: unknown;
    readonly #problem = document.createElement("small");

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.append(document.createElement("slot"), this.#problem);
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

    get #board(): Core | undefined {
      const root = this.getRootNode() as Document | ShadowRoot;
      return coreOf(root.getElementById?.(this.getAttribute("for") ?? ""));
    }

    /** With no board to say it in, the cue says it itself. */
    #tellOfNoBoard(): void {
      const sentence = say(languageOf(this), CUES.noBoard, { id: this.getAttribute("for") ?? "" });
      this.#problem.textContent = sentence;
      console.warn(`<life-cue>: ${sentence}`, this);
    }

    /** Shows a bad value in the board, without waiting for a reader to come upon it. */
    async #check(): Promise<void> {
      const page = this.ownerDocument;
      // Its board may come later in the page.
      await new Promise((go) =>
        page.readyState === "loading" ? page.addEventListener("DOMContentLoaded", go) : go(null),
      );
      if (this.closest("game-of-life")) return;
      this.#problem.textContent = "";
      const { state, loader } = this.#board ?? {};
      if (!state)
        return void setTimeout(() => this.isConnected && !this.#board && this.#tellOfNoBoard());
      await loader?.ready();
      try {
        const { place } = readCue(this);
        if (place && state.loaded) patternOf(place).free();
        state.retract(this.#fault);
      } catch (fault) {
        if (String(fault) === String(state.error)) return;
        this.#fault = fault;
        console.warn(`<life-cue>: ${Object(fault).message}`, this);
        state.fail(fault);
      }
    }

    async #press(): Promise<void> {
      const core = this.#board;
      if (!core) return this.#tellOfNoBoard();
      const { state, loader, stage } = core;
      this.#problem.textContent = "";
      if (loader.loading) await loader.ready();
      stage.element.scrollIntoView({ block: "nearest" });
      state.act(async () => {
        const sentence = await perform(core, readCue(this));
        if (sentence) state.announce(sentence);
      });
    }
  };
}

export const cues: Feature = { elements: { "life-cue": cueElement } };
