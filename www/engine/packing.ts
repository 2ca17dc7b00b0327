// A value as short text, for a link or a hand-in: JSON, compressed, in base64url.

import { collect } from "./streams.js";

export function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (it) =>
    it.charCodeAt(0),
  );
}

export async function packed(value: unknown): Promise<string> {
  // Unlike "deflate-raw", this ends in a checksum.
  const stream = new Blob([JSON.stringify(value)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  return toBase64Url(new Uint8Array(await collect(stream)));
}

/** It rejects if the text is damaged, or holds more than `limit` bytes. */
export async function unpacked(text: string, limit: number): Promise<Record<string, unknown>> {
  const stream = new Blob([fromBase64Url(text)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  const json = await collect(stream, (length) => {
    if (length > limit) throw new RangeError("limit");
  });
  return Object(JSON.parse(new TextDecoder().decode(json)));
}
