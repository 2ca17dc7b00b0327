// What scripts/lib/bundle.mjs provides.

/** The wasm module, compressed with LZMA and in base64. */
declare const PACKED_WASM: string;

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
