import { PNG } from "pngjs";
import { expect, GLIDER, test } from "./support.js";

const row = (y, from, to) => Array.from({ length: to - from + 1 }, (_, x) => `${from + x},${y}`);

test.beforeEach(({ app }) => app.press("Clear"));

test("a click toggles on release", async ({ app, page }) => {
  await page.mouse.move(...(await app.at(5, 6)));
  await page.mouse.down();
  expect(await app.cells()).toEqual([]);
  await page.mouse.up();
  expect(await app.cells()).toEqual(["5,6"]);
  await app.click(5, 6);
  expect(await app.cells()).toEqual([]);
});

test("a drag paints without gaps, and the right button erases with no menu", async ({
  app,
  page,
}) => {
  await page.evaluate(() =>
    addEventListener("contextmenu", (event) =>
      Object.assign(window, { menu: !event.defaultPrevented }),
    ),
  );
  await app.click(2, 3);
  await app.drag([2, 3], [40, 3]);
  expect(await app.cells()).toEqual(row(3, 2, 40));
  await app.drag([40, 3], [10, 3], { button: "right" });
  await app.click(2, 3, { button: "right" });
  await app.click(20, 20, { button: "right" });
  expect(await app.cells()).toEqual(row(3, 3, 9));
  expect(await page.evaluate(() => window.menu)).toBe(false);
});

test("releasing off the board ends the stroke", async ({ app, page }) => {
  await app.drag([55, 3], [70, 3]);
  await page.mouse.move(...(await app.at(10, 10)));
  expect(await app.cells()).toEqual(row(3, 55, 59));
});

test("drawing works while the game runs", async ({ app }) => {
  await app.enter("Initial density", "0");
  await app.press("Start");
  await app.drag([10, 10], [12, 10]);
  const generation = await app.read("generation");
  await expect.poll(() => app.read("generation")).toBeGreaterThan(generation + 1);
  expect(await app.read("population")).toBe(3);
});

test("a glider is drawn, stepped and run by keyboard alone", async ({ app, page }) => {
  const type = async (keys) => {
    const names = { "<": "ArrowLeft", ">": "ArrowRight", v: "ArrowDown" };
    for (const key of keys) await page.keyboard.press(names[key] ?? key);
  };
  const focused = () => app.canvas.evaluate((canvas) => canvas.matches(":focus"));
  while (!(await focused())) await page.keyboard.press("Shift+Tab");
  await expect(app.element.locator("[data-box=cursor]")).toBeVisible();
  await type("x>vxvx<x<X");
  await expect(app.element.getByRole("status").first()).toHaveText("Column 29, row 22: alive");
  const glider = (left, top) => GLIDER.map((cell) => `${+cell[0] + left},${+cell[2] + top}`);
  expect(await app.cells()).toEqual(glider(29, 20));
  await type("    ");
  expect(await app.cells()).toEqual(glider(30, 21));
  await page.keyboard.press("Enter");
  expect(await app.playing()).toBe(true);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  expect([await app.playing(), await focused()]).toEqual([false, false]);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 700 } });

  test("a tap toggles, and a drag paints the opposite of its first cell", async ({ app }) => {
    await app.touch([await app.at(5, 5)], [await app.at(30, 5)]);
    await app.touch([await app.at(10, 5)], [await app.at(40, 5)]);
    await app.touch([await app.at(5, 5)]);
    expect(await app.cells()).toEqual(row(5, 6, 9));
  });
});

test("a pen paints the opposite of its first cell", async ({ app, page }) => {
  await app.drag([5, 5], [9, 5]);
  const session = await page.context().newCDPSession(page);
  for (const [type, column] of [
    ["mousePressed", 7],
    ["mouseMoved", 12],
    ["mouseReleased", 12],
  ]) {
    const [x, y] = await app.at(column, 5);
    const pen = { type, x, y, pointerType: "pen", button: "left", buttons: 1, clickCount: 1 };
    await session.send("Input.dispatchMouseEvent", pen);
  }
  expect(await app.cells()).toEqual(row(5, 5, 6));
});

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("the cell under the pointer lights up, on a scrolled and zoomed page", async ({
      app,
      page,
    }) => {
      await page.getByRole("combobox", { name: "Theme" }).selectOption("classic");
      await page.evaluate(() => {
        document.body.style.zoom = 1.1;
        scrollTo(0, 90);
      });
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
      const [x, y] = await app.at(57, 35);
      await page.mouse.click(x, y);
      expect(await app.cells()).toEqual(["57,35"]);
      const { data } = PNG.sync.read(
        await page.screenshot({ clip: { x, y, width: 1, height: 1 } }),
      );
      expect([...data.subarray(0, 3)]).toEqual([0, 200, 0]);
    });
  });
}

test("a stroke ends when the button is found up, though no release came", async ({
  post,
  page,
}) => {
  const board = await post('<game-of-life density="0"></game-of-life>');
  const session = await page.context().newCDPSession(page);
  for (const [type, column, buttons] of [
    ["mousePressed", 2, 1],
    ["mouseMoved", 4, 1],
    ["mouseMoved", 9, 0],
  ]) {
    const [x, y] = await board.at(column, 2);
    const button = buttons ? "left" : "none";
    await session.send("Input.dispatchMouseEvent", { type, x, y, buttons, button });
  }
  expect(await board.cells()).toEqual(["2,2", "3,2", "4,2"]);
});
