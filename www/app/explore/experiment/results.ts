// The runs of an experiment, and their sums.
import type { CensusRow, Trial } from "../../../engine/game.js";
import type { Edges } from "../../../engine/types.js";

/** What all its runs share. */
export interface Conditions {
  columns: number;
  rows: number;
  rule: string;
  /** The same, or the file of its table. */
  ruleText: string;
  generations: number;
  hasLifespan: boolean;
  edges: Edges[];
  densities: number[];
}

export type Run = Omit<Trial, "census">;

/** The populations that one edge and one density left. */
export interface Spread {
  edges: Edges;
  density: number;
  runs: number;
  mean: number;
  deviation: number;
  least: number;
  most: number;
}

/** A species, summed over every run. */
export interface Find {
  row: CensusRow;
  count: number;
  first: Run;
}

export class Results {
  readonly runs: Run[] = [];
  readonly #populations = new Map<string, number[]>();
  readonly #finds = new Map<string, Find>();

  constructor(readonly conditions: Conditions) {}

  add({ census, ...run }: Trial): void {
    this.runs.push(run);
    const key = `${run.edges} ${run.density}`;
    const populations = this.#populations.get(key) ?? [];
    populations.push(run.population);
    this.#populations.set(key, populations);
    for (const row of census) {
      const find = this.#finds.get(row.species.code) ?? { row, count: 0, first: run };
      find.count += row.species.count;
      this.#finds.set(row.species.code, find);
    }
  }

  /** By rising density. */
  spreads(edges: Edges): Spread[] {
    return this.conditions.densities.flatMap((density) => {
      const populations = this.#populations.get(`${edges} ${density}`);
      if (!populations) return [];
      const runs = populations.length;
      const mean = populations.reduce((sum, it) => sum + it, 0) / runs;
      const squares = populations.reduce((sum, it) => sum + (it - mean) ** 2, 0);
      const deviation = Math.sqrt(squares / (runs - 1 || 1));
      const [least, most] = [Math.min(...populations), Math.max(...populations)];
      return [{ edges, density, runs, mean, deviation, least, most }];
    });
  }

  /** The most common first. */
  get finds(): Find[] {
    return [...this.#finds.values()].sort((one, other) => other.count - one.count);
  }
}
