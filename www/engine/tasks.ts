// Calls the engine's scheduler whenever it has work, and hands each task's news to its owner.
import type { Output, Slice } from "#wasm";

export type { Output };

export interface Listeners {
  /** From 0 to 1. */
  progress?(done: number): void;
  /** If it throws, the task ends with that error. */
  output?(output: Output): void;
}

export interface Task {
  /** Says whether it ran to its end. */
  done: Promise<boolean>;
  cancel(): void;
  /** Blocks until it has ended, or for so many milliseconds. */
  finish(patience?: number): void;
}

interface Owner extends Listeners {
  resolve(finished: boolean): void;
  reject(error: unknown): void;
  cancel(): void;
}

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Calls back after input and drawing have had their turn. A nested timer would idle 4 ms. */
function soon(callback: () => void): void {
  if (!channel) {
    channel = new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()?.();
  }
  waiting.push(callback);
  channel.port2.postMessage(null);
}

export class Tasks {
  readonly #owners = new Map<number, Owner>();
  #isWaking = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly slice: () => Slice) {}

  add(id: number, listeners: Listeners, cancel: () => void): Task {
    const done = new Promise<boolean>((resolve, reject) => {
      this.#owners.set(id, { ...listeners, resolve, reject, cancel });
    });
    return {
      done,
      cancel: () => {
        cancel();
        this.wake();
      },
      finish: (patience = Infinity) => {
        const deadline = performance.now() + patience;
        while (this.#owners.has(id) && performance.now() < deadline) this.work();
      },
    };
  }

  /** Something has changed that a task may be waiting for. */
  wake(): void {
    if (this.#isWaking || !this.#owners.size) return;
    this.#isWaking = true;
    soon(() => {
      this.#isWaking = false;
      this.work();
    });
  }

  work(): void {
    const { events, rest } = this.slice();
    clearTimeout(this.#timer);
    if (rest) this.#timer = setTimeout(() => this.work(), rest);
    for (const event of events) this.#deliver(event);
    if (rest === 0) this.wake();
  }

  #deliver(event: Slice["events"][number]): void {
    const owner = this.#owners.get(event.id);
    try {
      if (event.type === "failed") throw event.error;
      if (event.type === "progress") owner?.progress?.(event.done);
      else if (event.type !== "cancelled" && event.output) owner?.output?.(event.output);
      if (event.type === "progress" || event.type === "output") return;
      owner?.resolve(event.type === "done");
    } catch (error) {
      owner?.cancel();
      owner?.reject(error);
    }
    this.#owners.delete(event.id);
  }
}
