// <life-cue> in prose: a button that looks like a link, and drives the board that it names.

import { blaming } from "../../engine/errors.js";
import { Universe } from "../../engine/universe.js";
import { PAGE_ERRORS } from "../../text/errors.js";
import { languageOf, say } from "../../text/language.js";
import { boardNamed, inProse, parsed, sheetOf } from "../core/companion.js";
import type { Core, Feature } from "../core/feature.js";
import { patternOf, perform, readCue } from "./cue.js";
import styles from "./styles.css";

function checkRule(rule: string, { state }: Core): void {
  if (rule === state.summary.rule) return;
  const trial = new Universe(8, 8);
  try {
    trial.rule = rule;
  } catch (error) {
    throw blaming("rule", error);
  } finally {
    trial.free();
  }
}

function cueElement(): CustomElementConstructor {
  const sheet = sheetOf(styles);

  return class extends HTMLElement {
    static readonly observedAttributes = ["for", "generation", "place", "rule", "view", "stop-at"];
    /** The fault that its board was last told of. */
    #fault: unknown;
    readonly #problem = inProse(this, sheet);

    constructor() {
      super();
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
      return boardNamed(this.getAttribute("for") ?? "", this);
    }

    /** With no board to say it in, the cue says it itself. */
    #tellOfNoBoard(): void {
      const sentence = say(languageOf(this), PAGE_ERRORS["no-board"], {
        name: "for",
        id: this.getAttribute("for") ?? "",
      });
      this.#problem.textContent = sentence;
      console.warn(`<life-cue>: ${sentence}`, this);
    }

    /** Shows a bad value in the board, without waiting for a reader to come upon it. */
    async #check(): Promise<void> {
      await parsed(this);
      if (this.closest("game-of-life")) return;
      this.#problem.textContent = "";
      const core = this.#board;
      if (!core)
        return void setTimeout(() => this.isConnected && !this.#board && this.#tellOfNoBoard());
      const { state, loader } = core;
      await loader.settled;
      try {
        const { place, rule } = readCue(this);
        if (place && state.loaded) patternOf(place).free();
        if (rule && state.loaded) checkRule(rule, core);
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
