import instantiate, { has_room, set_memory_scarce } from "#wasm";
import { failure } from "./errors.js";
import { unpack } from "./unpack.js";

/** The smallest module with a SIMD value: one function type that returns a v128. */
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

let loading: Promise<{ memory: WebAssembly.Memory }> | undefined;
let memory: WebAssembly.Memory | undefined;

let compiled: WebAssembly.Module | undefined;

/** @internal For workers to share. */
export const engineModule = () => compiled;

let noteStart = () => {};
const asked = new Promise<void>((resolve) => {
  noteStart = resolve;
});

/** @internal As `init`, but it leaves the starting to someone else. */
export function started(): Promise<unknown> {
  return loading ?? asked.then(init);
}

/** @internal */
export const isStarted = () => loading !== undefined;

/** Starts the engine. It may be called any number of times: a page has one instance. */
export function init(): Promise<{ memory: WebAssembly.Memory }> {
  loading ??= load();
  noteStart();
  return loading;
}

async function load(): Promise<{ memory: WebAssembly.Memory }> {
  const capable = typeof WebAssembly === "object" && WebAssembly.validate(SIMD_PROBE);
  if (!capable) throw failure("load-failed", "old-browser");

  try {
    compiled = await WebAssembly.compile(await unpack(PACKED_WASM));
    ({ memory } = await instantiate({ module_or_path: compiled }));
  } catch (error) {
    const forbidden = /CSP|Content.Security.Policy|unsafe-eval/i.test(String(error));
    throw failure("load-failed", forbidden ? "wasm-forbidden" : "old-browser");
  }
  set_memory_scarce(isMemoryScarce());
  return { memory };
}

/** @internal Only Chromium tells its gigabytes. Elsewhere, a finger suggests a phone or a tablet. */
export function isMemoryScarce(): boolean {
  const { deviceMemory }: { userAgent?: string; deviceMemory?: number } =
    globalThis.navigator ?? {};
  return deviceMemory
    ? deviceMemory <= 4
    : (globalThis.matchMedia?.("(pointer: coarse)").matches ?? false);
}

/** @internal */
export function engineMemory(): WebAssembly.Memory {
  if (!memory) throw failure("load-failed", "not-started");
  return memory;
}

/** What a call may keep in small allocations, which are not checked one by one. */
const ROOM_FOR_A_CALL = 64 << 10;
/** A character is copied in as up to three bytes, and then again by whoever reads it. */
const ROOM_FOR_A_CHARACTER = 8;

/** @internal Goes before a call that may keep memory: running out of it would trap. */
export function checkRoom(argument: string | Uint8Array = ""): void {
  engineMemory();
  const bytes = argument.length * (typeof argument === "string" ? ROOM_FOR_A_CHARACTER : 1);
  if (!has_room(bytes + ROOM_FOR_A_CALL)) throw failure("out-of-memory", "no-memory");
}

/** @internal A view that lasts until the next call into the engine. */
export function bytesAt(pointer: number, length: number): Uint8Array {
  return new Uint8Array(engineMemory().buffer, pointer, length);
}
