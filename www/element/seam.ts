// How app.js, a script of its own, reaches the parts of an element. It is not public.
import type { Parts } from "./parts.js";

export const SEAM = Symbol.for("vida.seam");

export function partsOf(element: Element): Parts {
  return (element as unknown as { [SEAM]: Parts })[SEAM];
}
