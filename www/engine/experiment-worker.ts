// A worker that makes the runs it is asked for. The page lends it the compiled engine.

import { initSync, type Plan, RawLaboratory, set_memory_scarce } from "#wasm";

export interface Order {
  module: WebAssembly.Module | undefined;
  plan: Plan;
  first: number;
  count: number;
}

let laboratory: RawLaboratory | undefined;

globalThis.onmessage = ({ data: { module, plan, first, count } }: MessageEvent<Order>) => {
  if (module) initSync({ module });
  // Many share the machine.
  set_memory_scarce(true);
  laboratory ??= new RawLaboratory(plan);
  postMessage(laboratory.trials(first, count));
};
globalThis.onmessageerror = () => {
  throw new Error("The engine could not be shared.");
};
