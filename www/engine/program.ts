// Judges what a Life program has printed. Only the app's engine has it.

import { check_program, type Report } from "#wasm";
import { asBytes, type Content } from "./arguments.js";
import { failure } from "./errors.js";
import type { Edges } from "./types.js";
import { withRoom } from "./universe.js";

export type { Mistake, Report } from "#wasm";

const MAX_OUTPUT_MB = 64;

export function checkOutputLength(bytes: number): void {
  if (bytes > MAX_OUTPUT_MB << 20)
    throw failure("too-large", "output-too-large", { limit: MAX_OUTPUT_MB });
}

export function checkProgram(output: Content, rule = "B3/S23", edges?: Edges): Report {
  const bytes = asBytes(output);
  checkOutputLength(bytes.length);
  return check_program(withRoom(bytes), withRoom(rule), edges);
}
