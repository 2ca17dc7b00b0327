// <life-value>: a number in the prose, which follows a board.

import { failure } from "../../engine/errors.js";
import { formatNumber, languageOf } from "../../text/language.js";
import { refuse } from "../core/children.js";
import { Companion, inProse } from "../core/companion.js";
import type { Core, Feature } from "../core/feature.js";

/** Undefined until there is a board. */
function valueIn({ state, loader }: Core, element: Element): number | undefined {
  const name = element.getAttribute("of")?.trim().toLowerCase();
  if (name === "generation" || name === "population")
    return state.status ? state.summary[name] : undefined;
  if (name !== "difference") return refuse(element, "of", "generation | population | difference");
  const { leader } = state.group;
  if (!state.settings.sync && !loader.loading)
    throw failure("invalid-argument", "no-leader", { id: state.host.id });
  return leader && state.loaded ? state.game.countDifferences(leader.state.game) : undefined;
}

function valueElement(): CustomElementConstructor {
  return class extends HTMLElement {
    static readonly observedAttributes = ["for", "of"];
    readonly #problem = inProse(this);
    /** All that the number depends on, when it was last written. Counting a difference is dear. */
    #source = "";
    #board: Core | undefined;
    readonly #companion = new Companion(
      this,
      ([board]) => board && this.#show(board),
      (problem) => {
        this.#problem.data = problem;
      },
    );

    connectedCallback(): void {
      this.#companion.connect();
    }

    disconnectedCallback(): void {
      this.#companion.disconnect();
    }

    attributeChangedCallback(): void {
      this.#source = "";
      this.#companion.find();
    }

    #show(board: Core): void {
      const language = languageOf(this);
      const { status, group } = board.state;
      const source = [language, status?.revision, group.leader?.state.status?.revision].join();
      if (source === this.#source && board === this.#board) return;
      const value = valueIn(board, this);
      if (value === undefined) return;
      [this.#source, this.#board] = [source, board];
      // Changing a text node leaves alone whoever watches the page's elements.
      const text =
        this.childNodes.length === 1 && this.firstChild instanceof Text
          ? this.firstChild
          : new Text();
      text.data = formatNumber(language, value);
      if (!text.parentNode) this.replaceChildren(text);
    }
  };
}

export const values: Feature = { elements: { "life-value": valueElement } };
