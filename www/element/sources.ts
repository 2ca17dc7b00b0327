// Where an author's pattern comes from: the `pattern` attribute, or the file that `src` names.
import { checkLength } from "../engine/arguments.js";
import { failure, isVidaError } from "../engine/errors.js";
import { collect } from "../engine/streams.js";
import { Universe } from "../engine/universe.js";

/** A library name, or else pattern text. */
export function readPattern(text: string): Universe {
  const parse = () => Universe.parse(text);
  if (!/^\s*\p{L}[\p{L}\d '’-]{0,60}\s*$/u.test(text)) return parse();
  try {
    return Universe.named(text.trim());
  } catch (unknown) {
    try {
      return parse();
    } catch {
      throw unknown;
    }
  }
}

export async function fetchPattern(src: string, signal: AbortSignal): Promise<Universe> {
  let bytes: ArrayBuffer;
  try {
    const { ok, status, body } = await fetch(src, { signal });
    if (!ok) throw failure("load-failed", "src-refused", { src, status });
    bytes = await collect(body, checkLength);
  } catch (error) {
    throw isVidaError(error) ? error : failure("load-failed", "src-unreachable", { src });
  }
  return Universe.parse(bytes);
}
