// Makes the wasm module small. Every reader of a post downloads every byte of it.
import binaryen from "binaryen";

// A panic prints nothing in wasm and only traps, yet drags in the code that formats its message.
const PANIC_CODE = [
  /^(core|std).*?::panicking::/,
  /^core.*?::(slice::index::slice_\w+_fail|(option|result)::\w+_failed|cell::panic_|num::.*panic)/,
  /^alloc.*?::(raw_vec::(capacity_overflow|handle_error)|alloc::handle_alloc_error)/,
  /len_mismatch_fail|rust_oom|fmt::Debug.{1,3}::fmt/,
];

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

/** @type {(wasm: Uint8Array, options?: { keepNames?: boolean, renamed?: Map<string, string> }) => Uint8Array} */
export function shrink(wasm, { keepNames = false, renamed = new Map() } = {}) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const code = module.getFunctionByIndex(index);
    const name = binaryen.Function.getName(code);
    if (PANIC_CODE.some((panic) => panic.test(name))) {
      binaryen.Function.setBody(code, module.unreachable());
    }
  }
  binaryen.setDebugInfo(keepNames);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Lets small offsets fold into loads. The lowest addresses are the far end of Rust's stack.
  binaryen.setLowMemoryUnused(true);
  // Large functions stay as Rust left them: a hot loop is slower inside its caller.
  binaryen.setOneCallerInlineMaxSize(150);
  module.runPasses(["strip-producers", "strip-target-features"]);
  // The second round clears the arguments that the first left without a call.
  module.optimize();
  module.optimize();
  // Like code then lies together, and compresses better.
  module.runPasses(["reorder-functions-by-name"]);
  for (const [name, short] of renamed) {
    const { value } = binaryen.getExportInfo(module.getExport(name));
    module.removeExport(name);
    module.addFunctionExport(value, short);
  }
  if (!module.validate()) throw new Error("The optimised wasm module is not valid.");
  return module.emitBinary();
}
