// The runs of an experiment, and their sums. A million may come, so nothing shown goes through them.

import type { Plan, Trial, Trials } from "../../../engine/experiment.js";
import type { CensusRow } from "../../../engine/game.js";
import type { Edges } from "../../../engine/types.js";

const LONGEST = 10;

export type Measure = "population" | "lifespan";

export interface Run extends Omit<Trial, "objects"> {
  /** Pairs of a place among the species, as they were first met, and a count: `0:5 3:1`. */
  objects: string;
}

/** Runs as they are kept, with the species that they were the first to leave. */
export interface Batch {
  runs: Run[];
  species: CensusRow[];
}

/** The runs of one edge and one density that gave one value, and the first of them. */
export interface Dot {
  value: number;
  count: number;
  index: number;
}

/** What one edge and one density gave. */
export interface Spread {
  edges: Edges;
  density: number;
  dots: Dot[];
  runs: number;
  mean: number;
  deviation: number;
  least: number;
  most: number;
}

/** A species, summed over every run, and the first run that left it. */
export interface Find {
  row: CensusRow;
  count: number;
  index: number;
}

export const objectsOf = ({ objects }: Run) =>
  (objects ? objects.split(" ") : []).map((it) => it.split(":").map(Number) as [number, number]);

export class Results {
  readonly runs: Run[] = [];
  /** As they were first met. */
  readonly species: Find[] = [];
  /** By their places: the runs that took longest to settle, and those that have not. */
  readonly longest: number[] = [];
  readonly unsettled: number[] = [];
  readonly #places = new Map<string, number>();
  readonly #dots = new Map<string, Map<number, Dot>>();

  /** `rule` is the name of the plan's, which may be the whole file of a table. */
  constructor(
    readonly plan: Plan,
    readonly rule: string,
  ) {}

  add({ runs, species }: Trials): void {
    const places = species.map((row) => this.#placeOf(row));
    for (const run of runs) {
      const pairs = run.objects.map(([place, count]) => `${places[place]}:${count}`);
      this.#count({ ...run, objects: pairs.join(" ") });
    }
  }

  restore({ runs, species }: Batch): void {
    for (const row of species) this.#placeOf(row);
    for (const run of runs) this.#count(run);
  }

  batch(from: number, to: number): Batch {
    const met = this.species.filter(({ index }) => index >= from && index < to);
    return { runs: this.runs.slice(from, to), species: met.map(({ row }) => row) };
  }

  /** By rising density. A run that has not settled has no lifespan, and is left out. */
  spreads(measure: Measure, edges: Edges): Spread[] {
    return this.plan.densities.flatMap((density) => {
      const dots = [...(this.#dots.get(`${measure} ${edges} ${density}`)?.values() ?? [])];
      if (!dots.length) return [];
      const sum = (of: (value: number) => number) =>
        dots.reduce((sum, it) => sum + it.count * of(it.value), 0);
      const runs = sum(() => 1);
      const mean = sum((it) => it) / runs;
      const deviation = Math.sqrt(sum((it) => (it - mean) ** 2) / (runs - 1 || 1));
      const least = dots.reduce((least, it) => Math.min(least, it.value), Infinity);
      const most = dots.reduce((most, it) => Math.max(most, it.value), 0);
      return [{ edges, density, dots, runs, mean, deviation, least, most }];
    });
  }

  /** The most common first. */
  get finds(): Find[] {
    return [...this.species].sort((one, other) => other.count - one.count);
  }

  #placeOf(row: CensusRow): number {
    const place =
      this.#places.get(row.species.code) ?? this.species.push({ row, count: 0, index: -1 }) - 1;
    this.#places.set(row.species.code, place);
    return place;
  }

  #count(run: Run): void {
    const index = this.runs.push(run) - 1;
    for (const [place, count] of objectsOf(run)) {
      const find = this.species[place] as Find;
      if (!find.count) find.index = index;
      find.count += count;
    }
    for (const measure of ["population", "lifespan"] as const) {
      const [key, value] = [`${measure} ${run.edges} ${run.density}`, run[measure]];
      if (value === null) continue;
      const dots = this.#dots.get(key) ?? new Map<number, Dot>();
      const dot = dots.get(value) ?? { value, count: 0, index };
      dot.count++;
      this.#dots.set(key, dots.set(value, dot));
    }
    if (!this.plan.hasLifespan) return;
    const length = (at = 0) => this.runs[at]?.lifespan ?? 0;
    if (run.lifespan === null) this.unsettled.push(index);
    else if (this.longest.length < LONGEST || run.lifespan > length(this.longest.at(-1))) {
      this.longest.push(index);
      this.longest.sort((one, other) => length(other) - length(one)).splice(LONGEST);
    }
  }
}
