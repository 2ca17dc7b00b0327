// A selection floats until it is put down, and a stamp goes where it is meant to.
import { draw, visit } from "./boards.js";
import { APP, Board, expect, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const GLIDER = ["6,5", "7,6", "5,7", "6,7", "7,7"];
const BLOCK = ["10,6", "11,6", "10,7", "11,7"];
const CENTRED_GLIDER = ["30,19", "31,20", "29,21", "30,21", "31,21"];

async function selected(app, cells, from, to) {
  await app.press("Clear");
  await draw(app, ...cells);
  await app.press("Select");
  await app.drag(from, to);
}

async function withStamp(app, name = "Glider") {
  await app.press("Clear");
  await app.tab("Patterns");
  await app.press(`Stamp: ${name}`);
}

test("a glider moved across a block leaves it whole, through undo too", async ({ app }) => {
  await selected(app, [...GLIDER, ...BLOCK], [5, 5], [7, 7]);
  await app.keys(...Array(5).fill("ControlOrMeta+ArrowRight"), "ControlOrMeta+z");
  await app.keys(...Array(6).fill("ControlOrMeta+ArrowRight"));
  expect(await app.read("population")).toBe(9);
  await app.keys("Delete");
  expect(await app.cells()).toEqual(BLOCK);
});

test("turning takes no cell from a neighbour, until the selection is put down", async ({ app }) => {
  await selected(app, ["5,5", "6,5", "7,5", "6,4"], [5, 5], [7, 5]);
  const before = await app.cells();
  await app.press("Rotate right", "Rotate left");
  expect(await app.cells()).toEqual(before);
  await app.keys(">", "Escape");
  expect(await app.cells()).toEqual(["6,4", "6,5", "6,6"]);
});

test("four turns on a torus's top row move nothing", async ({ app }) => {
  await selected(app, ["5,0", "6,0", "9,0"], [5, 0], [9, 0]);
  await app.keys(">", ">", ">", ">");
  expect(await app.cells()).toEqual(["5,0", "6,0", "9,0"]);
});

test("a stamp of another rule says so, and offers to switch", async ({ app }) => {
  await app.press("Clear", "Select");
  await app.paste("x = 3, y = 1, rule = B36/S23\n3o!");
  await expect(app.element.getByText("made for the rule B36/S23")).toBeVisible();
  await app.press("Switch to B36/S23", "Place");
  expect([await app.read("rule"), await app.read("population")]).toEqual(["B36/S23", 3]);
  await expect(app.element.getByText("made for the rule")).toBeHidden();
});

test("a stamp stays where it rested while the pointer goes to Place", async ({ app, page }) => {
  const travelToPlace = async () => {
    const { x, y } = await app.button("Place").boundingBox();
    await page.mouse.move(x + 9, y + 9, { steps: 12 });
    await page.mouse.dblclick(x + 9, y + 9);
  };
  await withStamp(app);
  await travelToPlace();
  expect(await app.cells()).toEqual(CENTRED_GLIDER);

  await withStamp(app);
  await page.clock.install();
  await page.mouse.move(...(await app.at(6, 6)));
  await page.clock.runFor(800);
  await travelToPlace();
  expect(await app.cells()).toEqual(GLIDER);
});

test("a double click on an answer does not draw on the board beneath", async ({ app }) => {
  const before = await app.cells();
  await app.paste("1000000");
  await app.button("Cancel").dblclick();
  expect(await app.cells()).toEqual(before);
});

test("Enter places and Esc cancels wherever the focus is, and Undo cancels too", async ({
  app,
  page,
}) => {
  const elsewhere = page.getByRole("button", { name: "Español" });
  for (const cancel of [() => elsewhere.press("Escape"), () => app.press("Undo")]) {
    await withStamp(app);
    await cancel();
    await expect(app.button("Place")).toBeHidden();
    expect(await app.cells()).toEqual([]);
  }
  for (const focused of [elsewhere, app.button("Rotate right")]) {
    await withStamp(app);
    await focused.press("Enter");
    expect(await app.cells()).toEqual(CENTRED_GLIDER);
  }
});

test("Esc cancels a jump", async ({ app }) => {
  await app.element.getByLabel("Go to generation").fill("1e15");
  await app.element.evaluate((life) => Object.assign(life, { rule: "B34/S34" }).ready);
  await app.keys("Enter");
  await expect(app.element.getByRole("progressbar")).toBeVisible();
  await app.keys("Escape");
  await expect(app.element.getByRole("progressbar")).toBeHidden();
});

test("Ctrl+C copies cells though text was selected, and they paste as cells in any tab", async ({
  app,
  page,
  context,
}) => {
  await page.evaluate(() => getSelection().selectAllChildren(document.querySelector("h1")));
  await selected(app, GLIDER, [5, 5], [7, 7]);
  await app.keys("ControlOrMeta+c");
  expect(await app.clipboard()).toContain("bo$2bo$3o!");

  const other = await visit(context, APP);
  await other.press("Clear");
  await draw(other, "1,1");
  await other.keys("ControlOrMeta+v", "Enter");
  expect(await other.read("population")).toBe(6);
});

test("stray text does not replace the board, unless that is asked for", async ({ app }) => {
  const before = await app.cells();
  for (const text of ["1000000", "...", "0\n0", "OOO"]) {
    await app.paste(text);
    await expect(app.element.getByRole("alertdialog")).toContainText(
      "does not look like a pattern",
    );
    expect(await app.cells()).toEqual(before);
  }
  await app.press("Open it anyway");
  expect(await app.read("population")).toBe(3);
});

test("Ctrl+Z in a figure undoes that figure", async ({ app, page }) => {
  await draw(app, "3,3");
  const figure = await new Board(
    page,
    page.locator("article:visible game-of-life").first(),
  ).ready();
  const before = [await app.cells(), await figure.cells()];
  await figure.canvas.scrollIntoViewIfNeeded();
  await draw(figure, "0,0");
  await app.keys("ControlOrMeta+z");
  expect([await app.cells(), await figure.cells()]).toEqual(before);
});
