// How a board is played and shown. Each value has three owners, and the last that has one wins: the
// author's attribute, the reader's hand, and the document, with which it leaves.

import type { Edges, SoupSymmetry } from "../../engine/types.js";
import type { Grid, Settings } from "../api.js";

/** What a document may bring along. */
export interface Pace {
  density: number;
  symmetry: SoupSymmetry | undefined;
  interval: number;
  topSpeed: boolean;
  /** Generations a step. */
  stride: number;
  preview: boolean;
  trail: Settings["trail"];
  grid: Grid;
}

/** What a new board gets in place of a plane that a pattern was only lent. */
export interface Usual {
  columns: number;
  rows: number;
  edges: Edges;
}

export type Values = Pace & Usual;

export const CLASSIC: Values = {
  density: 30,
  symmetry: undefined,
  interval: 100,
  topSpeed: false,
  stride: 1,
  preview: false,
  trail: null,
  grid: "auto",
  columns: 60,
  rows: 40,
  edges: "torus",
};

export class Preferences {
  readonly #authors = { ...CLASSIC };
  readonly #chosen: Partial<Values> = {};
  readonly #brought = new Map<number, Partial<Values>>();
  /** Each is told of every choice by hand. */
  readonly listeners: ((change: Partial<Values>) => void)[] = [];

  constructor(
    private readonly document: () => number,
    private readonly changed: () => void = () => {},
  ) {}

  get<Name extends keyof Values>(name: Name, document = this.document()): Values[Name] {
    return this.#brought.get(document)?.[name] ?? this.#chosen[name] ?? this.#authors[name];
  }

  get usual(): Usual {
    return { columns: this.get("columns"), rows: this.get("rows"), edges: this.get("edges") };
  }

  /** With `overrules`, the author has changed an attribute under the reader's eyes. */
  setAuthors(change: Partial<Values>, overrules = false): void {
    Object.assign(this.#authors, change);
    if (overrules) this.#forget(change, this.#chosen, this.#brought.get(this.document()));
    this.changed();
  }

  choose(change: Partial<Values>): void {
    this.recall(change);
    this.#forget(change, this.#brought.get(this.document()));
    for (const listener of this.listeners) listener(change);
  }

  /** What was chosen on an earlier visit. */
  recall(chosen: Partial<Values>): void {
    Object.assign(this.#chosen, chosen);
    this.changed();
  }

  /** For the open document alone. */
  bring(pace: Partial<Pace>): void {
    this.#brought.set(this.document(), { ...this.#brought.get(this.document()), ...pace });
    this.changed();
  }

  #forget(change: Partial<Values>, ...owners: (Partial<Values> | undefined)[]): void {
    for (const name of Object.keys(change) as (keyof Values)[])
      for (const owner of owners) delete owner?.[name];
  }
}
