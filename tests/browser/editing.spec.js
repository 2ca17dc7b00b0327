// The Select tool, undo and the keys.
import { expect, expectAccessible, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const HOOK = ["5,5", "6,5", "7,5", "5,6"];

async function withHook(app, edge = "toroidal") {
  await app.press("Clear");
  for (const cell of HOOK) await app.click(...cell.split(",").map(Number));
  await app.element.getByRole("radio", { name: edge }).check();
  await app.press("Select");
}

for (const edge of ["toroidal", "fixed", "infinite"]) {
  test(`a selection is moved, flipped, cut and pasted by mouse, with ${edge} edges`, async ({
    app,
  }) => {
    await withHook(app, edge);
    await app.drag([7, 6], [5, 5]);
    await app.drag([6, 5], [16, 7]);
    await app.press("Flip left to right");
    expect(await app.cells()).toEqual(["15,7", "16,7", "17,7", "17,8"]);
    await app.press("Cut");
    expect([await app.cells(), await app.clipboard()]).toEqual([
      [],
      "x = 3, y = 2, rule = B3/S23\n3o$2bo!\n",
    ]);
    await app.press("Paste", "Flip top to bottom");
    await app.click(30, 20);
    expect(await app.cells()).toEqual(["31,19", "29,20", "30,20", "31,20"]);
    await app.press("Delete");
    expect(await app.cells()).toEqual([]);
  });
}

test("two clicks select as a drag does", async ({ app }) => {
  await withHook(app);
  await app.click(6, 4);
  await app.click(9, 9);
  await app.press("Delete");
  expect(await app.cells()).toEqual(["5,5", "5,6"]);
});

test("a selection is made, copied and moved by keyboard alone", async ({ app }) => {
  await app.press("Clear");
  await app.canvas.focus();
  await app.keys("x", "s", "Shift+ArrowRight", "ControlOrMeta+c", "ControlOrMeta+ArrowUp");
  expect(await app.cells()).toEqual(["30,19"]);
  await app.keys("ControlOrMeta+v", "ArrowDown", "Enter");
  expect([await app.cells(), await app.playing()]).toEqual([["30,19", "30,21"], false]);
  await app.keys("ControlOrMeta+a", "Delete");
  expect(await app.cells()).toEqual([]);
});

for (const [answer, columns, edges] of [
  ["Enlarge the board", 56, "torus"],
  ["Go infinite", 20, "infinite"],
]) {
  test(`a stamp that does not fit offers to: ${answer}`, async ({ app }) => {
    await app.press("Clear");
    await app.enter("Columns", "20");
    await app.tab("Patterns");
    await app.press("Stamp: Gosper glider gun");
    await expect(app.element.getByRole("alertdialog")).toContainText("36 × 9");
    await app.press(answer, "Place");
    expect([
      await app.read("population"),
      await app.read("columns"),
      await app.read("edges"),
    ]).toEqual([36, columns, edges]);
  });
}

test("a stroke, a run, a slide, Random and Clear are one undo step each", async ({ app, page }) => {
  const states = [await app.text()];
  const slider = app.element.getByRole("slider", { name: "Columns" });
  const run = async () => {
    await app.press("Start");
    await expect.poll(() => app.read("generation")).toBeGreaterThan(2);
    await app.press("Pause");
  };
  const slide = async () => {
    await slider.hover();
    await page.mouse.down();
    await page.mouse.move(900, (await slider.boundingBox()).y + 8, { steps: 6 });
    await page.mouse.up();
  };
  for (const act of [
    () => app.drag([1, 1], [40, 30]),
    run,
    slide,
    () => app.press("Random"),
    () => app.press("Clear"),
  ]) {
    await act();
    states.push(await app.text());
  }
  expect(new Set(states).size).toBe(6);
  for (const state of states.reverse().slice(1)) {
    await app.press("Undo");
    expect(await app.text()).toBe(state);
  }
});

test("Reset returns to the last edit", async ({ app }) => {
  await app.press("Step");
  await app.click(3, 3);
  const edited = await app.text();
  await app.press("Step", "Step", "Reset");
  expect(await app.text()).toBe(edited);
});

test("? lists the keys, and gives the focus back", async ({ app, page }) => {
  await app.canvas.press("?");
  await expect(app.element.getByRole("dialog")).toContainText("Rotate the selection");
  await expectAccessible(page);
  await app.keys("Escape");
  await expect(app.canvas).toBeFocused();
});
