// Deals a wasm module's operands into lanes by kind, where gzip packs them a seventh smaller.
// www/engine/unpack.ts puts them back. It follows the same table, so nothing is lost where the table
// mistakes some other byte for an opcode.

const CODE_SECTION = 10;
/** The opcodes whose operand goes to each lane. Lane 0 keeps all else. */
const LANES = [
  [],
  // Loads and stores, whose operand comes after one byte of alignment.
  Array.from({ length: 23 }, (_, at) => 0x28 + at),
  [0x0c, 0x0d], // br, br_if
  [0x10], // call
  [0x20], // local.get
  [0x21, 0x22], // local.set, local.tee
  [0x41], // i32.const
  [0x42], // i64.const
];

/** @type {(wasm: Uint8Array) => [start: number, end: number]} */
function codeOf(wasm) {
  for (let at = 8; at < wasm.length; ) {
    const section = wasm[at++];
    let [length, shift] = [0, 0];
    do length += (wasm[at] & 127) << (7 * shift++);
    while (wasm[at++] > 127);
    if (section === CODE_SECTION) return [at, at + length];
    at += length;
  }
  throw new Error("The wasm module has no code.");
}

/**
 * The lane of each opcode in 256 bytes; in 32 bits each, where the code starts and ends and where
 * each lane starts; and the lanes.
 * @type {(wasm: Uint8Array) => Buffer}
 */
export function dealt(wasm) {
  const laneOf = new Uint8Array(256);
  for (const [lane, opcodes] of LANES.entries()) for (const code of opcodes) laneOf[code] = lane;
  const [[start, end], lanes] = [codeOf(wasm), LANES.map(() => [])];
  let at = 0;
  while (at < wasm.length) {
    const lane = at >= start && at < end ? laneOf[wasm[at]] : 0;
    lanes[0].push(wasm[at++]);
    if (lane === 1) lanes[0].push(wasm[at++]);
    if (lane === 0) continue;
    do lanes[lane].push(wasm[at]);
    while (wasm[at++] > 127);
  }
  const places = [start, end, laneOf.length + 4 * (2 + lanes.length)];
  for (const lane of lanes.slice(0, -1)) places.push(places.at(-1) + lane.length);
  return Buffer.concat(
    [laneOf, Uint32Array.from(places).buffer, ...lanes].map((it) => Buffer.from(it)),
  );
}
