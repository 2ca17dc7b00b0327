// Runs an experiment on every core, and hands its runs over in their order. Only the app has it.

import { type Plan, RawLaboratory, type Trial, type Trials } from "#wasm";
import type { Order } from "./experiment-worker.js";
import type { Game } from "./game.js";
import { checkRoom, engineModule, isMemoryScarce } from "./init.js";
import type { Output, Task } from "./tasks.js";

export type { Plan, Trial, Trials };

/** A worker is given about so many milliseconds of runs at a time, and at most so many runs. */
const [ORDER_MS, MAX_ORDER] = [30, 500];
const mostWorkers = () => (isMemoryScarce() ? 4 : 32);

export const runsOf = (plan: Plan) => plan.repeats * plan.edges.length * plan.densities.length;

/** From run `first` on. It throws if the plan is past a limit. */
export function runExperiment(
  game: Game,
  plan: Plan,
  first: number,
  take: (trials: Trials) => void,
): Omit<Task, "finish"> {
  checkRoom(plan.rule);
  new RawLaboratory(plan).free();
  const [end, workers, early] = [runsOf(plan), new Set<Worker>(), new Map<number, Trials>()];
  const script = URL.createObjectURL(new Blob([EXPERIMENT_WORKER], { type: "text/javascript" }));
  let [ordered, taken] = [first, first];
  let inPage: Task | undefined;
  let settle: (isWhole: boolean | Promise<boolean>) => void;
  const done = new Promise<boolean>((resolve) => {
    settle = (isWhole) => {
      for (const worker of workers)
        Object.assign(worker, { onmessage: null, onerror: null }).terminate();
      URL.revokeObjectURL(script);
      resolve(isWhole);
    };
  });

  // A policy may forbid workers. And if a run has failed, the page finds out why.
  const goOnInPage = () => {
    const output = (made: Output) => made.type === "trials" && take(made.trials);
    inPage = game.start({ ask: { experiment: [plan, taken] } }, { output });
    settle(inPage.done);
  };

  const order = (worker: Worker, wanted: number, module?: WebAssembly.Module) => {
    const [from, start] = [ordered, performance.now()];
    // The last runs are shared out, so that all end together.
    const count = Math.min(wanted, MAX_ORDER, Math.ceil((end - from) / (2 * workers.size)));
    if (!count) return;
    ordered += count;
    worker.postMessage({ module, plan, first: from, count } satisfies Order);
    worker.onmessage = ({ data }: MessageEvent<Trials>) => {
      order(worker, Math.ceil(count * Math.min(8, ORDER_MS / (performance.now() - start))));
      early.set(from, data);
      for (let next = early.get(taken); next; next = early.get(taken)) {
        early.delete(taken);
        taken += next.runs.length;
        take(next);
      }
      if (taken === end) settle(true);
    };
  };

  try {
    while (workers.size < Math.min(navigator.hardwareConcurrency || 1, mostWorkers(), end - first))
      workers.add(new Worker(script));
    for (const worker of workers) {
      worker.onerror = (event) => {
        event.preventDefault();
        goOnInPage();
      };
      order(worker, 1, engineModule());
    }
  } catch {
    goOnInPage();
  }
  return { done, cancel: () => (inPage ? inPage.cancel() : settle(false)) };
}
