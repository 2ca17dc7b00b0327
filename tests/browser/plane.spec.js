// The infinite plane.
import { expect, test } from "./support.js";

const GUN =
  "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";

async function open(app, pattern) {
  await app.element.evaluate((life, pattern) => life.setAttribute("pattern", pattern), pattern);
  await app.ready();
}

async function goTo(app, generation) {
  await app.element.getByRole("textbox", { name: "Go to generation" }).fill(generation);
  await app.press("Go");
}

test("a gun goes to generation 1,000,000, shows its stream, and a longer jump is stopped", async ({
  app,
  page,
}) => {
  await open(app, GUN);
  await goTo(app, "1,000,000");
  await expect(app.element.locator("[part=generation]")).toHaveText("1,000,000");
  // bgolly's figure.
  expect(await app.read("population")).toBe(166_713);

  await app.press("Fit");
  for (const along of [5000, 120_000, 240_000]) {
    expect(await app.greenNear(along, along)).toBeGreaterThan(30);
  }
  await page.mouse.click(...(await app.at(200_000, 30_000)));
  expect(await app.read("population")).toBe(166_714);

  await app.element.evaluate((life) => {
    life.universe.rule = "B34/S34";
    life.refresh();
  });
  await goTo(app, "9000000000000");
  await expect(app.element.getByRole("progressbar")).toBeVisible();
  await app.press("Stop");
  const stopped = await app.read("generation");
  await expect(app.element.locator("[part=note]")).toContainText(stopped.toLocaleString("en"));
  expect(stopped).toBeGreaterThan(1_000_000);
  await expect(app.element.getByRole("progressbar")).toBeHidden();
  expect(await app.read("generation")).toBe(stopped);
});

test("a cancelled jump rests on a true generation", async ({ post }) => {
  const board = await post(
    '<game-of-life edges="infinite" columns="300" rows="300" seed="4" rule="B34/S34"></game-of-life>',
  );
  const [found, expected] = await board.element.evaluate(async (life) => {
    const twin = Vida.Universe.parse(life.universe.format("rle"));
    setTimeout(() => life.pause(), 150);
    await life.step(1e9);
    twin.step(life.universe.generation);
    return [life.universe.format("rle"), twin.format("rle")];
  });
  expect(found).toContain("Gen=");
  expect(found).toBe(expected);
});

test("the step doubles and halves, and the view follows a glider", async ({ app }) => {
  await open(app, GLIDER);
  await app.press(
    "Follow the pattern",
    ...Array(11).fill("Double the step"),
    "Halve the step",
    "Step",
  );
  await expect(app.element.locator("[part=generation]")).toHaveText("1,024");
  await app.click(255, 255);
  expect(await app.cells()).toEqual([
    "255,255",
    "257,256",
    "258,257",
    "256,258",
    "257,258",
    "258,258",
  ]);
});

test("bounding centres the pattern, and asks before cells are lost", async ({ app }) => {
  const edge = (name) => app.element.getByRole("radio", { name });
  await open(app, GUN);
  await app.enter("Columns", "32");
  await edge("toroidal").click();
  await expect(app.element.getByRole("alertdialog")).toContainText("8 cells fall outside");
  await app.press("Cancel");
  await expect(edge("infinite")).toBeChecked();
  await edge("fixed").click();
  await expect(app.button("Cancel")).toBeFocused();
  await app.press("Discard and go on");
  expect([await app.read("edges"), await app.read("population")]).toEqual(["fixed", 28]);
  expect(await app.read("bounds")).toEqual({ x: 8, y: 20, columns: 15, rows: 9 });
});

test("Go to generation takes powers", async ({ app }) => {
  for (const [typed, generation] of [
    ["1e3", 1000],
    ["2^11", 2048],
  ]) {
    await app.element.getByLabel("Go to generation").fill(typed);
    await app.keys("Enter");
    await expect.poll(() => app.read("generation")).toBe(generation);
  }
});
