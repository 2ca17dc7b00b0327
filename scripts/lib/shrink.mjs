// Runs Binaryen's optimiser over the wasm module that ships.
import binaryen from "binaryen";

const { Features } = binaryen;
/** What the oldest supported browsers have. */
const FEATURES =
  Features.SIMD128 |
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.CallIndirectOverlong |
  Features.NontrappingFPToInt |
  Features.SignExt |
  Features.MutableGlobals |
  Features.ReferenceTypes |
  Features.Multivalue;

/** A fault of our own only traps in the shipped build, so the code that would word it can go. */
const FAULT_MESSAGES = [
  /^(core|std|alloc)\b.*(::panicking::|_fail(ed|_rt)?\b|::panic_|handle_error|capacity_overflow)/,
  /^core\b.*::fmt::float::/,
];
/** All that prints a float is serde, in the error for a record of the wrong shape. It goes without. */
const PRINTS_A_FLOAT = /^<serde_core\S*::de::WithDecimalPoint\b.*Display>::fmt/;

/** Nor does it say where. So each record of a file, line and column can go, with the builder's paths. */
function blankLocations(/** @type {Buffer} */ wasm, /** @type {binaryen.Module} */ module) {
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const constants = Buffer.from(data);
  const start = wasm.indexOf(constants);
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const [path, length] = [constants.readUInt32LE(at) - offset, constants.readUInt32LE(at + 4)];
    if (
      path < 0 ||
      length > 500 ||
      !/^[!-~]+\.rs$/.test(constants.toString("latin1", path, path + length))
    )
      continue;
    wasm.fill(0, start + at, start + at + 16).fill(0, start + path, start + path + length);
  }
  module.dispose();
  return wasm;
}

/** @type {(wasm: Uint8Array, options?: { keepNames?: boolean }) => Uint8Array} */
export function shrink(wasm, { keepNames = false } = {}) {
  const module = binaryen.readBinary(blankLocations(Buffer.from(wasm), binaryen.readBinary(wasm)));
  module.setFeatures(FEATURES);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const code = module.getFunctionByIndex(index);
    const name = binaryen.Function.getName(code);
    if (FAULT_MESSAGES.some((pattern) => pattern.test(name))) {
      binaryen.Function.setBody(code, module.unreachable());
    } else if (PRINTS_A_FLOAT.test(name)) binaryen.Function.setBody(code, module.i32.const(0));
  }
  binaryen.setDebugInfo(keepNames);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Lets small offsets fold into loads. The lowest addresses are the far end of Rust's stack.
  binaryen.setLowMemoryUnused(true);
  // Large functions stay as Rust left them: a hot loop is slower inside its caller.
  binaryen.setOneCallerInlineMaxSize(150);
  // The second round clears the arguments that the first left without a call.
  module.optimize();
  module.optimize();
  // Like code then lies together, and compresses better.
  module.runPasses(["reorder-functions-by-name"]);
  if (!module.validate()) throw new Error("The optimised wasm module is not valid.");
  return module.emitBinary();
}
