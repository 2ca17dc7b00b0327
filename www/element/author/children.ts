// The marks and the tour stops inside a board, as they are now.
import { failure } from "../../engine/errors.js";
import type { State } from "../state.js";
import { type Cue, type Mark, readCue, readMark, textOf } from "./read.js";

const LIMIT = 500;

export interface Stop extends Cue {
  caption: string;
}

export class Children {
  marks: Mark[] = [];
  stops: Stop[] = [];
  /** What is wrong with the first bad one, which is left out. */
  #fault: unknown = null;
  readonly #changes = new MutationObserver((records) => this.#hear(records));

  constructor(private readonly state: State) {
    state.ui.observe(this);
    this.#changes.observe(state.host, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    this.#read();
    let shown: unknown = null;
    state.ui.watch(
      () => (state.loaded ? this.#fault : null),
      (fault) => {
        if (state.error === shown) state.error = null;
        shown = fault;
        // A listener must not run in the middle of an update.
        if (fault) queueMicrotask(() => state.fail(fault));
      },
    );
  }

  /** For a script that has changed one, and asks for a picture in the same turn. */
  catchUp(): void {
    this.#hear(this.#changes.takeRecords());
  }

  #hear(records: MutationRecord[]): void {
    if (!records.some(({ type, target }) => type !== "attributes" || target !== this.state.host))
      return;
    this.#read();
    if (this.state.loaded) this.state.viewChanged();
  }

  #read(): void {
    const faults: unknown[] = [];
    const all = <Child>(element: string, read: (child: Element) => Child): Child[] => {
      const children = [...this.state.host.querySelectorAll(element)];
      if (children.length > LIMIT)
        faults.push(failure("too-large", "too-many-children", { element, limit: LIMIT }));
      return children.slice(0, LIMIT).flatMap((child) => {
        try {
          return [read(child)];
        } catch (fault) {
          faults.push(fault);
          return [];
        }
      });
    };
    this.marks = all("life-mark", readMark);
    this.stops = all("life-cue", (child) => ({ ...readCue(child), caption: textOf(child) }));
    // The same fault is not told again for a change that has nothing to do with it.
    if (String(faults[0] ?? null) !== String(this.#fault)) this.#fault = faults[0] ?? null;
  }
}
