// Unpacks the wasm module, which the build compresses with LZMA. That makes vida.js 15 KB lighter
// than gzip does, for half a kilobyte of code; browsers have no LZMA of their own.

const HEADER_BYTES = 13;

/** The odds of each bit that the stream predicts, in tables named for what they decide. */
const odds = (size: number) => new Uint16Array(size).fill(1024);

/** Takes a `.lzma` file with its length in the header and the usual lc = 3, lp = 0, pb = 2. */
export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const header = new DataView(packed.buffer, packed.byteOffset);
  const bytes = new Uint8Array(header.getUint32(5, true));
  let read = HEADER_BYTES + 5;
  // In plain variables, numbers this large would be allocated at every bit.
  const coder = Uint32Array.of(-1, header.getUint32(HEADER_BYTES + 1)) as Uint32Array &
    [range: number, code: number];

  /** With no chance given, the two values are equally likely. */
  const decide = (chance?: number): number => {
    const bound = chance ? (coder[0] >>> 11) * chance : coder[0] >>> 1;
    const bit = coder[1] < bound ? 0 : 1;
    coder[0] = bit && chance ? coder[0] - bound : bound;
    if (bit) coder[1] -= bound;
    if (coder[0] < 1 << 24) {
      coder[0] <<= 8;
      coder[1] = (coder[1] << 8) | (packed[read++] as number);
    }
    return bit;
  };
  const bitOf = (table: Uint16Array, at: number): number => {
    const chance = table[at] as number;
    const bit = decide(chance);
    table[at] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  };
  const numberOf = (
    table: Uint16Array,
    base: number,
    bits: number,
    lowestFirst = false,
  ): number => {
    let node = 1;
    let reversed = 0;
    for (let place = 0; place < bits; place++) {
      node = 2 * node + bitOf(table, base + node);
      reversed |= (node & 1) << place;
    }
    return lowestFirst ? reversed : node - (1 << bits);
  };
  const lengthOf = (table: Uint16Array, phase: number): number => {
    if (!bitOf(table, 0)) return 2 + numberOf(table, 8 + 8 * phase, 3);
    return bitOf(table, 1) ? 18 + numberOf(table, 256, 8) : 10 + numberOf(table, 64 + 8 * phase, 3);
  };
  const [slots, nearBits, lowBits] = [odds(256), odds(128), odds(16)];
  const distanceOf = (length: number): number => {
    const slot = numberOf(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + numberOf(nearBits, distance - slot, bits, true);
    for (let place = bits - 1; place >= 4; place--) distance += decide() << place;
    return distance + numberOf(lowBits, 0, 4, true);
  };

  const [literals, kinds, lengths, repeatLengths] = [
    odds(8 * 768),
    odds(12 * 16),
    odds(512),
    odds(512),
  ];
  const distances = [0, 0, 0, 0];
  let [written, state] = [0, 0];
  const recalled = () => bytes[written - 1 - (distances[0] as number)] as number;
  const kind = (question: number) => bitOf(kinds, 16 * state + question);
  while (written < bytes.length) {
    const phase = written & 3;
    const afterMatch = state >= 7;
    if (!kind(phase)) {
      const base = written ? 768 * ((bytes[written - 1] as number) >> 5) : 0;
      // After a match, the byte that would have come next guides the odds until a bit differs.
      let node = 1;
      let guided = afterMatch;
      for (let guide = guided ? recalled() : 0; node < 256; guide <<= 1) {
        const expected = (guide >> 7) & 1;
        node = 2 * node + bitOf(literals, base + (guided ? 256 << expected : 0) + node);
        guided &&= (node & 1) === expected;
      }
      bytes[written++] = node;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length = 1;
    if (kind(4)) {
      const recent = kind(5) && (kind(6) ? 2 + kind(7) : 1);
      const isLong = recent || kind(8 + phase);
      if (recent) distances.unshift(...distances.splice(recent, 1));
      if (isLong) length = lengthOf(repeatLengths, phase);
      state = afterMatch ? 11 : isLong ? 8 : 9;
    } else {
      length = lengthOf(lengths, phase);
      distances.pop();
      distances.unshift(distanceOf(length));
      state = afterMatch ? 10 : 7;
    }
    for (; length > 0; length--, written++) bytes[written] = recalled();
  }
  return bytes;
}
