// Drives the engine's job in slices, so that input and drawing get their turn.
import type { RawGame } from "#wasm";
import type { State } from "./state.js";

const SLICE_MS = 6;
const SLOW_MS = 300;

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Resolves in a new task. A nested `setTimeout` would idle 4 ms between slices. */
export function nextTask(): Promise<void> {
  if (!channel) {
    channel = new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()?.();
  }
  channel.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

export class Jobs {
  /** Settles when the job under way ends, however it does. */
  idle: Promise<unknown> = Promise.resolve();
  #current: { start: number; isLoad: boolean } | null = null;
  #nextShowing = 0;
  /** Grows with each start and stop, so that a job that waits knows if it is still wanted. */
  #turn = 0;

  constructor(private readonly state: State) {}

  get busy(): boolean {
    return this.#current !== null;
  }

  /** Whether the job has run long enough to deserve a progress bar. */
  get slow(): boolean {
    return this.#current !== null && performance.now() - this.#current.start > SLOW_MS;
  }

  /** Whether the job is filling a new board, which would stay empty without it. */
  get loading(): boolean {
    return this.#current?.isLoad ?? false;
  }

  /** Starts a job in place of any other but a load, and says whether it ran to its end. */
  run(start: (game: RawGame) => void, isLoad = false): Promise<boolean> {
    const finished = this.#drive(start, isLoad);
    this.idle = finished.catch(() => {});
    return finished;
  }

  /** Ends any job but a load. */
  interrupt(): void {
    this.#turn++;
    if (!this.loading) this.cancel();
  }

  cancel(): void {
    this.#turn++;
    if (!this.busy) return;
    this.#current = null;
    this.state.game.cancel();
    this.state.changed();
  }

  async #drive(start: (game: RawGame) => void, isLoad: boolean): Promise<boolean> {
    const turn = ++this.#turn;
    while (this.loading && turn === this.#turn) await nextTask();
    if (turn !== this.#turn) return false;
    start(this.state.game);
    const job = { start: performance.now(), isLoad };
    this.#current = job;
    try {
      while (this.#current === job) {
        if (!this.#slice()) return true;
        await nextTask();
      }
      return false;
    } finally {
      if (this.#current === job) this.#current = null;
      if (performance.now() - job.start > SLOW_MS) this.state.redraw();
    }
  }

  #slice(): boolean {
    const { state } = this;
    const now = performance.now();
    let more = true;
    try {
      do more = state.game.work();
      while (more && performance.now() < now + SLICE_MS);
    } catch (error) {
      state.changed();
      throw error;
    }
    // Where a frame is dear, most of the time still goes to the work.
    if (more && now < this.#nextShowing) return true;
    this.#nextShowing = now + 4 * state.drawingTime;
    state.changed();
    // Counting the population here keeps it out of the frame's task.
    if (more) state.ui.update();
    return more;
  }
}
