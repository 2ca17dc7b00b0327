/** Reads a stream to its end. `check` hears the length so far, and throws to stop. */
export async function collect(
  stream: ReadableStream<Uint8Array<ArrayBuffer>> | null,
  check: (length: number) => void = () => {},
): Promise<ArrayBuffer> {
  const [reader, chunks] = [stream?.getReader(), [] as BlobPart[]];
  try {
    for (let length = 0; ; ) {
      const chunk = (await reader?.read())?.value;
      if (!chunk) return await new Blob(chunks).arrayBuffer();
      chunks.push(chunk);
      length += chunk.length;
      check(length);
    }
  } finally {
    reader?.cancel().catch(() => {});
  }
}
