import { asNumber, type Content } from "../../engine/arguments.js";
import type { VidaError } from "../../engine/errors.js";
import type { Rect } from "../../engine/types.js";
import type { Universe } from "../../engine/universe.js";
import type { Methods, PictureOptions, Settings } from "../api.js";
import { adoptStyles, assemble } from "./assemble.js";
import { addAttributes, attributeOf, mirrorSettings, settingNames } from "./attributes.js";
import { asArea } from "./children.js";
import type { Core, Feature } from "./feature.js";
import { startWhenNear, watchPage } from "./presence.js";
import { Store } from "./state.js";

/** The `life-error` event. */
export interface LifeErrorEvent extends Event {
  readonly error: VidaError;
}

/** `<life-quiz>`. */
export interface LifeQuizElement extends HTMLElement {
  /** For each of its challenges, in order. */
  readonly solved: boolean[];
  /** The hand-in: the name typed and each attempt, as one line. */
  answers(): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "game-of-life": GameOfLifeElement;
    "life-quiz": LifeQuizElement;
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

// Importing this module where there is no DOM must not throw.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement &
  Settings &
  Methods;

let featuresOf: (host: HTMLElement) => Feature[];

/** Its value is the board's `Core`, for the elements that drive one. */
const CORE = Symbol.for("vida.core");

/** `<game-of-life>`. */
export class GameOfLifeElement extends Base {
  /** @internal */
  static observedAttributes: string[];

  readonly #root = this.attachShadow({ mode: "open" });
  #assembled: { state: Store; core: Core } | undefined;
  #stopWatching: (() => void) | undefined;

  get #whole(): { state: Store; core: Core } {
    if (!this.#assembled) {
      const state = new Store(this);
      this.#assembled = { state, core: assemble(state, this.#root, featuresOf(this)) };
    }
    return this.#assembled;
  }

  get #core(): Core {
    return this.#whole.core;
  }

  /** A script may read the controls as soon as its call returns. */
  #command<Result>(command: (core: Core) => Result): Result {
    // A board far down the page may not have started the engine.
    this.#core.loader.ready();
    const result = command(this.#core);
    this.#core.state.ui.flush();
    return result;
  }

  /** @internal */
  get [CORE](): Core {
    return this.#core;
  }

  /** @internal */
  connectedCallback(): void {
    // A property set before the element was defined hides its setter.
    for (const name of settingNames().filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    startWhenNear(this);
    const [{ state }, { appearance, playback }] = [this.#whole, this.#core];
    adoptStyles(this.#root, featuresOf(this));
    this.#stopWatching?.();
    this.#stopWatching = watchPage(state, playback);
    appearance.refresh();
    state.ui.flush();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    const setting = settingNames().find((setting) => attributeOf(setting) === name);
    if (setting && before !== now) this.#assembled?.core.loader.attributeChanged(setting);
  }

  /** Fulfilled once the board is loaded or its error is shown. */
  get ready(): Promise<void> {
    return this.#core.loader.ready();
  }

  /** Null before `ready`; then one universe for the element's life. */
  get universe(): Universe | null {
    const state = this.#assembled?.state;
    if (state?.loaded) return state.universe;
    this.#assembled?.core.loader.ready();
    return null;
  }

  get playing(): boolean {
    return this.#assembled?.core.playback.playing ?? false;
  }

  play(): void {
    this.#command(({ playback }) => playback.play());
  }

  pause(): void {
    this.#command(({ playback }) => playback.pause());
  }

  /** Pauses, then advances in slices. `pause()` cancels it. */
  async step(generations = 1): Promise<void> {
    await this.#command(({ playback, loader }) => playback.step(generations, loader.loading));
  }

  /** Pauses, and returns to the last edit or load. */
  reset(): void {
    this.#command(({ playback }) => playback.reset());
  }

  /** Pauses, and goes forward or back. It rejects for a generation before the last edit or load. */
  async goTo(generation: number): Promise<void> {
    await this.#command(({ scene }) => scene.goTo(generation));
  }

  /** Glides to an area: a rectangle, or "x y columns rows". */
  async show(area: Rect | string): Promise<void> {
    await this.#core.scene.show(asArea(area));
  }

  /** Pauses, and returns to the author's board and view, as one undo step. */
  restore(): void {
    this.#command(({ scene }) => scene.restore());
  }

  /** Opens any readable format, or a PNG that Vida exported. If it rejects, the board stays. */
  load(content: Content): Promise<void> {
    return this.#core.loader.load(content);
  }

  /** After changing `universe` directly: draws it now, and records one undo step. */
  refresh(): void {
    this.#command(({ state }) => {
      state.look("refresh");
      state.boardChanged();
      state.drawNow();
    });
  }

  /** The exported PNG, even while the element is hidden. */
  toDataURL(options?: PictureOptions): string {
    return this.#core.pictures.url(options);
  }

  /** Where a cell lies in the viewport. */
  cellRect(x: number, y: number): DOMRect {
    return this.#core.stage.cellRect(asNumber(x), asNumber(y));
  }
}

/** @internal Undefined for any other element. */
export function coreOf(element: Element | null | undefined): Core | undefined {
  return element ? Reflect.get(element, CORE) : undefined;
}

/** @internal Defines the tag. `own` may give a board another list, with no new attributes. */
export function define(
  features: Feature[],
  own?: (host: HTMLElement) => Feature[] | undefined,
): void {
  // There is no registry in Node or a worker, and a page may load the script twice.
  if (!globalThis.customElements || customElements.get("game-of-life")) return;
  featuresOf = (host) => own?.(host) ?? features;
  const { prototype } = GameOfLifeElement;
  for (const { attributes, controls, methods = {} } of features) {
    addAttributes(attributes, controls);
    for (const [name, method] of Object.entries(methods)) {
      Reflect.set(prototype, name, function (this: GameOfLifeElement) {
        return method(this[CORE]);
      });
    }
  }
  mirrorSettings(prototype);
  GameOfLifeElement.observedAttributes = settingNames().map(attributeOf);
  customElements.define("game-of-life", GameOfLifeElement);
  for (const [name, make] of features.flatMap(({ elements = {} }) => Object.entries(elements)))
    customElements.define(name, make());
}
