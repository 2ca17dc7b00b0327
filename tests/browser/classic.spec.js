// Every classic control, by real input.
import { PNG } from "pngjs";
import { naiveStep } from "../support/naive.js";
import { APP, Board, expect, expectAccessible, test } from "./support.js";

const bytes = (board) => board.element.evaluate((life) => [...life.universe.cells()]);

test("columns and rows resize the board and keep the cells that fit", async ({ app }) => {
  await app.press("Clear");
  await app.click(3, 4);
  await app.click(55, 4);
  await app.enter("Columns", "50");
  await app.element.getByRole("slider", { name: "Rows" }).press("ArrowLeft");
  expect([await app.read("columns"), await app.read("rows")]).toEqual([50, 39]);
  await expect(app.field("Rows")).toHaveValue("39");
  expect(await app.cells()).toEqual(["3,4"]);
});

test("Random gives exactly the density, and a decimal comma is taken", async ({ app }) => {
  await app.enter("Columns", "50");
  await app.enter("Rows", "30");
  await app.press("Random");
  const first = await app.cells();
  await app.press("Random");
  expect([first.length, await app.read("population")]).toEqual([450, 450]);
  expect(await app.cells()).not.toEqual(first);
  await app.enter("Initial density", "12,5");
  await app.press("Random");
  await expect(app.element.locator("[part=population]")).toHaveText("188");
});

test("a bad number is explained beside its field, and the board stays", async ({ app }) => {
  const before = await app.cells();
  for (const text of ["", "many", "2", "12.5", "99999"]) {
    await app.enter("Columns", text);
    await expect(app.field("Columns")).toHaveAccessibleDescription(/whole number from 3 to/);
  }
  expect([await app.read("columns"), await app.cells()]).toEqual([60, before]);
  await app.enter("Columns", "60");
  await expect(app.field("Columns")).toHaveAttribute("aria-invalid", "false");
});

test("the speed takes effect at once, on one timer", async ({ page }) => {
  await page.clock.install();
  await page.goto(APP);
  const app = await new Board(page).ready();
  await page.clock.pauseAt(Date.now() + 60_000);
  const generationsIn = async (milliseconds) => {
    const before = await app.read("generation");
    await page.clock.runFor(milliseconds);
    return (await app.read("generation")) - before;
  };
  await app.press("Start");
  expect(await generationsIn(1000)).toBe(10);
  await app.enter("Speed", "2000");
  expect(await generationsIn(4000)).toBe(2);
  await app.enter("Speed", "1");
  expect(await generationsIn(200)).toBe(200);
  await app.press("Pause");
  expect(await generationsIn(1000)).toBe(0);
});

test("Step advances one generation, under the chosen edge", async ({ app }) => {
  for (const [label, edges] of Object.entries({ fixed: "fixed", toroidal: "torus" })) {
    await app.element.getByRole("radio", { name: label }).check();
    const expected = naiveStep(await bytes(app), 60, 40, edges);
    await app.press("Step");
    expect(await bytes(app)).toEqual(expected);
  }
  await expect(app.element.locator("[part=generation]")).toHaveText("2");
  await expect(app.element.getByRole("status").first()).toHaveText(/Generation 2, population \d+/);
});

test("Start seeds an empty board, runs silently, and goes on when the edge changes", async ({
  app,
}) => {
  await app.press("Clear");
  expect(await app.read("population")).toBe(0);
  await app.press("Start");
  await app.element.getByRole("radio", { name: "fixed" }).check();
  await expect.poll(() => app.read("generation")).toBeGreaterThan(3);
  expect(await app.read("population")).toBeGreaterThan(0);
  await expect(app.button("Step")).toBeDisabled();
  await expect(app.element.getByRole("status").first()).toHaveText("Playing.");
});

test("Start does not seed at density 0, or where a given pattern has died", async ({ post }) => {
  for (const attribute of ['density="0"', 'pattern="x = 1, y = 1\no!"']) {
    const board = await post(`<game-of-life ${attribute}></game-of-life>`);
    await board.press("Step", "Start");
    await expect.poll(() => board.read("generation")).toBeGreaterThan(1);
    expect(await board.read("population")).toBe(0);
  }
});

test("Export PNG downloads every cell, crisp, named with the generation", async ({ app, page }) => {
  await page.getByRole("combobox", { name: "Theme" }).selectOption("classic");
  await app.press("Step", "Step", "Step");
  const file = await app.download(() => app.press("Export PNG"));
  expect(file.name).toBe("vida-generation-3.png");
  const { width, height, data } = PNG.sync.read(file.bytes);
  expect([width, height]).toEqual([600, 400]);
  const cells = await bytes(app);
  const wrong = Array.from({ length: width * height }).findIndex((_, pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const cell = cells[Math.floor(y / 10) * 60 + Math.floor(x / 10)]
      ? "0,200,0,255"
      : "200,0,0,255";
    return (
      data.subarray(4 * pixel, 4 * pixel + 4).join() !== (x % 10 && y % 10 ? cell : "50,50,50,255")
    );
  });
  expect(wrong).toBe(-1);
});

for (const [locale, colorScheme] of [
  ["es-MX", "light"],
  ["en-US", "dark"],
]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    test("the page follows the browser, fits one screen and passes axe", async ({ app, page }) => {
      const spanish = locale === "es-MX";
      await expect(app.button(spanish ? "Iniciar" : "Start")).toBeVisible();
      for (const part of ["board", "controls", "settings"]) {
        await expect(app.element.locator(`[part=${part}]`)).toBeInViewport({ ratio: 1 });
      }
      await expect(app.element.locator("[part=frame]")).toHaveCSS("color-scheme", colorScheme);
      await expectAccessible(page);
      await page.getByRole("button", { name: spanish ? "English" : "Español" }).click();
      await expect(app.button(spanish ? "Random" : "Aleatorio")).toBeVisible();
      await expect(page.getByRole("article")).toContainText(spanish ? "doughnut" : "rosquilla");
    });
  });
}
