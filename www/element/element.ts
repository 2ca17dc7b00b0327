import { asNumber, type Content } from "../engine/arguments.js";
import type { VidaError } from "../engine/errors.js";
import type { Rect } from "../engine/types.js";
import type { Universe } from "../engine/universe.js";
import { attributeOf, mirrorSettings, SETTING_NAMES, type Settings } from "./attributes.js";
import { asArea } from "./author/read.js";
import { adoptStyles, assemble, type Parts } from "./parts.js";
import { type PictureOptions, pictureUrl } from "./picture.js";
import { watchPage } from "./presence.js";
import { SEAM } from "./seam.js";

/** The `life-error` event. */
export interface LifeErrorEvent extends Event {
  readonly error: VidaError;
}

// Importing this module where there is no DOM must not throw.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement & Settings;

/** `<game-of-life>`. */
export class GameOfLifeElement extends Base {
  /** @internal */
  static readonly observedAttributes = SETTING_NAMES.map(attributeOf);

  readonly #root = this.attachShadow({ mode: "open" });
  #assembled: Parts | undefined;
  #stopWatching: (() => void) | undefined;

  get #parts(): Parts {
    this.#assembled ??= assemble(this, this.#root);
    return this.#assembled;
  }

  /** A script may read the controls as soon as its call returns. */
  #command<Result>(command: (parts: Parts) => Result): Result {
    const result = command(this.#parts);
    this.#parts.state.ui.flush();
    return result;
  }

  /** @internal */
  get [SEAM](): Parts {
    return this.#parts;
  }

  /** @internal */
  connectedCallback(): void {
    // A property set before the element was defined hides its setter.
    for (const name of SETTING_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const { state, appearance, playback } = this.#parts;
    adoptStyles(this.#root);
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
    const setting = SETTING_NAMES.find((setting) => attributeOf(setting) === name);
    if (setting && before !== now) this.#assembled?.loader.attributeChanged(setting);
  }

  /** Fulfilled once the board is loaded or its error is shown. */
  get ready(): Promise<void> {
    return this.#parts.loader.ready();
  }

  /** Null before `ready`; then one universe for the element's life. */
  get universe(): Universe | null {
    const state = this.#assembled?.state;
    return state?.loaded ? state.universe : null;
  }

  get playing(): boolean {
    return this.#assembled?.playback.playing ?? false;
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
    await this.#command(({ director }) => director.goTo(generation));
  }

  /** Glides to an area: a rectangle, or "x y columns rows". */
  async show(area: Rect | string): Promise<void> {
    await this.#parts.director.show(asArea(area));
  }

  /** Pauses, and returns to the author's board and view, as one undo step. */
  restore(): void {
    this.#command(({ director }) => director.restore());
  }

  /** Whether the goal is met. The reader is told, as by the Check button. */
  check(): Promise<boolean> {
    return this.#parts.challenge.check();
  }

  /** Opens any readable format, or a PNG that Vida exported. If it rejects, the board stays. */
  load(content: Content): Promise<void> {
    return this.#parts.loader.load(content);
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
    return pictureUrl(this.#parts, options);
  }

  /** Where a cell lies in the viewport. */
  cellRect(x: number, y: number): DOMRect {
    return this.#parts.stage.cellRect(asNumber(x), asNumber(y));
  }
}

mirrorSettings(GameOfLifeElement.prototype);
