// What a first visit shows, and what it can do at once.
import { APP, Board, expect, expectAccessible, test } from "./support.js";

const CLASSIC = ["Start", "Step", "Reset", "Clear", "Random", "Export PNG"];
const boardSize = (app) =>
  app.element.evaluate((life) => {
    const { width } = life.cellRect(0, 0);
    return {
      cell: width,
      width: width * life.universe.columns,
      height: width * life.universe.rows,
    };
  });

test("a first visit plays a soup, unless motion is reduced; a kept board opens paused", async ({
  app,
  page,
}) => {
  expect(await app.playing()).toBe(false);
  await expect(app.element.getByText("lives or dies by its neighbours")).toBeInViewport();
  const second = await page.context().newPage();
  await second.emulateMedia({ reducedMotion: "no-preference" });
  await second.goto(APP);
  const visit = await new Board(second).ready();
  await expect.poll(() => visit.read("generation")).toBeGreaterThan(3);
  await expect(visit.button("Pause")).toBeInViewport();
  await second.reload();
  expect(await (await visit.ready()).playing()).toBe(true);
  await visit.click(3, 3);
  await visit.press("Pause");
  await second.reload();
  await visit.ready();
  expect(await visit.playing()).toBe(false);
});

test("the soup that plays by itself is slowed if it comes to flash", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(APP);
  const app = await new Board(page).ready();
  // Stripes that all change in every generation.
  await app.element.evaluate((life) => {
    life.universe.clear();
    life.universe.rule = "B6/S";
    for (let at = 0; at < 2400; at += 2) life.universe.set(at % 60, Math.floor(at / 60), true);
    life.refresh();
  });
  await expect.poll(() => app.read("generation")).toBeGreaterThan(6);
  const from = await app.read("generation");
  const start = Date.now();
  await expect.poll(() => app.read("generation")).toBeGreaterThan(from + 8);
  // Two generations make a flash.
  expect((await app.read("generation")) - from).toBeLessThanOrEqual(
    2 + (6 * (Date.now() - start)) / 1000,
  );
});

for (const [width, height] of [
  [320, 568],
  [375, 667],
  [412, 915],
  [667, 375],
]) {
  test.describe(`on a phone of ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

    test("the board takes half the height, under one row of tools, over the classic buttons", async ({
      app,
    }) => {
      const size = await boardSize(app);
      expect(size.cell).toBeGreaterThanOrEqual(8);
      expect(size.height).toBeGreaterThanOrEqual(height / 2);
      expect(size.width).toBeGreaterThan(0.9 * width);
      expect((await app.element.locator("[part=tools]").boundingBox()).height).toBe(44);
      for (const name of CLASSIC) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
      await expect(app.button("Undo")).toBeDisabled();
    });
  });
}

test("the rarer tools unfold", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await expect(app.button("Zoom in")).toBeHidden();
  await app.button("More tools").press("Enter");
  await expect(app.button("More tools")).toHaveAttribute("aria-expanded", "true");
  await app.press("Select", "Zoom in");
  await expectAccessible(page);
  await app.press("More tools");
  await expect(app.button("Select")).toBeVisible();
  expect((await app.element.locator("[part=tools]").boundingBox()).height).toBeLessThan(45);
});

test("the board covers 40% of a large window, and the showpieces peep in below", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const { width, height } = await boardSize(app);
  expect((width * height) / (1920 * 1080)).toBeGreaterThan(0.4);
  await expect(app.button("Acorn")).toBeInViewport({ ratio: 0.5 });
});

test("each showpiece starts at one press, and leaves the next board as it found it", async ({
  app,
  page,
}) => {
  const cards = await app.element
    .getByRole("group", { name: "Patterns to watch" })
    .getByRole("button")
    .all();
  const names = new Set();
  for (const card of cards) {
    await card.press("Enter");
    await expect.poll(() => app.read("generation")).toBeGreaterThan(2);
    await expect(card).toHaveAttribute("aria-current", "true");
    names.add(await app.read("name"));
  }
  expect(names.size).toBe(6);
  await page.emulateMedia({ forcedColors: "active" });
  await expect(cards[5]).toHaveCSS("border-top-width", "3px");
  await app.element.evaluate((life) => life.load("3o!"));
  await expect(app.field("Speed (ms/gen)")).toHaveValue("100");
  await expect(app.button("Follow the pattern")).toHaveAttribute("aria-pressed", "false");
});

test("Clear and Random after a showpiece bring back the classic board", async ({ app }) => {
  for (const [wipe, population] of [
    ["Clear", 0],
    ["Random", 720],
  ]) {
    await app.press("Flood: Spacefiller");
    await app.element.evaluate((life) => life.step(300));
    await app.press(wipe);
    expect([await app.read("edges"), await app.read("population"), await app.cellSize()]).toEqual([
      "torus",
      population,
      12,
    ]);
    await expect(app.button("Flood: Spacefiller")).toHaveAttribute("aria-current", "false");
  }
});

async function flight(app) {
  const from = await app.read("bounds");
  await app.element.evaluate((life) => life.step(4));
  const to = await app.read("bounds");
  return [await app.read("population"), from.x + 1, from.y + 1, to.x - from.x, to.y - from.y];
}

test("a glider flies from under the pointer, the way that it is flicked", async ({ app, page }) => {
  await app.press("Glider");
  for (const [dx, dy] of [
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ]) {
    await app.press("Clear");
    await app.drag([20, 20], [20 + 5 * dx, 20 + 2 * dy]);
    expect(await flight(app)).toEqual([5, 20, 20, dx, dy]);
  }
  await app.press("Clear");
  await page.mouse.move(...(await app.at(9, 9)));
  await page.mouse.down();
  await app.keys("Escape");
  await page.mouse.up();
  expect(await app.read("population")).toBe(0);
  await app.keys("ArrowUp", "ArrowRight", "x");
  expect(await flight(app)).toEqual([5, 10, 8, 1, -1]);
});

test("a finger throws one into a running board, which runs on", async ({ app }) => {
  await app.press("Clear", "Glider");
  await app.element.evaluate((life) => life.play());
  await app.touch([await app.at(30, 20)], [await app.at(27, 22)]);
  await expect.poll(async () => (await app.read("bounds"))?.x).toBeLessThan(28);
  expect([await app.read("population"), await app.playing()]).toEqual([5, true]);
});

test("the pointer's cell is told while selecting or zoomed in", async ({ app, page }) => {
  const told = app.element.locator(".coordinates");
  await page.mouse.move(...(await app.at(30, 20)));
  await expect(told).toBeHidden();
  await app.press("Select");
  await app.drag([28, 19], [31, 21]);
  await expect(told).toHaveText("x 31, y 21 · 4 × 3");
  await app.press("Draw", "Zoom in");
  await page.mouse.move(...(await app.at(29, 22)));
  await expect(told).toHaveText("x 29, y 22");
});

test("the search forgives plurals, accents and spaces, and puts names first", async ({ app }) => {
  await app.tab("Patterns");
  for (const [typed, first] of [
    ["gliders", "Glider"],
    ["die hard", "Diehard"],
    ["CANONES", "Gosper glider gun"],
    ["space ships", "Spaceship fleet"],
    ["loaves", "Loaf"],
    ["block", "Block"],
    ["reflectors", "Snark"],
    ["gun", "Gosper glider gun"],
    ["p30", "Gosper glider gun"],
    ["p46", "Period-46 gun"],
  ]) {
    await app.element.getByRole("searchbox").fill(typed);
    await expect(app.element.locator(".library .card b").first(), typed).toHaveText(first);
  }
});

test("the library is one tab stop, and the arrows move within it", async ({ app }) => {
  await app.tab("Patterns");
  await expect(app.element.locator('.library button:not([tabindex="-1"])')).toHaveCount(1);
  await app.element.getByRole("searchbox").focus();
  await app.keys("Tab", "ArrowDown", "ArrowRight");
  await expect(app.button("Stamp: Period-46 gun")).toBeFocused();
  await app.keys("End", "ArrowLeft", "Enter");
  expect(await app.read("name")).toBe("Hat");
});

test("each rule's figure frames the cell that it is about", async ({ app: _, page }) => {
  const causes = await page.locator("article:visible [data-spotlight]").evaluateAll((figures) =>
    Promise.all(
      figures.map(async (figure) => {
        const [life, light] = [figure.querySelector("game-of-life"), figure.querySelector("i")];
        await life.ready;
        const { left, top } = getComputedStyle(light, "::after");
        const [box, cell] = [light.getBoundingClientRect(), life.cellRect(3, 2)];
        const gap = Math.hypot(
          box.x + Number.parseFloat(left) - cell.x,
          box.y + Number.parseFloat(top) - cell.y,
        );
        return gap < 1 && life.universe.explain(3, 2).cause;
      }),
    ),
  );
  expect(causes).toEqual(["loneliness", "survival", "overpopulation", "birth"]);
});

test("the other language's figures start only once they are shown", async ({ app: _, page }) => {
  const figures = page.locator("article[lang=es] game-of-life");
  await expect(figures).toHaveCount(0);
  await page.getByRole("button", { name: "Español" }).click();
  await expect(figures).toHaveCount(await page.locator("article[lang=en] game-of-life").count());
  await expect(page.locator("article[lang=es] [data-spotlight] > i").first()).toBeVisible();
});
