// What the main thread did, from Chromium's own trace. `longtask` entries only start at 50 ms.

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page, work: () => Promise<unknown>) => Promise<{ name: string, dur?: number }[]>} */
export async function trace(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mains = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  return traceEvents.filter(({ pid, tid }) =>
    mains.some((main) => main.pid === pid && main.tid === tid),
  );
}

/**
 * In milliseconds.
 * @type {(page: Page, work: () => Promise<unknown>) => Promise<number>}
 */
export async function longestTask(page, work) {
  const tasks = (await trace(page, work)).filter(({ name }) => name === "RunTask");
  if (!tasks.length) throw new Error("The trace holds no task.");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}
