// Slips that must do no harm.
import { draw } from "./boards.js";
import { expect, test } from "./support.js";

const slider = (app, name) => app.element.getByRole("slider", { name });
const edge = (app, name) => app.element.getByRole("radio", { name }).click();
const load = (app, text) => app.element.evaluate((life, text) => life.load(text), text);

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  /** A finger that starts near the left end of a slider. */
  async function swipe(app, name, dx, dy) {
    await slider(app, name).evaluate((input) => input.scrollIntoView({ block: "center" }));
    const { x, y, height } = await slider(app, name).boundingBox();
    const steps = Array.from({ length: 11 }, (_, step) => [
      [x + 30 + (dx * step) / 10, y + height / 2 + (dy * step) / 10],
    ]);
    await app.touch(...steps);
  }

  test("a scroll that starts on a slider changes nothing, and a drag still does", async ({
    app,
    page,
  }) => {
    await app.element.evaluate((life) => life.step(50));
    const [before, columns] = [await app.text(), await app.read("columns")];
    for (const name of ["Columns", "Rows", "Initial density", "Speed"])
      await swipe(app, name, 6, -150);
    await expect(app.field("Initial density")).toHaveValue("30");
    await expect(slider(app, "Columns")).toHaveValue(String(columns));
    await app.tab("Explore");
    await swipe(app, "Timeline", 6, -150);
    expect(await app.text()).toBe(before);

    // A touch during a fling only stops it.
    await page.evaluate(async () => {
      for (let [still, last] = [0, scrollY]; still < 20; last = scrollY) {
        await new Promise(requestAnimationFrame);
        still = scrollY === last ? still + 1 : 0;
      }
    });
    await swipe(app, "Timeline", 100, 3);
    await expect.poll(() => app.read("generation")).toBeLessThan(30);
    await app.tab("Board");
    await swipe(app, "Columns", 200, 3);
    expect(await app.read("columns")).toBeGreaterThan(100);
    await app.enter("Columns", "12");
    await expect(app.element.locator("[part=note]")).toBeInViewport();
  });

  test("a tap that wobbles is one tap", async ({ app }) => {
    await app.press("Clear");
    const [x, y] = await app.at(20, 20);
    await app.touch([[x, y]], [[x + 5, y + 4]], [[x - 4, y + 5]]);
    expect(await app.cells()).toEqual(["20,20"]);
  });
});

test("a click that wobbles across a cell's side is one click", async ({ app, page }) => {
  await app.press("Clear");
  const [[x, y], size] = [await app.at(20, 20), await app.cellSize()];
  await page.mouse.move(x + size / 2 - 1, y);
  await page.mouse.down();
  await page.mouse.move(x + size / 2 + 2, y);
  await page.mouse.up();
  expect(await app.cells()).toEqual(["20,20"]);
});

test("a run of size changes crops from where it began, and offers Undo", async ({ app }) => {
  await app.press("Clear");
  await draw(app, "1,1", "58,1", "59,1");
  const [before, note] = [await app.cells(), app.element.locator("[part=note]")];
  await slider(app, "Columns").focus();
  await app.keys("ArrowLeft", "ArrowLeft");
  await expect(note).toContainText("2 live cells were cut off");
  await app.keys("ArrowRight", "ArrowRight");
  await expect(note).not.toContainText("cut off");
  expect(await app.cells()).toEqual(before);

  await app.enter("Columns", "20");
  await app.enter("Columns", "59");
  await expect(note).toContainText("1 live cell was cut off");
  await note.getByRole("button", { name: "Undo" }).click();
  expect(await app.cells()).toEqual(before);
});

test("a size change that cuts cells pauses the run, so that it can be taken back", async ({
  app,
}) => {
  await app.press("Clear");
  await draw(app, "58,5", "59,5", "58,6", "59,6");
  await app.press("Start");
  await slider(app, "Columns").press("ArrowLeft");
  await app.frames(18);
  await app.keys("ArrowRight");
  expect(await app.read("population")).toBe(4);
});

test("Esc cancels a stroke halfway", async ({ app, page }) => {
  await app.press("Clear");
  await page.mouse.move(...(await app.at(20, 20)));
  await page.mouse.down();
  await page.mouse.move(...(await app.at(25, 20)));
  await app.keys("Escape");
  await page.mouse.up();
  expect(await app.cells()).toEqual([]);
});

test("an arrow key moves a large board's slider by one", async ({ app }) => {
  await app.enter("Columns", "2000");
  await slider(app, "Columns").press("ArrowLeft");
  expect(await app.read("columns")).toBe(1999);
  await app.keys("ArrowRight");
  expect(await app.read("columns")).toBe(2000);
});

test("leaving the plane keeps what is in view, and shows what would go", async ({ app }) => {
  await app.press("Clear");
  await draw(app, "3,3", "4,3");
  for (const name of ["fixed", "infinite", "fixed", "infinite"]) await edge(app, name);
  expect(await app.cells()).toEqual(["3,3", "4,3"]);

  await app.element.evaluate((life) => {
    life.universe.set(300, 200, true);
    life.refresh();
  });
  const zoom = await app.cellSize();
  await edge(app, "toroidal");
  await expect(app.element.getByRole("alertdialog")).toContainText("1 cell falls outside");
  await expect(app.element.locator("[data-box=kept]")).toBeVisible();
  const [[x, y], box] = [await app.at(300, 200), await app.canvas.boundingBox()];
  expect([x < box.x + box.width, y < box.y + box.height]).toEqual([true, true]);
  await app.press("Cancel");
  expect(await app.cellSize()).toBe(zoom);
  await edge(app, "toroidal");
  await app.press("Discard and go on");
  expect(await app.cells()).toEqual(["3,3", "4,3"]);
});

test("a field in error applies nothing on the way, however slowly it is typed", async ({
  app,
  page,
}) => {
  for (const [name, typed, kept, delay] of [
    ["Initial density", "150", "30", 0],
    ["Speed", "5000", "100", 0],
    ["Initial density", "150", "30", 900],
  ]) {
    await app.field(name).selectText();
    await page.keyboard.type(`${typed}\n`, { delay });
    await expect(app.field(name)).toHaveAttribute("aria-invalid", "true");
    await expect(app.field(name)).toHaveValue(typed);
    await expect(app.field(name)).toHaveAttribute("aria-valuenow", kept);
  }
});

test("a thousand is read as each language writes it", async ({ app, page }) => {
  await app.enter("Speed", "1,500");
  await expect(app.field("Speed")).toHaveAttribute("aria-valuenow", "1500");
  await page.getByRole("button", { name: "Español" }).click();
  for (const [typed, value] of [
    ["1.000", "1000"],
    ["1,5", "1.5"],
    ["2.5", "2.5"],
  ]) {
    await app.enter("Velocidad", typed);
    await expect(app.field("Velocidad")).toHaveAttribute("aria-valuenow", value);
  }
});

test("Start does not replace a drawing that has died out", async ({ app }) => {
  await app.press("Clear");
  await draw(app, "3,3");
  await app.press("Step", "Start");
  await expect.poll(() => app.read("generation")).toBeGreaterThan(2);
  await app.press("Reset");
  expect(await app.cells()).toEqual(["3,3"]);
});

test("Random does not fill the room that a wide pattern was lent", async ({ app }) => {
  await load(app, "o20000$20000bo!");
  await app.press("Random");
  expect([await app.read("population"), await app.read("edges")]).toEqual([720, "torus"]);
});

test("Go to generation takes 1.5e3, and says why it refuses the past", async ({ app }) => {
  const field = app.element.getByLabel("Go to generation");
  await field.fill("1.5e3");
  await app.keys("Enter");
  await expect.poll(() => app.read("generation")).toBe(1500);
  await draw(app, "3,3");
  await field.fill("10");
  await app.keys("Enter");
  await expect(field).toHaveAccessibleDescription(
    /generation 1,500, where the board was last changed. Undo/,
  );
});

test("the timeline's marker moves on after a drag that ends where it began", async ({
  app,
  page,
}) => {
  await app.element.evaluate((life) => life.step(50));
  await app.tab("Explore");
  const { x, y, width, height } = await slider(app, "Timeline").boundingBox();
  await page.mouse.move(x + width - 2, y + height / 2);
  await page.mouse.down();
  for (const to of [x + 30, x + width + 9]) await page.mouse.move(to, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await app.press("Step back");
  await expect(slider(app, "Timeline")).toHaveValue("49");
});

test("the file input is in the document", async ({ app, page }) => {
  await app.tab("Patterns");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), app.press("Open file…")]);
  expect(await picker.element().evaluate((input) => input.isConnected)).toBe(true);
});

test("with the memory full, load is refused and the board plays on", async ({ post }) => {
  const board = await post('<game-of-life seed="1"></game-of-life>');
  const code = await board.element.evaluate(async (life) => {
    const { memory } = await Vida.init();
    // Pages that are never touched cost nothing.
    memory.grow(65_536 - 64 - memory.buffer.byteLength / 65_536);
    window.held = [];
    for (const side of [1024, 128, 1]) {
      try {
        for (;;) held.push(new Vida.Universe(side, side));
      } catch {}
    }
    return life.load("o$".repeat(500_000)).catch((error) => error.code);
  });
  expect(code).toBe("out-of-memory");
  await board.press("Step", "Zoom in", "Clear");
  expect(await board.read("population")).toBe(0);
});
