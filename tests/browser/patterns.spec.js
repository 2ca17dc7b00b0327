// Opening, saving and keeping patterns.
import { gzipSync } from "node:zlib";
import { stored } from "./boards.js";
import { APP, Board, expect, expectAccessible, GLIDER, test } from "./support.js";

const FORUM_POST = `Found this in a soup last night:
[code]#N <b>Little</b> one
#O A. Poster
#C Moves diagonally.
x = 3, y = 3, rule = B3/S23
bo$2bo$3o![/code]
Is it known?`;
const BLINKER = "x = 3, y = 1, rule = B36/S23:T20,10\n3o!";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("paste a post, drop a gzipped file, stamp and rotate a glider, undo it all, and reload", async ({
  app,
  page,
}) => {
  const soup = await app.cells();
  await app.paste(FORUM_POST);
  expect(await app.cells()).toEqual(GLIDER);
  await expect(app.element.locator(".notice")).toContainText("<b>Little</b> one A. Poster");
  await app.element.getByText("Comments", { exact: true }).click();
  await expect(app.element.getByText("Moves diagonally.")).toBeVisible();

  await app.drop(gzipSync(BLINKER));
  expect([await app.read("rule"), await app.read("columns")]).toEqual(["B36/S23", 20]);

  await app.tab("Patterns");
  await app.press("Stamp: Glider");
  await page.mouse.move(...(await app.at(3, 3)));
  expect(await app.read("population")).toBe(3);
  await app.click(3, 3);
  expect((await app.cells()).slice(0, 5)).toEqual(["3,2", "4,3", "2,4", "3,4", "4,4"]);
  await page.keyboard.press(">");
  expect((await app.cells()).slice(0, 5)).toEqual(["2,2", "2,3", "4,3", "2,4", "3,4"]);

  for (let step = 0; step < 2; step++) await page.keyboard.press("ControlOrMeta+z");
  await expect(app.button("Undo")).toHaveAttribute("aria-disabled", "true");
  await app.press("Previous board", "Previous board");
  expect([await app.cells(), await app.read("edges")]).toEqual([soup, "torus"]);

  await app.press("Step");
  const before = await app.text();
  await page.reload();
  expect(await (await app.ready()).text()).toBe(before);
});

test("bad text is a sentence with its line, and the board stays", async ({ app, page }) => {
  const soup = await app.cells();
  await page.getByRole("button", { name: "Español" }).click();
  await app.paste("x = 3, y = 3\nbo$2b?o$3o!");
  await expect(app.element.getByRole("alert")).toHaveText(/^Línea 2: El carácter «\?»/);
  expect(await app.cells()).toEqual(soup);
});

test("cells off a file's own board are reported", async ({ app }) => {
  await app.paste("x = 12, y = 1, rule = B3/S23:P10,10\n12o!");
  await expect(app.element.locator("[part=note]")).toContainText("2");
});

test("the library is searched in either language, and opens a pattern", async ({ app, page }) => {
  await app.tab("Patterns");
  await expectAccessible(page);
  await app.element.getByRole("searchbox").fill("lwss");
  await expect(app.element.getByRole("button", { name: /^Lightweight/ })).toBeVisible();
  await app.element.getByRole("searchbox").fill("gun");
  await expect(app.element.getByRole("button", { name: /^Aircraft/ })).toBeHidden();
  await app.element.getByRole("searchbox").fill("canon simkin");
  await expect(app.element.getByText("1 pattern", { exact: true })).toBeVisible();
  await app.element.getByRole("button", { name: /^Simkin glider gun/ }).click();
  expect([await app.read("name"), await app.read("population")]).toEqual(["Simkin glider gun", 36]);
});

test("each format is saved to a file that the picker opens again", async ({ app, page }) => {
  await app.paste(FORUM_POST);
  await app.tab("Patterns");
  for (const [format, extension] of [
    ["RLE", "rle"],
    ["plaintext", "cells"],
    ["macrocell", "mc"],
  ]) {
    await app.press("Save…");
    await app.element.getByRole("radio", { name: format }).check();
    await app.press("Copy");
    await expect(app.button("Copied")).toBeVisible();
    const { name, bytes } = await app.download(() => app.press("Download"));
    expect([name, await app.clipboard()]).toEqual([`b-little-b-one.${extension}`, String(bytes)]);

    await app.press("Clear");
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), app.press("Open file…")]);
    await picker.setFiles({ name: "any.txt", mimeType: "text/plain", buffer: bytes });
    await expect.poll(() => app.cells()).toEqual(GLIDER);
  }
});

test("a pattern too large for RLE is offered as macrocell", async ({ app }) => {
  await app.element.evaluate(async (life) => {
    life.pattern = "gosper-glider-gun";
    await life.step(2 ** 40);
  });
  await app.tab("Patterns");
  await app.press("Save…");
  await expect(app.element.getByText("It will be saved as macrocell")).toBeVisible();
  expect(String((await app.download(() => app.press("Download"))).bytes)).toMatch(/^\[M2\]/);
});

test("settings, language and theme come back after a reload", async ({ app, page }) => {
  await app.enter("Speed (ms/gen)", "250");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await page.getByRole("button", { name: "Español" }).click();
  await page.reload();
  await expect((await app.ready()).field("Velocidad (ms/gen)")).toHaveValue("250");
  await expect(app.element).toHaveAttribute("theme", "dark");
});

for (const record of ["{not json", '{"version":99}', '{"version":1,"pattern":"?"}', "null"]) {
  test(`the record ${record} is kept, and the board is saved beside it`, async ({ page, site }) => {
    await page.goto(site.add("/blank.html", ""));
    await page.evaluate((record) => localStorage.setItem("vida:board", record), record);
    await page.goto(site.origin);
    const app = await new Board(page).ready();
    await app.paste(BLINKER);
    await page.reload();
    expect(await (await app.ready()).read("population")).toBe(3);
    expect(await page.evaluate(() => localStorage.getItem("vida:board"))).toBe(record);
  });
}

for (const method of ["getItem", "setItem"]) {
  test(`web storage whose ${method} fails never stops the page`, async ({ page }) => {
    await page.addInitScript((method) => {
      Storage.prototype[method] = () => {
        throw new DOMException("Refused");
      };
    }, method);
    await page.goto(APP);
    const app = await new Board(page).ready();
    await app.click(3, 3);
    await app.press("Step");
    await page.getByRole("button", { name: "Español" }).click();
    await expect.poll(async () => (await stored(app))[0]?.present).toContain("Gen=1");
    await page.reload();
    expect(await (await app.ready()).read("generation")).toBe(1);
  });
}

test("an embed stores nothing", async ({ post, page }) => {
  await (await post("<game-of-life></game-of-life>")).press("Step", "Clear");
  await page.reload();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});
