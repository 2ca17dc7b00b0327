// Where an author's pattern comes from: the `pattern` attribute, or the file that `src` names.
import { RawUniverse } from "#wasm";
import { asBytes, checkLength } from "../engine/arguments.js";
import { failure, isVidaError } from "../engine/errors.js";

import { collect } from "../engine/streams.js";

/** A library name, or else pattern text. */
export function readPattern(text: string): RawUniverse {
  const parse = () => RawUniverse.parse(asBytes(text));
  if (!/^\s*\p{L}[\p{L}\d '’-]{0,60}\s*$/u.test(text)) return parse();
  try {
    return RawUniverse.named(text.trim());
  } catch (unknown) {
    try {
      return parse();
    } catch {
      throw unknown;
    }
  }
}

export async function fetchPattern(src: string, signal: AbortSignal): Promise<RawUniverse> {
  let bytes: ArrayBuffer;
  try {
    const { ok, status, body } = await fetch(src, { signal });
    if (!ok) throw failure("load-failed", "src-refused", { src, status });
    bytes = await collect(body, checkLength);
  } catch (error) {
    throw isVidaError(error) ? error : failure("load-failed", "src-unreachable", { src });
  }
  return RawUniverse.parse(asBytes(bytes));
}
