/** Undoes the base64 and the gzip that the build wraps the wasm module in. */
export function unpack(packed: string): Response {
  const gzipped = new ReadableStream<BufferSource>({
    start(controller) {
      controller.enqueue(fromBase64(packed));
      controller.close();
    },
  });
  // As a stream, it is compiled while the rest is unpacked.
  const headers = { "content-type": "application/wasm" };
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip")), { headers });
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const native: { name: string; fromBase64?: typeof fromBase64 } = Uint8Array;
  if (native.fromBase64) return native.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
