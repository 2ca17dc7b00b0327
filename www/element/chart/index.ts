// <life-chart>: the timeline's plot for any boards, with axes and a legend.

import { failure } from "../../engine/errors.js";
import { languageOf } from "../../text/language.js";
import { Ui } from "../../ui/ui.js";
import { adoptStyles } from "../core/assemble.js";
import { attribute, generationIn } from "../core/children.js";
import { Companion } from "../core/companion.js";
import type { Core, Feature } from "../core/feature.js";
import { timeline } from "../timeline/index.js";
import { Curves } from "./curves.js";
import { figure } from "./figure.js";
import styles from "./styles.css";

const [MAX_CURVES, MAX_TO] = [8, 1_000_000];
const STYLED: Feature[] = [timeline, { styles }];

function chartElement(): CustomElementConstructor {
  return class extends HTMLElement {
    static readonly observedAttributes = ["for", "to"];
    readonly #root = this.attachShadow({ mode: "open" });
    readonly #ui = new Ui(() => languageOf(this));
    readonly #companion = new Companion(
      this,
      (boards) => this.#update(boards),
      () => this.#ui.invalidate(),
    );
    #curves: Curves | undefined;

    constructor() {
      super();
      const ui = this.#ui;
      const scheme = () => (this.#companion.boards[0]?.appearance.dark ? "dark" : "light");
      const shown = () => (this.#companion.problem ? undefined : this.#curves);
      const problem = () => this.#companion.problem || this.#curves?.problem || "";
      this.#root.append(
        ui.h(
          "div",
          { class: () => `frame chart ${scheme()}`, lang: () => ui.language() },
          ui.fill(ui.h("div"), shown, (ui) => {
            const curves = shown();
            return curves ? [figure(ui, curves)] : [];
          }),
          ui.h("p", { class: "problem", role: "alert" }, problem),
        ),
      );
    }

    connectedCallback(): void {
      adoptStyles(this.#root, STYLED);
      this.#companion.connect();
    }

    disconnectedCallback(): void {
      this.#companion.disconnect();
      this.#curves?.stop();
      this.#curves = undefined;
    }

    attributeChangedCallback(): void {
      this.#companion.find();
    }

    #update(boards: Core[]): void {
      this.#ui.invalidate();
      if (boards.length > MAX_CURVES)
        throw failure("too-large", "too-many-curves", { limit: MAX_CURVES });
      const to = attribute(this, "to", `1 … ${MAX_TO}`, (text) => {
        const generation = generationIn(text);
        return generation && generation <= MAX_TO ? generation : null;
      });
      const known = this.#curves;
      if (
        known?.to !== to ||
        boards.length !== known.boards.length ||
        boards.some((board, at) => board !== known.boards[at])
      ) {
        known?.stop();
        this.#curves = boards.every(({ state }) => state.loaded)
          ? new Curves(this.#ui, boards, to)
          : undefined;
      }
    }
  };
}

export const charts: Feature = { elements: { "life-chart": chartElement } };
