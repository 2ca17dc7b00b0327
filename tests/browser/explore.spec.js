// Why?, the preview, the timeline, noticing and the census.
import { PNG } from "pngjs";
import { Board, expect, test } from "./support.js";

const open = (app, pattern, generations = 0) =>
  app.element.evaluate(
    (life, [pattern, generations]) => Object.assign(life, { pattern }).step(generations),
    [pattern, generations],
  );

async function colourAt(board, column, row) {
  const [x, y] = await board.at(column, row);
  return [
    ...PNG.sync.read(await board.page.screenshot({ clip: { x, y, width: 1, height: 1 } })).data,
  ].slice(0, 3);
}

for (const [pattern, generations, sentence] of [
  ["diehard", 200, "Dead since generation 130."],
  ["block", 1, "Still since generation 0."],
  ["pulsar", 5, "Repeats every 3 generations since generation 0."],
  ["pentadecathlon", 5, "Repeats every 15 generations since generation 0."],
  ["glider", 5, "Moves 1 right and 1 down every 4 generations."],
  ["lightweight-spaceship", 5, "Moves 2 right every 4 generations."],
  ["r-pentomino", 2000, "Settled since generation 1,103, with 6 gliders leaving."],
]) {
  test(`${pattern}: ${sentence}`, async ({ app }) => {
    await open(app, pattern, generations);
    await expect(app.element.locator(".notice [aria-live]")).toHaveText(sentence);
    await app.canvas.press("x");
    await expect(app.element.locator(".notice [aria-live]")).toHaveText("");
  });
}

test("Why? lights neighbours across the seam, and changes nothing", async ({ app }) => {
  const before = await app.text();
  await app.press("Why?");
  await app.click(0, 0);
  const [x, y] = await app.at(59, 39);
  const marks = app.element.locator("[data-box=neighbour]:visible");
  await expect(marks).toHaveCount(8);
  const boxes = await marks.evaluateAll((marks) =>
    marks.map((mark) => mark.getBoundingClientRect().toJSON()),
  );
  expect(boxes.some((box) => box.left < x && x < box.right && box.top < y && y < box.bottom)).toBe(
    true,
  );
  expect(await app.text()).toBe(before);
  await app.element.getByRole("radio", { name: "fixed" }).check();
  await expect(marks).toHaveCount(3);
});

test("the preview attribute marks a birth and a death", async ({ post }) => {
  const board = await post(
    '<game-of-life preview pattern="3o!" columns="61" rows="41" edges="torus"></game-of-life>',
  );
  expect(await colourAt(board, 30, 19)).toEqual([0x1d, 0x4e, 0xd8]);
  expect(await colourAt(board, 30, 20)).toEqual([0x15, 0x80, 0x3d]);
  expect(Math.max(...(await colourAt(board, 29, 20)))).toBeLessThan(0x80);
});

test("the census attribute lists objects, and a chosen one is highlighted", async ({ post }) => {
  const board = await post(
    '<game-of-life census controls="minimal" pattern="pulsar"></game-of-life>',
  );
  await expect(board.element.getByRole("listitem")).toHaveText(["Pulsar1"]);
  await board.element.evaluate((life) => life.load("2o8b2o$2o8bo$11bo$12bo$13bo$14bo$15bo$14b2o!"));
  await expect(board.element.getByRole("listitem")).toHaveText([
    /^Still life of 10 cellsxs10_\w+1$/,
    "Block1",
  ]);
  await board.press("Block 1");
  expect(await colourAt(board, 0, 0)).toEqual([0x1d, 0x4e, 0xd8]);
  expect((await colourAt(board, 10, 0))[0]).toBeGreaterThan(150);
});

test("an edit in the past starts a new future, and undo brings the old one back", async ({
  app,
}) => {
  await open(app, "r-pentomino", 600);
  const future = await app.text();
  await app.tab("Explore");
  const slider = app.element.getByRole("slider", { name: "Timeline" });
  await slider.fill("300");
  await app.canvas.press("x");
  await expect(slider).toHaveAttribute("max", "300");
  await app.press("Undo");
  await slider.fill("600");
  await expect.poll(() => app.text()).toBe(future);
});

test("the article's figures do what their captions say", async ({ app, page }) => {
  await app.ready();
  const after = async (label, generations) => {
    const figure = await new Board(page, page.locator(`game-of-life[label="${label}"]`)).ready();
    await figure.element.evaluate((life, generations) => life.step(generations), generations);
    return figure.element.evaluate((life) => life.universe.census().map(({ name }) => name));
  };
  expect(await after("Loneliness", 1)).toEqual([]);
  expect(await after("Reproduction", 1)).toEqual(["block"]);
  expect(await after("A glider on a torus", 100)).toEqual(["glider"]);
  expect(await after("A glider at a fixed edge", 100)).toEqual(["block"]);
  expect(await after("Noise that settles", 600)).toEqual([
    "block",
    "beehive",
    "blinker",
    "toad",
    "tub",
    "boat",
  ]);
});
