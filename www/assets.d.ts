// What scripts/lib/bundle.mjs provides.

/** The wasm module, gzipped and in base64. */
declare const PACKED_WASM: string;

declare module "*.css" {
  const text: string;
  export default text;
}
