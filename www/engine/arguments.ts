// JavaScript callers can pass anything; the glue would coerce it, or trap.
import { failure } from "./errors.js";

export type Content = string | ArrayBuffer | ArrayBufferView;

const MAX_TEXT_MB = 256;

/** Anything but a number becomes NaN, which the engine refuses by the argument's name. */
export function asNumber(value: unknown): number {
  return typeof value === "number" ? value : Number.NaN;
}

export function asText(name: string, value: unknown): string {
  if (typeof value !== "string") throw failure("invalid-argument", "not-text", { name });
  return value;
}

/** Refuses what is too long before it is copied into the engine's memory. */
export function checkLength(bytes: number): void {
  if (bytes > MAX_TEXT_MB * 2 ** 20) {
    throw failure("too-large", "text-too-large", { limit: MAX_TEXT_MB });
  }
}

export function asBytes(content: unknown): Uint8Array {
  const bytes = toBytes(content);
  checkLength(bytes.length);
  return bytes;
}

function toBytes(content: unknown): Uint8Array {
  if (typeof content === "string") {
    checkLength(content.length);
    return new TextEncoder().encode(content);
  }
  if (ArrayBuffer.isView(content)) {
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  }
  // Unlike `instanceof`, this holds for a buffer from another frame.
  if (Object.prototype.toString.call(content) === "[object ArrayBuffer]") {
    return new Uint8Array(content as ArrayBuffer);
  }
  throw failure("invalid-argument", "not-content");
}
