// Other worlds and small screens, for someone who has not met them.
import { Board, expect, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const card = (app, name) => app.element.getByRole("button", { name });
const stateAt = (app, x, y) =>
  app.element.evaluate((life, [x, y]) => life.universe.getState(x, y), [x, y]);
const said = (board) => board.element.getByRole("status");

test("the ant's states are named and have headings, and it turns with its selection", async ({
  app,
}) => {
  await app.paste("x = 1, y = 1, rule = Langtons-Ant:T11,11\nB!");
  await expect(app.element.getByText("Ant facing east on colour 0")).toBeVisible();
  await app.press("Select", "All");
  for (const [turn, heading] of [
    ["Rotate right", 1],
    ["Flip left to right", 3],
    ["Rotate left", 2],
    ["Flip top to bottom", 0],
  ]) {
    await app.press(turn);
    expect(await stateAt(app, 5, 5), turn).toBe(2 + heading);
  }
  for (const wipe of ["Random", "Clear"]) {
    await app.press(wipe);
    expect(await stateAt(app, 5, 5)).toBe(2);
  }
});

test("Random under WireWorld keeps running, however thin", async ({ app }) => {
  await app.paste("x = 1, y = 1, rule = WireWorld:T30,20\nC!");
  for (const density of ["1", "30", "90"]) {
    await app.enter("Initial density (%)", density);
    await app.press("Random");
    expect(
      await app.element.evaluate((life) =>
        life.step(500).then(() => life.universe.cells().includes(1)),
      ),
    ).toBe(true);
  }
});

test("a world's line outlasts its verdict, and the Glider is offered only where it flies", async ({
  app,
}) => {
  const notice = app.element.locator(".notice");
  await app.press("Clear", "Glider");
  await app.click(5, 5);
  await app.element.evaluate((life) => life.step(20));
  await expect(notice).toContainText(/Flick on the board.*every 4/);
  await app.tab("Rule");
  await card(app, /^HighLife/).click();
  await expect(app.button("Glider")).toBeVisible();
  await app.element.getByText("Other worlds", { exact: true }).click();
  await card(app, /^WireWorld/).click();
  await expect(notice).toContainText(/Cut a wire.*Repeats every/, { timeout: 20_000 });
  await expect(app.button("Glider")).toBeHidden();
  await expect(app.button("Draw")).toHaveAttribute("aria-pressed", "true");
});

test("the Board panel names a surface, and a rule that widens the board says so", async ({
  app,
}) => {
  await app.paste("x = 1, y = 1, rule = B3/S23:K12*,12\no!");
  await expect(app.element.getByText("Edge: Klein bottle")).toBeVisible();
  await app.paste("x = 1, y = 1, rule = B3/S23:T6,6\no!");
  await app.tab("Rule");
  await app.element.getByRole("textbox", { name: "Rule" }).fill("Bosco");
  await app.keys("Enter");
  await expect(app.element.locator("[part=note]")).toContainText("now 10 × 10");
});

test("keys survey the board, and X obeys Erase", async ({ post }) => {
  const board = await post(
    '<game-of-life pattern="x = 6, y = 3, rule = B3/S23:P6,3&#10;b3obo2$o!"></game-of-life>',
  );
  await board.canvas.focus();
  for (const [key, words] of [
    [
      "i",
      "6 columns by 3 rows, counted from 0. Edge: fixed. Generation 0, population 5. Row 0: columns 1 to 3; 5. Row 2: column 0.",
    ],
    ["n", "Column 0, row 2: alive"],
    ["Shift+N", "Column 5, row 0: alive"],
    ["l", "Row 0: columns 1 to 3; 5."],
    ["e", "Tool: Erase"],
    ["x", "Column 5, row 0: dead"],
    ["x", "Column 5, row 0: dead"],
  ]) {
    await board.keys(key);
    await expect(said(board)).toHaveText(words);
  }
  expect(await board.read("population")).toBe(4);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a plain tag is at most 600 px tall, with its settings folded", async ({ post }) => {
    const board = await post('<game-of-life pattern="glider"></game-of-life>');
    expect((await board.element.boundingBox()).height).toBeLessThanOrEqual(600);
    await board.press("Settings");
    await expect(board.field("Columns")).toBeVisible();
  });

  test("the pictures' names are whole", async ({ app }) => {
    for (const piece of await app.element.locator(".showpieces > button").all())
      await expect(piece).toBeInViewport({ ratio: 1 });
  });

  test("the article's plot follows the width", async ({ page, site }) => {
    await page.goto(site.origin);
    await new Board(page).ready();
    await page.setViewportSize({ width: 667, height: 375 });
    await expect(page.locator("article[lang=en] [data-densities] svg")).toHaveAttribute(
      "viewBox",
      /^0 0 635 /,
    );
  });
});
