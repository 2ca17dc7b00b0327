// `controls` as a list, full screen, the grid, and a view that glides.
import { PNG } from "pngjs";
import { expect, expectAccessible, test } from "./support.js";

const tag = (attributes) => `<main><h1>Post</h1><game-of-life ${attributes}></game-of-life></main>`;
const shownButtons = (board) =>
  board.element
    .getByRole("button")
    .evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent).join(", "));

test("a list shows just those controls, and may add to a set", async ({ post }) => {
  const board = await post(tag('pattern="glider"'));
  for (const [controls, buttons] of [
    ["minimal", "Start, Step, Reset"],
    ["Random, step  back", "Step back, Step, Random"],
    ["minimal why fullscreen", "Why?, Full screen, Start, Step, Reset"],
    ["clear", "Clear"],
    ["counters", ""],
  ]) {
    await board.element.evaluate(
      (life, controls) => Object.assign(life, { controls }).ready,
      controls,
    );
    expect(await shownButtons(board)).toBe(buttons);
  }
  await board.element.evaluate((life) => Object.assign(life, { controls: "play jump" }).ready);
  await expect(board.element.getByRole("alert")).toContainText("controls=“play jump”");
});

test("step back, speed, the timeline and Why? work in a tag, by keyboard too", async ({
  post,
  page,
}) => {
  const board = await post(
    tag(
      'pattern="r-pentomino" readonly controls="play step back speed timeline why counters fullscreen"',
    ),
  );
  await board.element.evaluate((life) => life.step(10));
  await board.button("Step back").press("Enter");
  await board.canvas.press("b");
  await board.element.getByRole("slider", { name: "Timeline" }).press("ArrowLeft");
  expect(await board.read("generation")).toBe(7);
  const speed = board.element.getByRole("slider", { name: "Speed" });
  await speed.press("End");
  await expect(speed).toHaveAttribute("aria-valuetext", "100 gen/s");
  await board.element.evaluate((life) => life.reset());
  await board.press("Why?");
  await board.click(1, 1);
  await expect(board.element.locator(".fate")).toHaveText(
    "Alive, with 4 neighbours: it dies of overpopulation.",
  );
  for (const forcedColors of ["none", "active"]) {
    await page.emulateMedia({ forcedColors });
    await expectAccessible(page);
  }
  await expect(board.button("Why?")).toHaveCSS("border-top-width", "3px");
});

for (const api of ["given", "refused", "missing"]) {
  test(`full screen fills the window and comes back, where it is ${api}`, async ({
    post,
    page,
  }) => {
    const board = await post(
      `<div style="transform: scale(1); width: 400px">${tag('seed="1" controls="play step fullscreen"')}</div><footer>Below</footer>`,
    );
    await page.evaluate((api) => {
      if (api === "refused")
        Element.prototype.requestFullscreen = () => Promise.reject(new TypeError());
      if (api === "missing") delete Element.prototype.requestFullscreen;
    }, api);
    const places = () =>
      Promise.all([board.canvas.boundingBox(), page.getByText("Below").boundingBox()]);
    const before = await places();
    for (const leave of [
      () => board.keys("Enter"),
      () => board.keys(api === "given" ? "m" : "Escape"),
    ]) {
      await board.button("Full screen").press("Enter");
      await expect.poll(async () => (await board.canvas.boundingBox()).width).toBeGreaterThan(1200);
      expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(api === "given");
      expect(
        (await board.element.locator("[part=generation]").boundingBox()).height,
      ).toBeGreaterThan(40);
      await expect(board.button("Leave full screen")).toBeFocused();
      await expectAccessible(page);
      await leave();
      await expect.poll(places).toEqual(before);
      await expect(board.button("Full screen")).toBeFocused();
    }
  });
}

test("in the app, full screen has what a class needs, and drawing and Undo go on working", async ({
  app,
  page,
}) => {
  await page.evaluate(() => delete Element.prototype.requestFullscreen);
  await app.press("Clear", "Full screen");
  await expect(app.element.getByRole("tab")).toHaveCount(0);
  await expect(app.element.getByRole("slider", { name: "Speed" })).toBeVisible();
  await expect(app.button("Step back")).toBeVisible();
  await app.click(5, 5);
  await app.click(6, 5);
  await app.keys("ControlOrMeta+z");
  expect(await app.cells()).toEqual(["5,5"]);
  await app.keys("Escape");
  await expect(app.button("Full screen")).toBeVisible();
});

test("grid=tens has a heavier line every ten cells, left of zero too, and none has no line", async ({
  post,
}) => {
  const board = await post(
    tag('pattern="o!" view="-15 -8 30 20" grid="tens" controls="none" theme="light"'),
  );
  const lines = async () => {
    const { data, width } = PNG.sync.read(await board.canvas.screenshot());
    const [box, size] = [await board.canvas.boundingBox(), await board.cellSize()];
    const [left, y] = await board.at(-14, 3);
    const red = (column) =>
      data[
        4 * (Math.floor(y - box.y) * width + Math.round(left - size / 2 - box.x + column * size))
      ];
    return Array.from({ length: 28 }, (_, column) =>
      red(column) < 200 ? "#" : red(column) < 245 ? "|" : " ",
    ).join("");
  };
  expect(await lines()).toBe("||||#|||||||||#|||||||||#|||");
  await board.element.evaluate((life) => Object.assign(life, { grid: "none" }).ready);
  expect((await lines()).trim()).toBe("");
});

test("the edge's outline is on the edge after the canvas changes size", async ({ app, page }) => {
  await app.press("Clear");
  await app.element.getByRole("radio", { name: "fixed" }).check();
  for (const resize of [
    () => app.press("Why?"),
    () => page.setViewportSize({ width: 1000, height: 600 }),
  ]) {
    await resize();
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    );
    // Taken first, since asking where a cell lies could mend a stale outline.
    const { data, width } = PNG.sync.read(await page.screenshot());
    const corners = await app.element.evaluate((life) => {
      const [first, last] = [life.cellRect(0, 0), life.cellRect(59, 39)];
      return [
        [first.left + 1, first.top + 4],
        [last.right - 1, last.bottom - 4],
      ];
    });
    for (const [x, y] of corners)
      expect(data[4 * (Math.floor(y) * width + Math.floor(x))]).toBeLessThan(90);
  }
});

test("boards of two widths each keep their grid", async ({ post, page }) => {
  const board = await post(
    `${tag('style="width: 300px" controls="none"')}${tag('style="width: 500px" controls="none"')}`,
  );
  await board.element.evaluate(() =>
    Promise.all([...document.querySelectorAll("game-of-life")].map((it) => it.ready)),
  );
  const lines = await page.evaluate(() => {
    const drawAll = () =>
      [...document.querySelectorAll("game-of-life")].map((life) => life.refresh());
    drawAll();
    const { fillRect } = CanvasRenderingContext2D.prototype;
    let count = 0;
    CanvasRenderingContext2D.prototype.fillRect = function (...box) {
      count += box[2] === 1;
      fillRect.apply(this, box);
    };
    drawAll();
    return count;
  });
  expect(lines).toBe(0);
});

/** Where a cell lies in each frame, until it rests. */
const track = (board, cell, generations = 0) =>
  board.element.evaluate(
    async (life, [cell, generations]) => {
      const xs = [life.cellRect(...cell).x];
      if (generations) await life.step(generations);
      while (xs.length < 20 || xs.at(-1) !== xs.at(-15)) {
        await new Promise(requestAnimationFrame);
        xs.push(life.cellRect(...cell).x);
      }
      return [...new Set(xs)];
    },
    [cell, generations],
  );

async function isInView(board, x, y) {
  const [box, [left, top]] = [await board.canvas.boundingBox(), await board.at(x, y)];
  return left > box.x && left < box.x + box.width && top > box.y && top < box.y + box.height;
}

test("follow glides after the cells, cuts under reduced motion, and yields to the reader", async ({
  post,
  page,
}) => {
  const board = await post(tag('pattern="lwss" follow controls="minimal" style="width: 600px"'));
  expect(await track(board, [0, 0], 80)).toHaveLength(2);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect((await track(board, [0, 0], 80)).length).toBeGreaterThan(8);
  expect(await isInView(board, 82, 2)).toBe(true);
  await board.canvas.press("Shift+ArrowLeft");
  expect(await track(board, [0, 0], 400)).toHaveLength(1);
  await board.press("Fit");
  await track(board, [0, 0], 80);
  expect(await isInView(board, 322, 2)).toBe(true);
});

for (const pace of ["16 a step", "1,024 a step", "top speed"]) {
  test(`follow keeps a spaceship in view, with room ahead, at ${pace}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await app.element.evaluate((life) => life.load("b4o$o3bo$4bo$o2bo!"));
    await app.press("Follow the pattern");
    if (pace === "top speed")
      await app.element.getByRole("checkbox", { name: "Top speed" }).check();
    else await app.press(...Array(pace.startsWith("16") ? 4 : 10).fill("Double the step"));
    await app.press("Start");
    const least = await app.element.evaluate(async (life) => {
      const board = life.shadowRoot.querySelector("[part=board]").getBoundingClientRect();
      const margins = [];
      while (margins.length < 15) {
        await new Promise((resolve) =>
          life.addEventListener("life-change", resolve, { once: true }),
        );
        const { x, y, columns } = life.universe.bounds;
        const [tail, nose] = [life.cellRect(x, y), life.cellRect(x + columns, y)];
        margins.push(Math.min(tail.x - board.left, board.right - nose.x) / nose.width);
      }
      return Math.min(...margins);
    });
    expect(least).toBeGreaterThanOrEqual(2);
    expect(await app.read("generation")).toBeGreaterThan(200);
  });
}

test("choosing a census row moves the view to the objects", async ({ post }) => {
  const board = await post(
    tag('pattern="2o500b3o$2o!" view="0 0 30 20" census controls="minimal" style="width: 600px"'),
  );
  await board.element.getByRole("button", { name: /Blinker/ }).click();
  expect(await isInView(board, 503, 0)).toBe(true);
  expect(await board.cellSize()).toBeGreaterThanOrEqual(8);
});

test("a tag that is removed in full screen leaves it, and rests", async ({ post, page }) => {
  const board = await post(tag('controls="play fullscreen" interval="5"'));
  await page.evaluate(() => delete Element.prototype.requestFullscreen);
  await board.press("Start", "Full screen");
  const moved = await board.element.evaluate(async (life) => {
    const generationSoon = () =>
      new Promise((resolve) => setTimeout(() => resolve(life.universe.generation), 150));
    const parent = life.parentNode;
    life.remove();
    const change = (await generationSoon()) - (await generationSoon());
    parent.append(life);
    return change;
  });
  expect(moved).toBe(0);
  await expect(board.button("Full screen")).toBeVisible();
});
