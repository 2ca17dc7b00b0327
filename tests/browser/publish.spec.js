// The Publish panel: whatever it makes reopens to the same board.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import markdown from "markdown-it";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { APP, Board, expect, expectAccessible, test } from "./support.js";

test.use({ isHosted: true });

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const NAME = '</script><img src=x onerror=alert(1)> "`[a]` {{b}} &amp;';
const BOARDS = {
  fixed: `#CXRLE Pos=-7,2 Gen=12\n#N ${NAME}\nx = 3, y = 3, rule = B36/S23:P31,20\nb2o$2o$bo!`,
  infinite: `#CXRLE Pos=-70,2000 Gen=12\n#N ${NAME}\nx = 0, y = 0\n${"ob".repeat(60)}o2$3o!`,
};

async function choose(app, kind) {
  await app.tab("Publish");
  await app.element.getByRole("radio", { name: kind, exact: true }).check();
}

async function copied(app, kind) {
  await choose(app, kind);
  await app.press("Copy");
  await expect(app.button("Copied")).toBeVisible();
  return app.clipboard();
}

async function expectSame(board, text) {
  expect(await (await board.ready()).text()).toBe(text);
  await expect(board.canvas).toHaveAccessibleName(NAME);
  await expect(board.page.locator("img[src=x]")).toHaveCount(0);
}

for (const [edges, pattern] of Object.entries(BOARDS)) {
  test.describe(`a board with ${edges} edges`, () => {
    let text;
    test.beforeEach(async ({ app }) => {
      await app.paste(pattern);
      text = await app.text();
    });

    test("reopens from its link, with its speed and view", async ({ app, browser }) => {
      await app.enter("Speed (ms/gen)", "40");
      await app.press("Zoom in");
      const [link, page] = [await copied(app, "Link"), await browser.newPage()];
      await page.goto(link);
      const visit = new Board(page);
      await expectSame(visit, text);
      await expect(visit.field("Speed (ms/gen)")).toHaveValue("40");
      expect((await visit.cellSize()) / (await app.cellSize())).toBeCloseTo(1, 0);
      await page.close();
    });

    test("reopens from its tag after Markdown, with the downloaded script", async ({
      app,
      page,
      site,
    }) => {
      await choose(app, "Tag");
      await app.element.getByRole("checkbox", { name: "Start by itself" }).uncheck();
      await expectAccessible(page);
      const snippet = await copied(app, "Tag");
      site.add("/post/vida.js", (await app.download(() => app.press("Download vida.js"))).bytes);
      const html = markdown({ html: true, typographer: true }).render(
        `Look *here*:\n\n${snippet}\n\nThe end.`,
      );
      expect(snippet.split("\n")).toHaveLength(2);
      await page.goto(site.add("/post/index.html", html));
      await expectSame(new Board(page), text);
    });

    test("reopens from its iframe", async ({ app, page, site }) => {
      await choose(app, "iframe");
      await expect(app.element.getByText("works for nobody else")).toBeVisible();
      await app.element
        .getByRole("textbox", { name: "Hosted at" })
        .fill("example.org/life/index.html");
      await expect(app.element.getByText("works for nobody else")).toBeHidden();
      await app.element.getByRole("checkbox", { name: "Start by itself" }).uncheck();
      const snippet = await copied(app, "iframe");
      expect(snippet).toContain('src="https://example.org/life/embed.html?');
      await page.goto(
        site.add("/post.html", snippet.replace("https://example.org/life", site.origin)),
      );
      await expectSame(new Board(page, page.frameLocator("iframe").locator("game-of-life")), text);
    });

    test("reopens from its HTML file, offline", async ({ app, page, context }, info) => {
      await choose(app, "HTML file");
      await app.element.getByRole("checkbox", { name: "Start by itself" }).uncheck();
      writeFileSync(
        info.outputPath("board.html"),
        (await app.download(() => app.press("Download"))).bytes,
      );
      await context.setOffline(true);
      await page.goto(pathToFileURL(info.outputPath("board.html")).href);
      await expectSame(new Board(page), text);
      await expect(page).toHaveTitle(NAME);
    });

    test("reopens from either PNG", async ({ app }) => {
      await choose(app, "PNG");
      for (const button of ["Download", "Export PNG"]) {
        const { bytes } = await app.download(() => app.press(button));
        await app.press("Clear");
        await app.drop(bytes);
        await expectSame(app, text);
      }
    });
  });
}

test("a PNG has the chosen cell size, and a grid only if asked", async ({ app }) => {
  await choose(app, "PNG");
  await app.enter("Pixels a cell", "7");
  const picture = async () =>
    PNG.sync.read((await app.download(() => app.press("Download"))).bytes);
  const colours = ({ data }) => new Set(new Uint32Array(Uint8Array.from(data).buffer)).size;
  expect(colours(await picture())).toBeGreaterThan(2);
  await app.element.getByRole("checkbox", { name: "Grid lines" }).uncheck();
  const bare = await picture();
  expect([bare.width, bare.height, colours(bare)]).toEqual([420, 280, 2]);
});

async function gifFrames(app, count, field = "Generations") {
  await choose(app, "GIF");
  await app.enter(field, count);
  await app.press("Make the GIF");
  const gif = new GifReader((await app.download(() => app.press("Download"))).bytes);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    const [pixels, cells] = [new Uint8Array(4 * gif.width * gif.height), []];
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    for (let y = 0; y < gif.height / 10; y++) {
      for (let x = 0; x < gif.width / 10; x++) {
        if (pixels[4 * ((10 * y + 5) * gif.width + 10 * x + 5)] < 100) cells.push(`${x},${y}`);
      }
    }
    return cells;
  });
}

test("a GIF takes one step a frame", async ({ app }) => {
  await app.press("Double the step", "Double the step");
  for (const frame of await gifFrames(app, "3", "Steps")) {
    expect(frame).toEqual(await app.cells());
    await app.element.evaluate((life) => life.step(4));
  }
});

test("a GIF of more cells than pixels is shaded, and says so", async ({ app }) => {
  for (const side of ["Columns", "Rows"]) await app.enter(side, "2000");
  await app.press("Random");
  await choose(app, "GIF");
  await app.enter("Generations", "1");
  await app.press("Make the GIF");
  const gif = new GifReader((await app.download(() => app.press("Download"))).bytes);
  const pixels = new Uint8Array(4 * gif.width * gif.height);
  gif.decodeAndBlitFrameRGBA(0, pixels);
  // Of four cells, one gives a shade between dead and alive.
  expect(new Set(new Uint32Array(pixels.buffer)).size).toBeGreaterThan(2);
  await expect(app.element.getByText("each pixel shades 2 × 2 cells")).toBeVisible();
});

test("Esc cancels a GIF", async ({ app }) => {
  for (const side of ["Columns", "Rows"]) await app.enter(side, "1000");
  await app.press("Random");
  await choose(app, "GIF");
  await app.enter("Generations", "1000");
  await app.press("Make the GIF");
  await expect(app.button("Cancel")).toBeVisible();
  await app.keys("Escape");
  await expect(app.button("Make the GIF")).toBeVisible();
  await expect(app.button("Download")).toBeHidden();
});

test("an independent decoder reads a GIF's frames as the next generations", async ({ app }) => {
  const frames = await gifFrames(app, "8");
  expect(frames).toHaveLength(8);
  for (const frame of frames) {
    expect(frame).toEqual(await app.cells());
    await app.element.evaluate((life) => life.step());
  }
});

test("an oscillator's GIF holds whole periods", async ({ app }) => {
  await app.element.evaluate((life) => Object.assign(life, { pattern: "pentadecathlon" }).ready);
  const frames = await gifFrames(app, "20");
  expect([frames.length, frames[15]]).toEqual([30, frames[0]]);
});

test("a long GIF shows progress, and is cancelled", async ({ app }) => {
  await app.element.evaluate(
    (life) => Object.assign(life, { columns: 1000, rows: 1000, seed: 1 }).ready,
  );
  await choose(app, "GIF");
  await app.enter("Generations", "1000");
  await app.press("Make the GIF");
  await expect(app.element.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await expect(app.button("Make the GIF")).toBeVisible();
  expect(await app.read("generation")).toBe(0);
});

test("a board too large for a link is offered as a file", async ({ app }) => {
  await app.element.evaluate(
    (life) => Object.assign(life, { columns: 1000, rows: 1000, seed: 1 }).ready,
  );
  await choose(app, "Link");
  await expect(app.element.getByText("too large for that")).toBeVisible();
  await expect(app.button("Save…")).toBeVisible();
});

const LINK = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();

test("a link never overwrites the visitor's own board, and work on it survives a reload", async ({
  app,
  page,
}) => {
  await app.press("Step");
  const own = await app.text();
  await page.goto(page.url() + LINK);
  await expect.poll(() => app.read("name")).toBe("Año");
  await app.press("Step");
  await page.reload();
  expect(await (await app.ready()).read("generation")).toBe(14);
  await app.press("Back to my board");
  await expect.poll(() => app.text()).toBe(own);
  await expect(app.button("Undo")).toHaveAttribute("aria-disabled", "true");
  await page.reload();
  expect(await (await app.ready()).text()).toBe(own);
});

for (const [fragment, sentence] of [
  [LINK.slice(0, -9), /damaged/],
  [`${LINK.slice(0, 40)}AA${LINK.slice(42)}`, /damaged/],
  [LINK.replace("v1", "v7"), /newer version/],
]) {
  test(`the link ${fragment.slice(0, 3)}…${fragment.slice(38, 44)}…${fragment.slice(-4)} says what is wrong`, async ({
    page,
  }) => {
    for (const file of ["index", "embed"]) {
      await page.goto(APP.replace("index", file) + fragment);
      await expect(new Board(page).element.getByRole("alert")).toHaveText(sentence);
    }
  });
}

test("a damaged link typed into an open page leaves the board and its undo", async ({
  app,
  page,
}) => {
  const address = page.url();
  await app.press("Step", "Step");
  await page.goto(address + LINK.slice(0, -9));
  await expect(app.element.getByRole("alert")).toHaveText(/damaged/);
  await app.press("Undo");
  await page.goto(`${address}?again`);
  expect(await (await app.ready()).read("generation")).toBe(1);
});

test("the marks of births and deaths travel in a link and a tag", async ({ app, page }) => {
  await app.tab("Explore");
  await app.element.getByRole("checkbox", { name: "Show births and deaths" }).check();
  await choose(app, "Tag");
  const text = app.element.getByRole("textbox", { name: "Text to copy" });
  await expect(text).toHaveValue(/ preview /);
  await choose(app, "Link");
  await expect(text).toHaveValue(/#v1/);
  const link = await text.inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(new Board(page).element.getByText("will be born")).toBeVisible();
});

test("a link opens with the full stop that a chat added to it", async ({ page }) => {
  await page.goto(`${APP}${LINK}).`);
  expect(await (await new Board(page).ready()).read("name")).toBe("Año");
});

test("a tag keeps the view that the author zoomed to", async ({ app, post }) => {
  await app.press("Zoom in", "Zoom in");
  const snippet = await copied(app, "Tag");
  const board = await post(snippet.split("\n")[1]);
  expect(await board.cellSize()).toBeGreaterThan((await board.canvas.boundingBox()).width / 30);
});
