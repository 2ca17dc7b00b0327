// Arranges a wasm module so that gzip packs it a fifth smaller. www/engine/unpack.ts undoes it.
//
// Operands are dealt into lanes by kind. Both sides follow one table, so nothing is lost where that
// mistakes some other byte for an opcode. CRC-32's tables, which do not compress, are left blank.

import { createHash } from "node:crypto";

const CODE_SECTION = 10;
/** The opcodes whose operand goes to each lane. Lane 0 keeps all else. */
const LANES = [
  [],
  // Loads and stores, whose operand comes after one byte of alignment.
  Array.from({ length: 23 }, (_, at) => 0x28 + at),
  [0x02, 0x03, 0x04], // block, loop, if
  [0x0c, 0x0d], // br, br_if
  [0x10], // call
  [0x20], // local.get
  [0x21, 0x22], // local.set, local.tee
  [0x41], // i32.const
  [0x42], // i64.const
];
/** How crc32fast's tables begin, and their bytes, less a first zero that Binaryen may leave out. */
const [CRC_START, CRC_BYTES] = [Buffer.from("963007772c610eee", "hex"), 16 * 256 * 4 - 4];
const CRC_DIGEST = "D41bd01mSNocIevOYe5JYuwiplxU0iFVD7M2Ga3MqvE=";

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
 * The lane of each opcode, in 256 bytes. Then, in 32 bits each, where the CRC tables start, where
 * the code starts and ends, and where each lane starts. Then the lanes.
 * @type {(module: Uint8Array) => Buffer}
 */
export function arranged(module) {
  const [wasm, laneOf] = [Buffer.from(module), new Uint8Array(256)];
  const crc = wasm.indexOf(CRC_START);
  const tables = wasm.subarray(crc, crc + CRC_BYTES);
  if (createHash("sha256").update(tables).digest("base64") !== CRC_DIGEST)
    throw new Error("The wasm module lacks the CRC tables that unpack.ts would write.");
  tables.fill(0);

  for (const [lane, opcodes] of LANES.entries()) for (const code of opcodes) laneOf[code] = lane;
  const [[start, end], lanes] = [codeOf(wasm), LANES.map(() => [])];
  for (let at = 0; at < wasm.length; ) {
    const lane = at >= start && at < end ? laneOf[wasm[at]] : 0;
    lanes[0].push(wasm[at++]);
    if (lane === 1) lanes[0].push(wasm[at++]);
    if (lane === 0) continue;
    do lanes[lane].push(wasm[at]);
    while (wasm[at++] > 127);
  }
  const places = [crc, start, end, laneOf.length + 4 * (3 + lanes.length)];
  for (const lane of lanes.slice(0, -1)) places.push(places.at(-1) + lane.length);
  const parts = [laneOf, Uint32Array.from(places).buffer, ...lanes];
  return Buffer.concat(parts.map((it) => Buffer.from(it)));
}
