import { cueElement } from "./author/cue-element.js";
import { GameOfLifeElement, type LifeErrorEvent } from "./element.js";

declare global {
  interface HTMLElementTagNameMap {
    "game-of-life": GameOfLifeElement;
  }
  interface GlobalEventHandlersEventMap {
    "life-change": Event;
    "life-play": Event;
    "life-pause": Event;
    "life-view": Event;
    "life-solved": Event;
    "life-error": LifeErrorEvent;
  }
}

// There is no registry in Node or a worker, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("game-of-life")) {
  customElements.define("game-of-life", GameOfLifeElement);
  customElements.define("life-mark", class extends HTMLElement {});
  customElements.define("life-cue", cueElement());
}
