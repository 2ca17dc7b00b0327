/**
 * Megabytes that a page holds after a collection: its heaps, buffers, wasm memory and canvases.
 * @type {(page: import("@playwright/test").Page) => Promise<number>}
 */
export async function megabytesHeld(page) {
  const session = await page.context().newCDPSession(page);
  // Finalisers run between collections, and release more.
  for (let round = 0; round < 3; round++) {
    await session.send("HeapProfiler.collectGarbage");
    await page.waitForTimeout(100);
  }
  const { usedSize, embedderHeapUsedSize, backingStorageSize } =
    await session.send("Runtime.getHeapUsage");
  const beyondHeaps = await page.evaluate(() => {
    const boards = [...document.querySelectorAll("game-of-life")];
    const canvases = boards.flatMap((board) => [...board.shadowRoot.querySelectorAll("canvas")]);
    return canvases.reduce(
      (bytes, { width, height }) => bytes + 4 * width * height,
      window.memory?.buffer.byteLength ?? 0,
    );
  });
  return (usedSize + embedderHeapUsedSize + backingStorageSize + beyondHeaps) / 1e6;
}
