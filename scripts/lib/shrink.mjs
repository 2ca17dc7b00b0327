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

/** @type {(wasm: Uint8Array, options?: { keepNames?: boolean }) => Uint8Array} */
export function shrink(wasm, { keepNames = false } = {}) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  binaryen.setDebugInfo(keepNames);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Lets small offsets fold into loads. The lowest addresses are the far end of Rust's stack.
  binaryen.setLowMemoryUnused(true);
  // Large functions stay as Rust left them: a hot loop is slower inside its caller.
  binaryen.setOneCallerInlineMaxSize(150);
  module.optimize();
  if (!module.validate()) throw new Error("The optimised wasm module is not valid.");
  return module.emitBinary();
}
