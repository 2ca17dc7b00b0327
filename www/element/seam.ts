// How app.js and embed.html, scripts of their own, reach the parts of an element. It is not public.
import type { Parts } from "./parts.js";

export const SEAM = Symbol.for("vida.seam");

export function partsOf(element: Element): Parts {
  return (element as unknown as { [SEAM]: Parts })[SEAM];
}

export function extendStyles({ root }: Parts, styles: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
