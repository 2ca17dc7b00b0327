import { ADDENDA, PAGE_ERRORS } from "../text/errors.js";
import { say } from "../text/language.js";

export type ErrorCode =
  | "invalid-argument"
  | "out-of-bounds"
  | "too-large"
  | "out-of-memory"
  | "bad-pattern"
  | "unsupported-format"
  | "bad-rule"
  | "unsupported-rule"
  | "unsupported-board"
  | "unknown-pattern"
  | "load-failed";

/** What a call that cannot be done throws. The message is English. */
export interface VidaError extends Error {
  code: ErrorCode;
  /** The exact cause, and the values that the message mentions. */
  details: { reason: string; [name: string]: string | number };
  /** The line of the file where the fault lies, counted from 1. */
  line?: number;
}

/** @internal An error found outside the engine, shaped like the engine's own. */
export function failure(
  code: ErrorCode,
  reason: keyof typeof PAGE_ERRORS,
  values: Record<string, string | number> = {},
): VidaError {
  const error = new Error(say("en", PAGE_ERRORS[reason], values));
  return Object.assign(error, { code, details: { reason, ...values } });
}

/** @internal Makes an error say which attribute it comes from. */
export function blaming(attribute: string, error: unknown): unknown {
  if (!isVidaError(error) || error.details.reason.startsWith("attribute-")) return error;
  error.details.attribute = attribute;
  error.message += ` ${say("en", ADDENDA.attribute, { attribute })}`;
  return error;
}

/** @internal */
export function isVidaError(error: unknown): error is VidaError {
  return error instanceof Error && "code" in error && "details" in error;
}
