// For an element elsewhere in the page, which names boards by their ids.

import { failure, isVidaError } from "../../engine/errors.js";
import { explainError } from "../../text/errors.js";
import { languageOf } from "../../text/language.js";
import styles from "./companion.css";
import { coreOf } from "./element.js";
import type { Core } from "./feature.js";
import { startWhenNear } from "./presence.js";

export function boardNamed(id: string, from: Element): Core | undefined {
  const root = from.getRootNode() as Partial<Document>;
  return coreOf(root.getElementById?.(id));
}

/** A board may come later in the page than what names it. */
export async function parsed({ ownerDocument: page }: Element): Promise<void> {
  if (page.readyState === "loading")
    await new Promise((go) => page.addEventListener("DOMContentLoaded", go));
}

/** Tells whenever an id may have come to name another element. Gives the way to stop. */
export function watchIds(element: Element, hear: () => void): () => void {
  const watcher = new MutationObserver(hear);
  watcher.observe(element.getRootNode(), {
    subtree: true,
    childList: true,
    attributeFilter: ["id"],
  });
  return () => watcher.disconnect();
}

/** Follows the boards that an element's `for` names, as long as it is in a page. */
export class Companion {
  boards: Core[] = [];
  /** What is wrong with the element, in the reader's language. */
  problem = "";
  #stop: (() => void) | undefined;

  constructor(
    private readonly element: HTMLElement,
    /** Runs after each update of a board. What it throws becomes the problem. */
    private readonly update: (boards: Core[]) => void,
    private readonly show: (problem: string) => void,
  ) {}

  async connect(): Promise<void> {
    startWhenNear(this.element);
    await parsed(this.element);
    this.#stop?.();
    if (!this.element.isConnected) return;
    this.#stop = watchIds(this.element, () => this.find());
    this.find();
  }

  disconnect(): void {
    this.#stop?.();
    this.#stop = undefined;
    this.#follow([]);
  }

  get #ids(): string[] {
    return this.element.getAttribute("for")?.match(/[^\s,]+/g) ?? [""];
  }

  find(): void {
    if (!this.#stop) return;
    this.#follow(this.#ids.flatMap((id) => boardNamed(id, this.element) ?? []));
    this.#hear();
  }

  #follow(boards: Core[]): void {
    for (const { state } of this.boards) state.observers.delete(this.#hear);
    for (const { state } of boards) state.observers.add(this.#hear);
    this.boards = boards;
  }

  readonly #hear = (): void => {
    let problem = "";
    try {
      const id = this.#ids.find((id) => !this.boards.some(({ state }) => state.host.id === id));
      if (id !== undefined) throw failure("invalid-argument", "no-board", { name: "for", id });
      this.update(this.boards);
    } catch (fault) {
      if (!isVidaError(fault)) throw fault;
      problem = explainError(languageOf(this.element), fault);
    }
    if (problem === this.problem) return;
    this.problem = problem;
    if (problem) console.warn(`<${this.element.localName}>: ${problem}`, this.element);
    this.show(problem);
  };
}

let sheet: CSSStyleSheet | undefined;

/** A shadow root for an element in prose: its own text, and after it the text of a problem, which this gives. */
export function inProse(element: HTMLElement, ...more: CSSStyleSheet[]): Text {
  const [slot, small] = [document.createElement("slot"), document.createElement("small")];
  const root = element.attachShadow({ mode: "open" });
  root.append(slot, small);
  sheet ??= sheetOf(styles);
  root.adoptedStyleSheets = [sheet, ...more];
  return small.appendChild(new Text());
}

export function sheetOf(styles: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  return sheet;
}
