/**
 * Runs some work, and gives the main thread's longest task meanwhile, in milliseconds. The time
 * comes from Chromium's own trace, since `longtask` entries start at 50 ms.
 * @type {(page: import("@playwright/test").Page, work: () => Promise<unknown>) => Promise<number>}
 */
export async function longestTask(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mains = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) =>
      name === "RunTask" && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  if (!tasks.length) throw new Error("The trace holds no task.");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}
