// Labels, arrows and tours made in the app, and scenes that carry them everywhere.

import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { seeded } from "../support/naive.js";
import { addMark, answer } from "./marking.js";
import { Board, expect, expectAccessible, test } from "./support.js";

test.use({ isHosted: true, permissions: ["clipboard-read", "clipboard-write"] });

const HOSTILE = '</script><img src=x> *a* _b_ $c$ "d" -- {{e}} &amp;';

const childrenOf = (board, tag = "life-mark") =>
  board.element.evaluate(
    (life, tag) =>
      [...life.querySelectorAll(tag)].map((child) => ({
        ...Object.fromEntries(
          ["area", "to", "generation"]
            .filter((name) => child.hasAttribute(name))
            .map((name) => [name, child.getAttribute(name)]),
        ),
        text: child.textContent,
      })),
    tag,
  );

const choose = (app, name) => app.element.getByRole("radio", { name, exact: true }).check();

test("marks are added, edited, moved and deleted, with undo, and are kept", async ({
  app,
  page,
}) => {
  await addMark(app, "Label", [2, 3], [5, 7], "box");
  await addMark(app, "Arrow", [30, 9], [20, 12], "arrow");
  const arrow = { area: "30 9", to: "20 12", text: "arrow" };
  expect(await childrenOf(app)).toEqual([{ area: "2 3 4 5", text: "box" }, arrow]);

  await app.tab("Publish");
  await app.element.getByText("Labels and tour").click();
  await expectAccessible(page);
  await app.element.getByRole("textbox", { name: "Label 1" }).fill("renamed");
  await app.keys("Enter");
  await app.press("Move label 1 to the selection");
  const moved = { area: "20 9 11 4", text: "renamed" };
  await app.press("Delete label 2");
  await expect.poll(() => childrenOf(app)).toEqual([moved]);
  await app.press("Undo");
  await expect.poll(() => childrenOf(app)).toEqual([moved, arrow]);

  await page.reload();
  expect(await childrenOf(await app.ready())).toEqual([moved, arrow]);
  await app.paste("3o!");
  await expect.poll(() => childrenOf(app)).toEqual([]);
});

test("a tour opens from its link at the first stop", async ({ app, browser }) => {
  await app.paste("#N Glider\nbo$2bo$3o!");
  await app.tab("Publish");
  await app.element.getByText("Labels and tour").click();
  for (const text of ["First", HOSTILE]) {
    await app.element.evaluate((life) => life.step(4));
    await app.press("Add this view as a tour stop");
    await answer(app, text);
  }
  const text = await app.text();
  await app.press("Copy");
  await expect(app.button("Copied")).toBeVisible();
  const visit = new Board(await browser.newPage());
  await visit.page.goto(await app.clipboard());
  await visit.ready();
  await expect.poll(() => visit.read("generation")).toBe(4);
  await visit.press("Next");
  await expect(visit.element.locator("[part=caption]")).toHaveText(HOSTILE);
  await expect.poll(visit.text).toBe(text);
  await visit.page.close();
});

test("a label stays on its cells when the board leaves the plane", async ({ app }) => {
  await app.paste("#CXRLE Pos=-70,300\nx = 2, y = 2\n2o$2o!");
  await addMark(app, "Label", [-70, 300], [-69, 301], "block");
  await choose(app, "toroidal");
  const [corner] = await app.cells();
  await expect
    .poll(() => childrenOf(app))
    .toMatchObject([{ area: `${corner.replace(",", " ")} 2 2` }]);
  await app.press("Undo");
  await expect.poll(() => childrenOf(app)).toMatchObject([{ area: "-70 300 2 2" }]);
});

test("a selection advances alone", async ({ app }) => {
  await app.press("Clear");
  for (const y of [5, 15]) await app.drag([10, y], [12, y]);
  await app.press("Select");
  await app.drag([10, 5], [12, 5]);
  await app.keys("n");
  expect([await app.cells(), await app.read("generation")]).toEqual([
    ["11,4", "11,5", "11,6", "10,15", "11,15", "12,15"],
    0,
  ]);
});

test("a stamp advances before it is placed", async ({ app }) => {
  await app.press("Clear", "Select");
  await app.paste("3o!");
  await app.page.mouse.move(...(await app.at(20, 20)));
  await app.keys("n");
  await app.click(20, 20);
  expect(await app.cells()).toEqual(["20,19", "20,20", "20,21"]);
});

test("in an iframe, Restore brings the marks back", async ({ app, page, site }) => {
  await addMark(app, "Label", [2, 3], [5, 7], "box");
  await app.tab("Publish");
  await app.element.getByRole("tabpanel").getByRole("button", { name: "Copy" }).click();
  await expect(app.button("Copied")).toBeVisible();
  await page.goto(
    `${site.origin}/embed.html?controls=standard${new URL(await app.clipboard()).hash}`,
  );
  await (await app.ready()).press("Clear", "Restore");
  await expect.poll(() => childrenOf(app)).toEqual([{ area: "2 3 4 5", text: "box" }]);
});

test("a LifeViewer script sets what has an equal, in the app only", async ({ app, post }) => {
  const script =
    '#C [[ ZOOM 8 GPS 50 AUTOSTART STOP 12 THEME Blues LABEL 1 2 8 "A glider" ARROW 0 0 5 5 8 ]]\nbo$2bo$3o!';
  await app.page.emulateMedia({ reducedMotion: "no-preference" });
  await app.paste(script);
  await expect
    .poll(async () => [await app.read("generation"), await app.playing()])
    .toEqual([12, false]);
  await expect(app.field("Speed (ms/gen)")).toHaveValue("20");
  await expect.poll(app.cellSize).toBeCloseTo(8, 0);
  expect(await childrenOf(app)).toMatchObject([{ text: "A glider" }, { to: expect.any(String) }]);
  await app.tab("Publish");
  await app.element.getByText("Labels and tour").click();
  await app.press("Do not pause at generation 12", "Reset", "Start");
  await expect.poll(() => app.read("generation")).toBeGreaterThan(12);
  const tag = await post("<game-of-life></game-of-life>");
  await tag.element.evaluate((life, script) => life.load(script), script);
  expect([await childrenOf(tag), await tag.playing()]).toEqual([[], false]);
});

/** The cells at the canvas's edges: left, top, right and bottom. */
async function seenBy(board) {
  return board.canvas.evaluate((canvas) => {
    const [box, cell] = [canvas.getBoundingClientRect(), canvas.getRootNode().host.cellRect(0, 0)];
    return [box.left - cell.x, box.top - cell.y, box.right - cell.x, box.bottom - cell.y].map(
      (pixels) => pixels / cell.width,
    );
  });
}

/** Canvases differ in shape: all of the area shows, and fills one side or the other. */
async function expectView(board, [x, y, columns, rows]) {
  await expect(async () => {
    const [left, top, right, bottom] = await seenBy(board);
    expect(Math.min(x - left, y - top, right - x - columns, bottom - y - rows)).toBeGreaterThan(
      -0.6,
    );
    expect(Math.max(columns / (right - left), rows / (bottom - top))).toBeGreaterThan(0.8);
  }).toPass({ timeout: 2000 });
}

function cellsOfPicture({ width, height }, pixels, [x, y]) {
  const cells = [];
  for (let row = 0; row < height / 10; row++)
    for (let column = 0; column < width / 10; column++)
      if (pixels[4 * ((10 * row + 5) * width + 10 * column + 5)] < 100)
        cells.push(`${x + column},${y + row}`);
  return cells;
}

for (const [seed, board] of [
  [1, ""],
  [2, ":T90,70"],
  [3, ":P70,90"],
  [4, ""],
]) {
  test(`random scene ${seed} reopens from every output`, async ({ app, browser, site }) => {
    const random = seeded(seed);
    const soup = Array.from({ length: 60 }, () =>
      Array.from({ length: 60 }, () => "bbo"[random(3)]).join(""),
    ).join("$");
    await app.paste(`x = 60, y = 60, rule = B3/S23${board}\n${soup}!`);
    await app.element.evaluate((life, count) => life.step(count), random(30));
    const [x, y] = [15 + random(15), 15 + random(15)];
    await app.element.evaluate(
      (life, area) => life.show(area),
      `${x} ${y} ${12 + random(9)} ${10 + random(6)}`,
    );
    await app.press("Select");
    await app.drag([x + 1, y + 1], [x + 8, y + 6]);
    await app.tab("Publish");
    await choose(app, "Tag");
    await app.element.getByRole("checkbox", { name: "Start by itself" }).uncheck();
    const preview = new Board(app.page, app.element.locator("game-of-life"));
    await expect(preview.element).toHaveAttribute("view", /\d/);
    const view = (await preview.element.getAttribute("view")).split(" ").map(Number);
    await expectView(app, view);

    const cells = await app.cells();

    for (const [subject, area] of [
      ["the view", view],
      ["the selection", [x + 1, y + 1, 8, 6]],
    ]) {
      const inside = cells.filter((cell) =>
        cell.split(",").every((at, axis) => at >= area[axis] && at < area[axis] + area[axis + 2]),
      );
      await choose(app, "PNG");
      await expect(app.element.getByRole("radio", { name: "the view" })).toBeChecked();
      await choose(app, subject);
      const png = PNG.sync.read((await app.download(() => app.press("Download"))).bytes);
      await choose(app, "GIF");
      await choose(app, subject);
      await app.enter("Generations", "2");
      await app.press("Make the GIF");
      const gif = new GifReader((await app.download(() => app.press("Download"))).bytes);
      const frame = new Uint8Array(4 * gif.width * gif.height);
      gif.decodeAndBlitFrameRGBA(0, frame);
      for (const [picture, pixels] of [
        [png, png.data],
        [gif, frame],
      ])
        expect([picture.width, picture.height, cellsOfPicture(picture, pixels, area)]).toEqual([
          10 * area[2],
          10 * area[3],
          inside,
        ]);
    }

    await app.press(random(2) ? "Label" : "Arrow");
    await answer(app, HOSTILE);
    await choose(app, "Tag");
    await expect.poll(() => childrenOf(preview)).toMatchObject([{ text: HOSTILE }]);
    const marks = await childrenOf(preview);
    expect(await (await preview.ready()).cells()).toEqual(cells);
    await app.element.getByRole("textbox", { name: "Hosted at" }).fill(`${site.origin}/vida.js`);
    const page = await browser.newPage();
    for (const kind of ["Link", "Tag", "iframe", "HTML file"]) {
      await choose(app, kind);
      await app.element.getByRole("tabpanel").getByRole("button", { name: "Copy" }).click();
      await expect(app.button("Copied")).toBeVisible();
      const text = await app.clipboard();
      await page.goto(kind === "Link" ? text : site.add("/post.html", text));
      const root = kind === "iframe" ? page.frameLocator("iframe") : page;
      const visit = await new Board(page, root.locator("game-of-life").first()).ready();
      expect([await visit.cells(), await childrenOf(visit)], kind).toEqual([cells, marks]);
      await expectView(visit, view);
      await expect(root.locator("img[src=x]")).toHaveCount(0);
    }
    await page.close();
  });
}

test("a GIF goes when its board does, and a bare path is refused by name", async ({ app }) => {
  await app.tab("Publish");
  await app.element.getByRole("textbox", { name: "Hosted at" }).fill("/vida/");
  await expect(app.element.getByText("“/vida/” is only a path")).toBeVisible();
  await choose(app, "GIF");
  await app.enter("Generations", "2");
  await app.press("Make the GIF");
  await expect(app.button("Download")).toBeVisible();
  await app.press("Random");
  await expect(app.button("Download")).toBeHidden();
});
