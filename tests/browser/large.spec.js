// Actions on many cells, which run as tasks.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { APP, Board, expect, test } from "./support.js";

async function openLarge(page, side) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(APP);
  const board = await new Board(page).ready();
  await board.element.evaluate((life, side) => {
    life.universe.resize(side, side);
    life.universe.randomize(30, 1);
    life.refresh();
  }, side);
  return board;
}

test("a large edit shows progress, and Cancel leaves the board as it was", async ({ page }) => {
  const board = await openLarge(page, 7000);
  const before = await board.read("population");
  const corner = () => board.element.evaluate((life) => [...life.universe.cells(0, 0, 64, 1)]);
  const row = await corner();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 3 });
  await board.canvas.press("ControlOrMeta+a");
  await board.keys("x");
  await expect(board.element.getByRole("progressbar")).toBeVisible();
  await board.press("Cancel");
  await expect(board.element.getByRole("progressbar")).toBeHidden();
  expect([await board.read("population"), await corner()]).toEqual([before, row]);
});

test("large edits in a row are all made, in order", async ({ page }) => {
  const board = await openLarge(page, 1500);
  const row = (y) =>
    board.element.evaluate((life, y) => [...life.universe.cells(0, y, 1500, 1)], y);
  const top = await row(0);
  await board.canvas.press("ControlOrMeta+a");
  await board.keys("x", "y");
  await expect.poll(() => row(1499)).toEqual(top.toReversed());
  await board.enter("Columns", "1400");
  await board.enter("Rows", "1300");
  await expect
    .poll(async () => [await board.read("columns"), await board.read("rows")])
    .toEqual([1400, 1300]);
  await expect(board.element.getByText("cut off").first()).toBeVisible();
});

test("a board whose text is a blob comes back after a reload", async ({ page }) => {
  const board = await openLarge(page, 2200);
  const before = await board.text();
  expect(before.length).toBeGreaterThan(2 << 20);
  await board.tab("Patterns");
  await expect(board.element.getByText("Untitled").first()).toBeVisible();
  await page.reload();
  await board.ready();
  expect((await board.text()) === before).toBe(true);
});

for (const side of [90, 5000]) {
  test(`Export PNG of ${side}² has the pixels of toDataURL`, async ({ page }) => {
    const board = await openLarge(page, side);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      board.press("Export PNG"),
    ]);
    const saved = PNG.sync.read(readFileSync(await download.path()));
    const url = await board.element.evaluate((life) => life.toDataURL());
    const drawn = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
    expect([saved.width, saved.height, saved.data.equals(drawn.data)]).toEqual([
      drawn.width,
      drawn.height,
      true,
    ]);
  });
}

test("the latest load wins, though an earlier one is still being read", async ({ page }) => {
  const board = await openLarge(page, 3000);
  await board.element.evaluate(async (life) => {
    const loads = [life.load(life.universe.format("rle")), life.load("x = 3, y = 1\n3o!")];
    life.pause();
    await Promise.all(loads);
  });
  expect(await board.read("population")).toBe(3);
});

test("attributes that change during a large resize all apply", async ({ page }) => {
  const board = await openLarge(page, 3000);
  const outcome = await board.element.evaluate(async (life) => {
    for (const change of [
      { columns: 2900, rule: "Seeds" },
      { edges: "fixed" },
      { rule: "HighLife" },
    ]) {
      Object.assign(life, change);
      await new Promise((resolve) => setTimeout(resolve));
    }
    await life.ready;
    return ["columns", "edges", "rule"].map((name) => life.universe[name]);
  });
  expect(outcome).toEqual([2900, "fixed", "B36/S23"]);
});
