// Where an author's pattern comes from: the `pattern` attribute, or the file that `src` names.
import { checkLength } from "../../engine/arguments.js";
import { blaming, failure, isVidaError } from "../../engine/errors.js";
import type { Game } from "../../engine/game.js";
import { collect } from "../../engine/streams.js";
import { Universe } from "../../engine/universe.js";
import type { Settings } from "../api.js";
import { areaOf, cellsOf } from "./attributes.js";

const FILE_OR_ADDRESS =
  /^\s*((https?|file):\/\/\S+|[^\n$!]+\.[a-z][a-z\d]{1,4}([?#]\S*)?|\.{0,2}\/\S+)\s*$/i;

/** Tells the game what its next loads obey. It throws for a bad rule. */
export function configure(game: Game, settings: Settings): void {
  const { columns, rows, edges, rule, view, follow, toggle } = settings;
  game.apply({
    configure: { columns, rows, edges, rule, view: areaOf(view), follow, toggle: cellsOf(toggle) },
  });
}

export function readPatternAttribute(value: string): Universe {
  try {
    return readPattern(value);
  } catch (error) {
    const isFile = isVidaError(error) && value.length < 2000 && FILE_OR_ADDRESS.test(value);
    throw isFile ? failure(error.code, "attribute-file", { value }) : blaming("pattern", error);
  }
}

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

export async function fetchFile(src: string, signal: AbortSignal): Promise<ArrayBuffer> {
  try {
    const { ok, status, body } = await fetch(src, { signal });
    if (!ok) throw failure("load-failed", "src-refused", { src, status });
    return await collect(body, checkLength);
  } catch (error) {
    throw isVidaError(error) ? error : failure("load-failed", "src-unreachable", { src });
  }
}
