// The latest experiments, kept in IndexedDB as their runs come in. docs/formats.md has the layout.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Plan } from "../../../engine/experiment.js";
import { type Batch, Results } from "./results.js";

const VERSION = 1;
/** Other tabs may be running one too. */
const MAX_KEPT = 5;
const MAX_BATCH = 2000;
/** In the tab's own storage: the key of the one that it shows. */
const SHOWN = "vida:experiment";

interface Schema extends DBSchema {
  plans: { key: number; value: { version: number; plan: Plan; rule: string } };
  /** By their plan's key and their first run. */
  batches: { key: [number, number]; value: Batch };
}

const batchesOf = (key: number) => IDBKeyRange.bound([key, 0], [key, Infinity]);

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Where storage is blocked or full, results last for the visit. */
async function withDatabase<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    opening ??= openDB<Schema>("vida-experiments", VERSION, {
      upgrade(created) {
        created.createObjectStore("plans", { autoIncrement: true });
        created.createObjectStore("batches");
      },
    });
    return await work(await opening);
  } catch {
    return undefined;
  }
}

export class KeptExperiment {
  private constructor(
    readonly results: Results,
    private readonly key: Promise<number | undefined>,
  ) {}

  static of(results: Results): KeptExperiment {
    const key = withDatabase(async (database) => {
      const key = await database.add("plans", {
        version: VERSION,
        plan: results.plan,
        rule: results.rule,
      });
      sessionStorage.setItem(SHOWN, String(key));
      for (const old of (await database.getAllKeys("plans")).slice(0, -MAX_KEPT)) {
        await database.delete("plans", old);
        await database.delete("batches", batchesOf(old));
      }
      return key;
    });
    return new KeptExperiment(results, key);
  }

  /** This tab's, or else the latest. */
  static last(): Promise<KeptExperiment | undefined> {
    return withDatabase(async (database) => {
      const keys = await database.getAllKeys("plans");
      const key = keys.find((it) => String(it) === sessionStorage.getItem(SHOWN)) ?? keys.at(-1);
      const head = key === undefined ? key : await database.get("plans", key);
      if (key === undefined || head?.version !== VERSION) return undefined;
      const results = new Results(head.plan, head.rule);
      for (;;) {
        const batch = await database.get("batches", [key, results.runs.length]);
        if (!batch) return new KeptExperiment(results, Promise.resolve(key));
        results.restore(batch);
      }
    });
  }

  /** Stores the runs that storage lacks. Another tab may be making the very same ones. */
  update(): Promise<unknown> {
    return withDatabase(async (database) => {
      const key = await this.key;
      if (key === undefined) return;
      const writing = database.transaction(["plans", "batches"], "readwrite");
      const batches = writing.objectStore("batches");
      const append = async () => {
        if (!(await writing.objectStore("plans").count(key))) return;
        const last = await batches.openCursor(batchesOf(key), "prev");
        const end = this.results.runs.length;
        for (
          let from = last ? last.key[1] + last.value.runs.length : 0;
          from < end;
          from += MAX_BATCH
        )
          await batches.put(this.results.batch(from, Math.min(end, from + MAX_BATCH)), [key, from]);
      };
      await Promise.all([append(), writing.done]);
    });
  }
}
