// A 30% soup on a torus. The first two functions run in the page.

/** @typedef {{ side: number, generations: number, rule?: string }} Soup */

/** @type {(soup: Soup) => number} */
export function timeSoup({ side, generations, rule = "B3/S23" }) {
  const universe = new Vida.Universe(side, side);
  universe.rule = rule;
  universe.randomize(30, 1);
  const start = performance.now();
  universe.step(generations);
  if (!universe.population) throw new Error("The soup died.");
  const elapsed = performance.now() - start;
  universe.free();
  return elapsed;
}

/** @type {(soup: Soup) => string} */
export function soupText({ side, rule = "B3/S23" }) {
  const universe = new Vida.Universe(side, side);
  universe.rule = rule;
  universe.randomize(30, 1);
  const text = universe.format("rle");
  universe.free();
  return text;
}

/**
 * The optimising compiler replaces wasm code only between calls.
 * @type {(page: import("@playwright/test").Page, soup: Soup) => Promise<void>}
 */
export async function warmUp(page, soup) {
  await page.evaluate(timeSoup, { ...soup, generations: 200 });
  await page.waitForTimeout(300);
}
