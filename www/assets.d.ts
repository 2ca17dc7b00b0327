// What scripts/lib/bundle.mjs provides.

/** The wasm module, gzipped and in base64. */
declare const PACKED_WASM: string;
/** The script of www/engine/experiment-worker.ts. */
declare const EXPERIMENT_WORKER: string;

/** The function that is the whole of vida.js. Its text is the script, even under file://. */
declare const OWN_SCRIPT: unknown;

declare module "gifenc" {
  interface FrameOptions {
    /** Only the first frame needs one. */
    palette?: number[][];
    colorDepth: number;
    /** In milliseconds. */
    delay: number;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*/library.toml" {
  type Claims = "alias" | "by" | "rule" | "period" | "grows";
  type Words = readonly [english: string, spanish: string];
  export const patterns: ({ id: string; group: string; name: Words; about: Words } & {
    [Name in Claims]?: string;
  })[];
}
