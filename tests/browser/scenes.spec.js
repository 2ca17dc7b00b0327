// Laws 5 to 8 of docs/architecture.md: what is published, what a reader can spoil, and what is said.

import { PNG } from "pngjs";
import { naiveStep, seeded } from "../support/naive.js";
import { draw, note, reload, stored, test } from "./boards.js";
import { addMark, answer } from "./marking.js";
import { Board, expect } from "./support.js";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const WIRE = "x = 5, y = 1, rule = WireWorld:P12,8\nBA3C!";
const tag = (attributes, children = "") => `<game-of-life ${attributes}>${children}</game-of-life>`;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const card = (app, name) => app.element.getByRole("button", { name });
const choose = (app, name) => app.element.getByRole("radio", { name, exact: true }).check();
const caption = (board) => board.element.locator("[part=caption]").first();
const step = (board, count) => board.element.evaluate((life, count) => life.step(count), count);
const attributesOf = (app, name) =>
  app.element.evaluate(
    (life, name) =>
      [...life.querySelectorAll(name)].map((it) =>
        Object.fromEntries([...it.attributes].map(({ name, value }) => [name, value])),
      ),
    name,
  );

async function openFromLibrary(app, name) {
  await app.tab("Patterns");
  await card(app, name).last().click();
}

async function published(app, kind, wanted) {
  await app.tab("Publish");
  await choose(app, kind);
  const text = app.element.getByRole("textbox", { name: "Text to copy" });
  await expect(text).toHaveValue(wanted);
  return text.inputValue();
}

async function mark(app, kind, from, to, text) {
  await addMark(app, kind, from, to, text);
  await expect(app.element.locator("life-mark", { hasText: text })).toBeAttached();
  await app.keys("Escape");
}

/** A stop so many generations after the last, for each number. */
async function addStops(app, ...steps) {
  await app.tab("Publish");
  await app.element.getByText("Labels and tour").click();
  for (const [index, count] of steps.entries()) {
    await step(app, count);
    await app.press("Add this view as a tour stop");
    await answer(app, `Stop ${"ABC"[index]}`);
  }
}

async function tourLink(tab) {
  const app = await tab();
  await app.paste("x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!");
  await addStops(app, 0, 4, 4);
  return new URL(await published(app, "Link", /#v1/)).hash;
}

const isInView = (board, x, y) =>
  board.element.evaluate(
    (life, [x, y]) => {
      const [cell, board] = [
        life.cellRect(x, y),
        life.shadowRoot.querySelector("[part=board]").getBoundingClientRect(),
      ];
      return (
        cell.left >= board.left - 1 &&
        cell.right <= board.right + 1 &&
        cell.top >= board.top - 1 &&
        cell.bottom <= board.bottom + 1
      );
    },
    [x, y],
  );

test("cells in plain view are in all that is published", async ({ tab }) => {
  const app = await tab();
  await openFromLibrary(app, /^Pulsar/);
  await draw(app, "-11,5", "-10,5", "-11,6", "-10,6");
  const leftOf = (view) => Number(view.split(" ")[0]);
  expect(
    leftOf((await published(app, "Tag", /view=/)).match(/view="([^"]+)"/)[1]),
  ).toBeLessThanOrEqual(-11);
  const visitor = await tab(new URL(await published(app, "Link", /#v1/)).hash);
  await visitor.page.setViewportSize({ width: 375, height: 667 });
  expect(await isInView(visitor, -11, 5)).toBe(true);
  await addStops(app, 0);
  await expect
    .poll(async () => leftOf((await attributesOf(app, "life-cue"))[0]?.view ?? ""))
    .toBeLessThanOrEqual(-11);
});

test("an exported PNG shows every mark, and brings back marks and tour", async ({ tab }) => {
  const app = await tab();
  await openFromLibrary(app, /^Gosper glider gun/);
  await mark(app, "Label", [0, 0], [35, 8], "The gun");
  await mark(app, "Arrow", [10, 14], [20, 11], "Here");
  await addStops(app, 0, 8);
  const [children, text] = [await app.element.innerHTML(), await app.text()];
  const { bytes } = await app.download(() => app.press("Export PNG"));
  // From above the gun's label to below the arrow, at ten pixels a cell.
  expect(PNG.sync.read(bytes).height).toBeGreaterThanOrEqual(10 * (3 + 15));

  await app.press("Clear");
  await app.drop(bytes);
  await expect.poll(() => app.element.innerHTML()).toBe(children);
  await expect.poll(() => app.text()).toBe(text);
  await app.press("Previous");
  expect(await app.read("generation")).toBe(0);
});

test("a published tour waits at its first stop, and goes on following", async ({ tab, post }) => {
  const app = await tab();
  await card(app, /^Fleet/).click();
  await app.press("Pause", "Reset");
  await addStops(app, 0, 4);
  const snippet = await published(app, "Tag", /life-cue/);
  expect(snippet).not.toContain("autoplay");
  const board = await post(snippet.split("\n")[1]);
  await expect(caption(board)).toHaveText("Stop A");
  await step(board, 400);
  const { x, y } = await board.read("bounds");
  await expect.poll(() => isInView(board, x, y)).toBe(true);
  await expect(caption(board)).not.toHaveText("Stop A");
});

test("a tour's link scrolls under a finger, and its stops outlive a reader's cells", async ({
  tab,
  browser,
  site,
}) => {
  const link = await tourLink(tab);
  const page = await (
    await browser.newContext({ ...PHONE, locale: "en", reducedMotion: "reduce" })
  ).newPage();
  await page.goto(`${site.origin}/${link}`);
  const app = await new Board(page).ready();
  const [x, y] = await app.at(10, 15);
  await app.touch(...[0, 20, 40, 60, 80].map((up) => [[x, y - up]]));
  expect([await app.read("population"), await page.evaluate(() => scrollY > 0)]).toEqual([5, true]);

  for (const isReloaded of [false, true]) {
    await app.canvas.focus();
    await app.keys("x");
    const drawn = await app.text();
    await expect(caption(app)).toContainText("no longer at stop");
    await expect.poll(async () => (await stored(app))[0]?.start).toBe(drawn);
    if (isReloaded) await reload(app);
    await app.press("Next");
    expect([await app.read("population"), await app.read("generation")]).toEqual([5, 4]);
    await app.press("Undo");
    expect(await app.text()).toBe(drawn);
    await app.press("Previous", "Previous");
    expect([await app.read("population"), await app.read("generation")]).toEqual([5, 0]);
  }
  await page.close();
});

test("the caption follows the board through a reload and Reset", async ({ tab }) => {
  const app = await tab(await tourLink(tab));
  await app.press("Next", "Next");
  await expect(caption(await reload(app))).toHaveText("Stop C");
  await app.press("Previous");
  await expect(caption(app)).toHaveText("Stop B");
  await app.press("Reset");
  await expect(caption(app)).toHaveText("Stop A");
});

test("no key gives a prediction away", async ({ post }) => {
  const board = await post(
    tag('goal="predict" pattern="3o!" columns="9" rows="5" controls="tools"'),
  );
  await board.canvas.focus();
  await board.keys(" ", "Enter");
  await expect(board.element.locator(".feedback")).toContainText("Not yet");
  await expect(board.element.locator(".used")).toHaveText("Cells marked: 1");
  expect([await board.read("generation"), await board.playing()]).toEqual([0, false]);
});

test("a cell added after a run joins the attempt", async ({ post }) => {
  const board = await post(
    tag(
      'goal="still" goal-cells="2" pattern="r-pentomino" columns="20" rows="20" controls="minimal tools"',
    ),
  );
  await board.click(2, 2);
  await board.press("Step", "Step");
  await board.click(3, 2);
  await expect(board.element.locator(".used")).toHaveText("Cells used: 2 of 2");
  await board.press("Step", "Reset");
  expect([await board.read("generation"), await board.read("population")]).toEqual([0, 7]);
});

test("a challenge whose board did not arrive is never solved", async ({ tab, post }) => {
  const cut = await tab(`embed.html?goal=predict${(await tourLink(tab)).slice(0, -9)}`);
  for (const board of [cut, await post(tag('goal="predict" pattern="glidr"'))]) {
    await board.press("Check");
    await expect(board.element.getByRole("alert")).not.toBeEmpty();
    await expect(board.element.locator(".feedback")).not.toContainText("Solved");
  }
});

test("the framed cell of a prediction is brought into view", async ({ post }) => {
  const board = await post(
    tag('goal="predict" pattern="2o40b3o$2o!" view="-2 -2 8 6" controls="tools"'),
  );
  await draw(board, "0,0", "1,0", "0,1", "1,1");
  await board.press("Check");
  await expect(board.element.locator("[data-box=culprit]")).toBeInViewport();
  await expect.poll(() => isInView(board, 43, 0)).toBe(true);
});

test("a challenge names its rule, and steps a generation at a time", async ({ tab }) => {
  const app = await tab();
  await app.paste("x = 3, y = 1, rule = B36/S23:T12,12\n3o!");
  await app.press("Double the step", "Double the step");
  await app.tab("Publish");
  await choose(app, "Challenge");
  await choose(app, "a still life");
  const text = app.element.getByRole("textbox", { name: "Text to copy" });
  await expect(text).toHaveValue(/goal=still/);
  const pupil = await tab((await text.inputValue()).replace(/.*\/(?=embed)/, ""));
  await pupil.page.setViewportSize({ width: 375, height: 400 });
  await expect(pupil.element.locator(".brief")).toContainText("B36/S23");
  await pupil.press("Step");
  expect(await pupil.read("generation")).toBe(1);
  expect((await pupil.canvas.boundingBox()).height).toBeGreaterThanOrEqual(220);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a message is where the person is looking", async ({ app }) => {
    await app.paste(WIRE);
    await app.tab("Rule");
    await card(app, /^Day & Night/).tap({ position: { x: 20, y: 20 } });
    await expect(app.canvas).not.toBeInViewport();
    await expect(note(app)).toBeInViewport({ ratio: 1 });
    await note(app).getByRole("button", { name: "Undo" }).tap();
    expect(await app.read("rule")).toBe("WireWorld");
  });

  test("turning it blanks no figure of the article", async ({ app, page }) => {
    await app.ready();
    const figure = page.locator("article[lang=en] [data-spotlight] game-of-life").first();
    await figure.scrollIntoViewIfNeeded();
    const isPainted = await figure.evaluate(async (life) => {
      await life.ready;
      life.style.width = "100px";
      life.cellRect(0, 0);
      const canvas = life.shadowRoot.querySelector("[part=board]");
      return canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height)
        .data.some(Boolean);
    });
    expect(isPainted).toBe(true);
  });
});

test("a note's Undo goes when it would undo something else", async ({ app }) => {
  await app.paste(WIRE);
  await app.tab("Rule");
  const field = app.element.getByRole("textbox", { name: "Rule" });
  await field.fill("Life");
  await field.press("Enter");
  await expect(note(app).getByRole("button", { name: "Undo" })).toBeVisible();
  await field.fill("Maze");
  await field.press("Enter");
  await expect(note(app).getByRole("button", { name: "Undo" })).toBeHidden();
});

for (const [body, words] of [
  [`${tag('id="a"')}<life-cue for="nobody">Go</life-cue>`, "names no <game-of-life>"],
  [`${tag('id="a"')}<life-cue for="a" place="1 2 glidr">Go</life-cue>`, "glidr"],
  [tag('patern="glider"'), "Did you mean “pattern”?"],
  [tag('autoplay="false"'), "turns it on"],
  [
    tag('columns="10" rows="10"', '<life-mark area="40 2">Far</life-mark>'),
    "lies outside the board",
  ],
]) {
  test(`an author is told on the page and in the console: ${words}`, async ({ post, page }) => {
    const warnings = [];
    page.on("console", (line) => warnings.push(line.text()));
    await post(body);
    await expect(page.getByText(words)).toBeVisible();
    expect(warnings.join()).toContain(words);
  });
}

test("still marks are drawn again only when they or the view change", async ({ post }) => {
  const board = await post(tag('seed="1"', '<life-mark area="2 2">Still</life-mark>'));
  const counts = await board.element.evaluate(async (life) => {
    const context = life.shadowRoot.querySelector(".marks").getContext("2d");
    let count = 0;
    context.fillText = () => count++;
    const after = async (change) => {
      await change();
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const wasDrawn = count > 0;
      count = 0;
      return wasDrawn;
    };
    await after(() => {});
    const mark = life.querySelector("life-mark");
    return [
      await after(() => life.step()),
      await after(() => life.show("0 0 9 9")),
      await after(() => mark.setAttribute("area", "3 3")),
    ];
  });
  expect(counts).toEqual([false, true, true]);
});

test("a label on a spaceship flies with it for a range, and stops change places", async ({
  app,
}) => {
  await openFromLibrary(app, /^Glider Five/);
  await mark(app, "Label", [0, 0], [2, 2], "Ship");
  await addStops(app, 0, 4);
  await app.enter("Label 1: From generation", "8");
  await app.enter("Label 1: To generation", "20");
  await expect
    .poll(() => attributesOf(app, "life-mark"))
    .toEqual([{ area: "2 2 3 3", moves: "1 1 4", generations: "8 20" }]);
  await app.press("Put stop 2 before stop 1");
  await expect(app.element.locator("life-cue")).toHaveText(["Stop B", "Stop A"]);
});

test("an experiment's progress has a value", async ({ app }) => {
  await app.tab("Explore");
  await app.element.getByText("Experiment", { exact: true }).click();
  await app.element.locator(".experiment").getByRole("spinbutton").first().fill("1000");
  await app.element.locator(".experiment .primary").click();
  await expect(app.element.locator(".experiment progress")).toHaveAttribute("value", /^0\.\d+/);
});

for (const seed of [1, 2, 3]) {
  test(`a reader at random never meets a false caption, picture, ending or message, with seed ${seed}`, async ({
    tab,
  }) => {
    const random = seeded(seed);
    const app = await tab(await tourLink(tab));
    await app.page.setViewportSize({ width: 700, height: 500 });
    const cellsNow = () => app.element.evaluate((life) => [...life.universe.cells()]);
    const generations = [await cellsNow()];
    while (generations.length < 9) generations.push(naiveStep(generations.at(-1), 20, 20, "torus"));
    const pressIfAble = async (name) => (await app.button(name).isEnabled()) && app.press(name);
    const actions = [
      ...["Next", "Previous", "Next", "Step", "Reset", "Undo", "Redo", "Zoom in", "Fit"].map(
        (name) => () => pressIfAble(name),
      ),
      () => app.canvas.press(["ArrowLeft", "ArrowUp"][random(2)]).then(() => app.keys("x")),
      () => reload(app),
      () =>
        app
          .tab("Board")
          .then(() => app.enter("Columns", "10"))
          .then(() => app.press("Undo")),
    ];
    let captions = 0;
    for (let count = 0; count < 30; count++) {
      await actions[random(actions.length)]();
      await app.ready();
      const stop = "ABC".indexOf((await caption(app).innerText()).match(/^Stop (.)$/)?.[1]);
      if (stop >= 0)
        expect(await cellsNow(), "6: a caption is true").toEqual(generations[4 * stop]);
      captions += stop >= 0;
      for (const message of await app.element.locator(".message:visible").all())
        await expect(message, "8: it is seen").toBeInViewport();
      if (count % 6) continue;

      const since = (await app.element.locator(".notice").innerText()).match(
        /generation (\d+)/,
      )?.[1];
      const [generation, left] = await app.element.evaluate(({ universe }) => [
        universe.generation,
        universe.lifespan(),
      ]);
      if (since)
        expect(Math.max(generation, Number(since)), "7: one answer").toBe(generation + left);
      const view =
        (await published(app, "Tag", /pattern=/)).match(/<game-of-life[^>]* view="([^"]+)"/)?.[1] ??
        "0 0 20 20";
      const [x, y, columns, rows] = view.split(" ").map(Number);
      for (const [column, row] of (await app.cells()).map((cell) => cell.split(",").map(Number))) {
        if (await isInView(app, column, row))
          expect(
            column >= x && column < x + columns && row >= y && row < y + rows,
            "5: it is published",
          ).toBe(true);
      }
      await choose(app, "Link");
    }
    expect(captions).toBeGreaterThan(3);
  });
}
