// What a post shows around its first frame: a banner, a poster, and an engine that waits.
import { PNG } from "pngjs";
import { Board, expect, test } from "./support.js";

for (const width of [375, 1280]) {
  test(`a banner fills its box at ${width} px, with trails of its own colour`, async ({
    post,
    page,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    const board = await post(`<game-of-life fit="cover" seed="1" trail="9" controls="none"
style="height: 220px; --life-alive: #c00; --life-dead: #fff; --life-grid: #fff"></game-of-life>`);
    const box = await board.element.boundingBox();
    expect([await board.canvas.boundingBox(), box.height]).toEqual([box, 220]);
    expect([await board.read("columns"), await board.read("rows")]).toEqual([
      Math.ceil(box.width / 10),
      22,
    ]);
    await board.element.evaluate(async (life) => {
      for (const _ of [1, 2, 3]) await life.step();
    });
    await board.frames(2);
    const { data } = PNG.sync.read(await board.element.screenshot());
    const isReddish = (at) => data[at] >= data[at + 1] && data[at] >= data[at + 2];
    expect(
      Array.from({ length: data.length / 4 }, (_, pixel) => 4 * pixel).filter(
        (at) => !isReddish(at),
      ).length,
    ).toBe(0);
  });
}

test("Publish gives a tag with its poster, and the board takes its place with nothing moving", async ({
  app,
  site,
  browser,
}) => {
  await app.element.evaluate((life) =>
    life.load('#C [[ LABEL 1 1 8 "here" ]]\nx = 3, y = 3\nbo$2bo$3o!'),
  );
  await app.tab("Publish");
  await app.element.getByRole("radio", { name: "Tag", exact: true }).check();
  await app.element.getByRole("checkbox", { name: "With a poster" }).check();
  const { name, bytes } = await app.download(() => app.press("Download the poster"));
  const text = app.element.getByRole("textbox", { name: "Text to copy" });
  await expect(text).toHaveValue(/<img src=.* alt="Game of Life: 5 live cells at generation 0\."/);
  const { width, height } = PNG.sync.read(bytes);
  expect(await text.inputValue()).toContain(`width="${width}" height="${height}"`);
  site.add(`/${name}`, bytes, { "content-type": "image/png" });
  const address = site.add(
    "/post.html",
    `<!doctype html><p>Before</p>${await text.inputValue()}<p id="after">After</p>`,
  );
  for (const width of [375, 1280]) {
    const places = [];
    for (const javaScriptEnabled of [false, true]) {
      const page = await browser.newPage({ javaScriptEnabled, viewport: { width, height: 700 } });
      await page.goto(address);
      if (javaScriptEnabled) await expect((await new Board(page).ready()).canvas).toBeVisible();
      await expect(page.locator("img[src]")).toBeVisible({ visible: !javaScriptEnabled });
      places.push(await page.locator("#after").boundingBox());
      await page.close();
    }
    expect(places[1]).toEqual(places[0]);
  }
});

test("the engine stays packed until a board is near, or is asked for", async ({ page, site }) => {
  await page.addInitScript(() => {
    const unpack = DecompressionStream;
    window.DecompressionStream = new Proxy(unpack, {
      construct(_, kinds) {
        window.isUnpacked = true;
        return new unpack(...kinds);
      },
    });
  });
  const address = site.add(
    "/far.html",
    `<!doctype html><script src="/vida.js" defer></script><life-cue for="a" generation="4">cue</life-cue>
<div style="height: 9000px"></div><game-of-life id="a" pattern="glider"></game-of-life>`,
  );
  for (const wake of [
    () => a.scrollIntoView(),
    () => a.ready,
    () => a.play(),
    () => document.querySelector("life-cue").click(),
  ]) {
    await page.goto("about:blank");
    await page.goto(address);
    await new Board(page).frames(10);
    expect(await page.evaluate(() => window.isUnpacked)).toBeUndefined();
    await page.evaluate(wake);
    await expect(page.locator("[part=population]")).toHaveText("5");
  }
});
