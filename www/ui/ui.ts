// DOM that follows the state. Text and attributes may be functions, which are read again after
// any change to what is observed.
import { formatNumber, type Language, type Phrase, say, type Values } from "../text/language.js";

type Plain = string | number | boolean | null;
export type Live = Plain | Phrase | (() => Plain | Phrase);
export type Attributes = Record<string, Live>;
export type Child = Node | Live;

/** Those that wait for an update. */
const stale = new Set<Ui>();
/** How many are under way. One may raise an event, by moving the focus. */
let updates = 0;

export class Ui {
  readonly #bindings: (() => void)[] = [];
  #ids = 0;

  constructor(
    readonly language: () => Language,
    readonly parent?: Ui,
    private readonly idPrefix = "n",
  ) {}

  say(phrase: Phrase, values?: Values): string {
    return say(this.language(), phrase, values);
  }

  number(value: number): string {
    return formatNumber(this.language(), value);
  }

  /** An id that is unique within the shadow root. */
  id(): string {
    return this.parent?.id() ?? this.idPrefix + this.#ids++;
  }

  /** Applies a value now, and again whenever an update finds it changed. */
  watch<T>(read: () => T, apply: (value: T) => void): void {
    let last = read();
    apply(last);
    this.#bindings.push(() => {
      const value = read();
      if (Object.is(value, last)) return;
      last = value;
      apply(value);
    });
  }

  /** Runs now, and on every update. */
  always(binding: () => void): void {
    binding();
    this.#bindings.push(binding);
  }

  /** A part that is left alone, and so costs nothing, while it is not shown. */
  scope(shown: () => boolean): Ui {
    const part = new Ui(this.language, this);
    this.always(() => shown() && part.#run());
    return part;
  }

  /** Builds a container's children when they are first `needed`. */
  lazily<Container extends HTMLElement>(
    container: Container,
    needed: () => boolean,
    build: () => Node[],
  ): Container {
    let isBuilt = false;
    this.watch(needed, (isNeeded) => {
      if (isBuilt || !isNeeded) return;
      isBuilt = true;
      container.append(...build());
    });
    return container;
  }

  /** An element that is built when it is first `shown`, and hidden whenever it is not. */
  optional(shown: () => boolean, build: () => HTMLElement): Node {
    const place = new Text();
    let element: HTMLElement | undefined;
    this.watch(shown, (isShown) => {
      if (isShown && !element) {
        element = build();
        place.replaceWith(element);
      }
      element?.toggleAttribute("hidden", !isShown);
    });
    return element ?? place;
  }

  /** Builds a container's children anew whenever `key` changes. */
  fill<Container extends HTMLElement>(
    container: Container,
    key: () => unknown,
    build: (ui: Ui) => Node[],
  ): Container {
    let part: Ui;
    this.watch(key, () => {
      part = new Ui(this.language, this);
      container.replaceChildren(...build(part));
    });
    this.always(() => part.#run());
    return container;
  }

  /** Makes each assignment to an object's public fields, or to those named, cause an update. */
  observe<Target extends object>(target: Target, names?: (keyof Target)[]): Target {
    for (const name of names ?? (Object.keys(target) as (keyof Target)[])) {
      let value = target[name];
      Object.defineProperty(target, name, {
        get: () => value,
        set: (next) => {
          if (!Object.is(next, value)) this.invalidate();
          value = next;
        },
      });
    }
    return target;
  }

  /** Something that is not observed has changed. Changes in a row share one update. */
  invalidate(): void {
    if (this.parent) this.parent.invalidate();
    else if (!stale.has(this)) {
      stale.add(this);
      queueMicrotask(() => this.flush());
    }
  }

  /** Updates now, for a script that may read the DOM as soon as its call returns. */
  flush(): void {
    if (!stale.delete(this)) return;
    updates++;
    try {
      this.#run();
    } finally {
      updates--;
    }
  }

  #run(): void {
    for (const binding of this.#bindings) binding();
  }

  h<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes: Attributes = {},
    ...children: Child[]
  ): HTMLElementTagNameMap[Tag] {
    const element = document.createElement(tag);
    for (const [name, live] of Object.entries(attributes)) {
      this.#bind(live, (value) => {
        // ARIA spells its booleans out; HTML's are present or absent.
        const spelled = name.startsWith("aria-");
        if (value === null || (value === false && !spelled)) element.removeAttribute(name);
        else element.setAttribute(name, value === true && !spelled ? "" : String(value));
      });
    }
    element.append(...children.map((child) => (child instanceof Node ? child : this.#text(child))));
    return element;
  }

  #text(live: Live): Text {
    const node = new Text();
    this.#bind(live, (value) => {
      node.data = String(value ?? "");
    });
    return node;
  }

  #bind(live: Live, apply: (value: Plain) => void): void {
    if (live === null || (typeof live !== "function" && typeof live !== "object")) {
      apply(live);
      return;
    }
    this.watch(() => {
      const value = typeof live === "function" ? live() : live;
      return value !== null && typeof value === "object" ? this.say(value) : value;
    }, apply);
  }
}

/** Adds a listener, and gives the element back. */
export function on<Target extends HTMLElement, Type extends keyof HTMLElementEventMap>(
  target: Target,
  type: Type,
  listener: (event: HTMLElementEventMap[Type]) => void,
): Target {
  target.addEventListener(type, (event) => {
    listener(event as HTMLElementEventMap[Type]);
    // A script that presses a control may read the others as soon as its call returns.
    if (!updates) for (const ui of stale) ui.flush();
  });
  return target;
}
