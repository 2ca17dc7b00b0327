// Zoom, pan and large boards.
import { expect, test } from "./support.js";

const expectNear = (found, [x, y]) =>
  expect(Math.hypot(found[0] - x, found[1] - y)).toBeLessThan(3);

test("the wheel zooms around the pointer, and drawing still hits the right cell", async ({
  app,
  page,
}) => {
  await app.press("Clear");
  const [size, point] = [await app.cellSize(), await app.at(45, 10)];
  await page.mouse.move(...point);
  for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, -100);
  await expect.poll(app.cellSize).toBeGreaterThan(2.5 * size);
  expectNear(await app.at(45, 10), point);
  await page.mouse.click(...point);
  await app.press("Fit");
  expect([await app.cellSize(), await app.cells()]).toEqual([size, ["45,10"]]);
});

test("the tools draw, erase and pan", async ({ app }) => {
  await app.press("Clear", "Zoom in", "Pan");
  const target = await app.at(25, 15);
  await app.drag([30, 20], [25, 15]);
  expectNear(await app.at(30, 20), target);
  await app.press("Draw");
  await app.drag([30, 20], [33, 20]);
  await app.press("Erase");
  await app.drag([31, 20], [32, 20]);
  expect(await app.cells()).toEqual(["30,20", "33,20"]);
});

test("keys zoom, pan and fit, and the view follows the cursor", async ({ app, page }) => {
  const size = await app.cellSize();
  await app.canvas.press("]");
  expect(await app.cellSize()).toBe(2 * size);
  const [x] = await app.at(0, 0);
  await app.canvas.press("Shift+ArrowRight");
  expect((await app.at(0, 0))[0]).toBeLessThan(x);
  for (let step = 0; step < 19; step++) await page.keyboard.press("ArrowDown");
  await expect(app.element.locator("[data-box=cursor]")).toBeInViewport({ ratio: 0.9 });
  await app.canvas.press("f");
  expect(await app.cellSize()).toBe(size);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a pinch zooms and draws nothing", async ({ app }) => {
    await app.press("Clear");
    const [size, [x, y]] = [await app.cellSize(), await app.at(30, 20)];
    const spread = (gap) => [
      [x - gap, y],
      [x + gap, y],
    ];
    await app.touch(spread(40), spread(60), spread(82));
    await expect.poll(app.cellSize).toBe(2 * size);
    expect(await app.cells()).toEqual([]);
  });
});

test("in a post the wheel scrolls the page, unless Ctrl is held", async ({ post, page }) => {
  const board = await post(
    '<game-of-life controls="minimal"></game-of-life><p style="height: 200vh">',
  );
  const size = await board.cellSize();
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(50);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -50);
  await page.keyboard.up("Control");
  await expect.poll(board.cellSize).toBeGreaterThan(size);
  await board.press("Fit");
  expect(await board.cellSize()).toBe(size);
});

for (const side of [1000, 2000, 4000, 16_384]) {
  test(`a lone glider shows on a board of ${side}, where a click still draws`, async ({
    post,
    page,
  }) => {
    const board = await post(
      `<game-of-life pattern="x = 3, y = 3, rule = B3/S23:T${side}\nbo$2bo$3o!"></game-of-life>`,
    );
    const [x, y] = await board.at(side / 2, side / 2);
    expect(await board.greenNear(side / 2, side / 2)).toBeGreaterThan(30);
    await page.mouse.click(x + 50, y);
    expect(await board.read("population")).toBe(6);
  });
}

test("a large board runs at top speed, shows its rate, and pauses", async ({ app }) => {
  await app.enter("Columns", "4096");
  await app.enter("Rows", "4096");
  await app.press("Random");
  await expect.poll(() => app.read("population")).toBe(5_033_165);
  await app.element.getByRole("checkbox", { name: "Top speed" }).check();
  await app.press("Start");
  await expect(app.element.locator("[part=rate]")).toHaveText(/\d gen\/s/);
  await expect.poll(() => app.read("generation")).toBeGreaterThan(300);
  await app.press("Pause");
  const generation = await app.read("generation");
  await app.frames(12);
  expect(await app.read("generation")).toBe(generation);
});

test("the rule is typed, toggled or picked, and a foreign one is refused", async ({ app }) => {
  await app.tab("Rule");
  const field = app.element.getByRole("textbox", { name: "Rule" });
  await app.press("Born with 6");
  await expect(field).toHaveValue("B36/S23");
  await expect(app.element.getByRole("button", { name: /^HighLife/ })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await app.element.getByRole("button", { name: /^tlife/ }).click();
  await expect(app.button("Survives with 2")).toHaveAttribute("aria-pressed", "mixed");
  for (const text of ["day & night", "B4/S34L"]) {
    await field.fill(text);
    await field.press("Enter");
  }
  await expect(field).toHaveAccessibleDescription(/triangular/);
  expect(await app.read("rule")).toBe("B3678/S34678");
});

test("with Pan, a click brings a cell to the middle", async ({ app }) => {
  const [middle] = await app.at(30, 20);
  await app.press("Pan");
  await app.click(20, 20);
  expect(Math.abs((await app.at(20, 20))[0] - middle)).toBeLessThan(await app.cellSize());
});

test("the rule field takes a preset's name as either language shows it", async ({ app }) => {
  await app.tab("Rule");
  for (const [name, rule] of [
    ["dia y noche", "B3678/S34678"],
    ["2×2", "B36/S125"],
  ]) {
    await app.element.getByLabel("Rule, or its name").fill(name);
    await app.keys("Enter");
    expect(await app.read("rule")).toBe(rule);
  }
});
