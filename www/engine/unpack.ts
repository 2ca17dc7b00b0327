/** Undoes the base64, the gzip and the arrangement that the build packs the wasm module in. */
export async function unpack(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  const gzipped = new ReadableStream<BufferSource>({
    start(controller) {
      controller.enqueue(fromBase64(packed));
      controller.close();
    },
  });
  const arranged = new Response(gzipped.pipeThrough(new DecompressionStream("gzip")));
  return restored(new Uint8Array(await arranged.arrayBuffer()));
}

/** `scripts/lib/arrange.mjs` gives the layout. */
function restored(dealt: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const [crc = 0, start = 0, end = 0, header = 0] = new Int32Array(dealt.buffer, 256, 4);
  const next = new Int32Array(dealt.buffer.slice(268, header));
  const wasm = new Uint8Array(dealt.length - header);
  let [at, from] = [start, header + start];
  wasm.set(dealt.subarray(header, from));
  while (at < end) {
    const opcode = dealt[from++] ?? 0;
    const lane = dealt[opcode] ?? 0;
    wasm[at++] = opcode;
    if (lane === 0) continue;
    if (lane === 1) wasm[at++] = dealt[from++] ?? 0;
    let place = next[lane] ?? 0;
    do wasm[at++] = dealt[place] ?? 0;
    while ((dealt[place++] ?? 0) > 127);
    next[lane] = place;
  }
  wasm.set(dealt.subarray(from, from + wasm.length - at), at);
  wasm.set(new Uint8Array(crcTables().buffer, 4), crc);
  return wasm;
}

/** Each of the sixteen takes the one before it a byte further. */
function crcTables(): Int32Array {
  const tables = new Int32Array(16 * 256);
  for (let byte = 0; byte < 256; byte++) {
    let sum = byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (-(sum & 1) & 0xedb88320);
    tables[byte] = sum;
  }
  for (let at = 256; at < tables.length; at++) {
    const sum = tables[at - 256] ?? 0;
    tables[at] = (sum >>> 8) ^ (tables[sum & 255] ?? 0);
  }
  return tables;
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const native: { name: string; fromBase64?: typeof fromBase64 } = Uint8Array;
  if (native.fromBase64) return native.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
