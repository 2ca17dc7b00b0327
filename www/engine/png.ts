// Writes a PNG of few colours as its rows come. A canvas of the largest picture would take 64 MB,
// and hold up the page.
import { crc32 } from "#wasm";
import { Indexed, type Pixels } from "./indexed.js";
import { withRoom } from "./universe.js";

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
/** Eight bits a pixel, which index a palette. */
const PIXEL_FORMAT = [8, 3, 0, 0, 0];

function bigEndian(number: number): number[] {
  return [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);
}

export function pngChunk(type: string, data: ArrayLike<number>): Blob {
  const body = new Uint8Array(4 + data.length);
  new TextEncoder().encodeInto(type, body);
  body.set(data, 4);
  const [length, sum] = [data.length, crc32(withRoom(body))].map((it) =>
    Uint8Array.from(bigEndian(it)),
  );
  return new Blob([length ?? "", body, sum ?? ""]);
}

/** The data of the first chunk of a type, if the file is a PNG that has one. */
export function pngChunkIn(file: ArrayBuffer, type: string): Uint8Array | null {
  const [bytes, view] = [new Uint8Array(file), new DataView(file)];
  if (SIGNATURE.some((byte, at) => byte !== bytes[at])) return null;
  for (let at = SIGNATURE.length; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    if (String.fromCharCode(...bytes.subarray(at + 4, at + 8)) === type)
      return bytes.subarray(at + 8, at + 8 + view.getUint32(at));
  }
  return null;
}

export class PngWriter {
  #size = { width: 0, height: 0 };
  readonly #indexed = new Indexed();
  readonly #rows: WritableStreamDefaultWriter<BufferSource>;
  readonly #chunks: Blob[] = [];
  readonly #packed: Promise<void>;

  constructor() {
    const { readable, writable } = new CompressionStream("deflate");
    const write = (bytes: Uint8Array) => void this.#chunks.push(pngChunk("IDAT", bytes));
    this.#packed = readable.pipeTo(new WritableStream({ write }));
    this.#rows = writable.getWriter();
  }

  add(image: Pixels): void {
    this.#size = { width: image.width, height: this.#size.height + image.height };
    // Each row begins with a zero, for no filter.
    this.#rows.write(this.#indexed.rows(image, 1));
  }

  /** `extra` is whole chunks, which go after the header. */
  async finish(extra: BlobPart): Promise<Blob> {
    await Promise.all([this.#rows.close(), this.#packed]);
    const { width, height } = this.#size;
    const channels = this.#indexed.colours.flat();
    const parts = [
      SIGNATURE,
      pngChunk("IHDR", [...bigEndian(width), ...bigEndian(height), ...PIXEL_FORMAT]),
      extra,
      pngChunk(
        "PLTE",
        channels.filter((_, at) => at % 4 < 3),
      ),
      pngChunk(
        "tRNS",
        channels.filter((_, at) => at % 4 === 3),
      ),
      ...this.#chunks,
      pngChunk("IEND", []),
    ];
    return new Blob(parts, { type: "image/png" });
  }
}
