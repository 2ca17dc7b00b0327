// What scripts/lib/bundle.mjs provides.

/** The wasm module, gzipped and in base64. */
declare const PACKED_WASM: string;

/** The function that is the whole of vida.js. Its text is the script, even under file://. */
declare const OWN_SCRIPT: unknown;

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
