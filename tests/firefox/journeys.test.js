// The main journeys in real Firefox. scripts/lib/tools.sh sets FIREFOX.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test, { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { serve } from "../support/server.js";

const APP = pathToFileURL("dist/index.html").href;
const site = await serve();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX,
  defaultViewport: { width: 1280, height: 720 },
  extraPrefsFirefox: { "intl.accept_languages": "en", "ui.prefersReducedMotion": 1 },
});
after(async () => {
  await browser.close();
  site.close();
});

/** Runs in the page. */
function awaitBoard() {
  window.life = document.querySelector("game-of-life");
  return life.ready;
}

/** Opens a page, with `life` as its first board. Any uncaught error fails the test. */
async function open(context, url) {
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(String(error)));
  context.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  await page.evaluate(awaitBoard);
  const find = async (selector, text = "") => {
    const search = (selector, text) =>
      [...life.shadowRoot.querySelectorAll(selector)].find(
        (it) => it.offsetParent && it.textContent.includes(text),
      );
    return page.waitForFunction(search, {}, selector, text);
  };
  return {
    page,
    find,
    press: async (name) => (await find("button", name)).click(),
    text: () => page.evaluate(() => life.universe.format("rle")),
    at: (x, y) =>
      page.evaluate((x, y) => [life.cellRect(x, y).x + 3, life.cellRect(x, y).y + 3], x, y),
    async chord(key) {
      const modifier = process.platform === "darwin" ? "Meta" : "Control";
      await page.keyboard.down(modifier);
      await page.keyboard.press(key);
      await page.keyboard.up(modifier);
    },
  };
}

test("draw a blinker, see it, play it and undo", async (context) => {
  const { page, press, at, find, chord } = await open(context, APP);
  await press("Clear");
  await page.mouse.move(...(await at(10, 10)));
  await page.mouse.down();
  await page.mouse.move(...(await at(12, 10)));
  await page.mouse.up();
  assert.equal(await page.evaluate(() => life.universe.liveCells().join()), "10,10,11,10,12,10");
  const [x, y] = await at(11, 10);
  const { data } = PNG.sync.read(
    Buffer.from(await page.screenshot({ clip: { x, y, width: 2, height: 2 } })),
  );
  assert.deepEqual([...data.subarray(0, 3)], [0x15, 0x80, 0x3d]);

  await press("Start");
  await find(".notice p", "Repeats every 2 generations since generation 0.");
  await press("Pause");
  await chord("z");
  assert.equal(await page.evaluate(() => life.universe.generation), 0);
});

test("paste a forum post from the clipboard", async (context) => {
  const source = await open(
    context,
    site.add(
      "/forum.html",
      '<script src="vida.js"></script><textarea>Look: [code]x = 3, y = 3\nbo$2bo$3o![/code]</textarea><game-of-life></game-of-life>',
    ),
  );
  await source.page.click("textarea");
  await source.chord("a");
  await source.chord("c");
  const { page, press, chord } = await open(context, APP);
  await press("Step");
  await chord("v");
  await page.waitForFunction(() => life.universe.population === 5);
});

test("a link and a PNG reopen to the same board", async (context) => {
  const app = await open(context, site.origin);
  await app.press("Step");
  const board = await app.text();
  await app.press("Publish");
  const link = await (await app.find("textarea", "#v1.")).evaluate((area) => area.value);
  const picture = await app.page.evaluate(() => life.toDataURL());

  assert.equal(await (await open(context, link)).text(), board);
  const frame = await open(context, link.replace("#", "embed.html#"));
  assert.equal(await frame.text(), board);
  await frame.press("Step");
  await frame.page.evaluate(
    async (picture) => life.load(await (await fetch(picture)).arrayBuffer()),
    picture,
  );
  assert.equal(await frame.text(), board);
});

test("an embed plays from another origin, under a strict CSP", async (context) => {
  const other = await serve();
  context.after(() => other.close());
  const post = `<script src="${other.origin}/vida.js" defer></script><game-of-life pattern="pulsar" controls="minimal" census></game-of-life>`;
  const policy = {
    "content-security-policy": `default-src 'none'; img-src 'self'; script-src ${other.origin} 'wasm-unsafe-eval'`,
  };
  const { page, find, press } = await open(context, site.add("/post.html", post, policy));
  await press("Start");
  await page.waitForFunction(() => life.universe.generation > 3);
  await find("li", "Pulsar");
});

test("a drawing is kept with its run, and a second tab's edit goes to a copy", async (context) => {
  const fresh = await serve();
  context.after(() => fresh.close());
  const cells = ({ page }) => page.evaluate(() => life.universe.liveCells().join());
  const first = await open(context, fresh.origin);
  await first.press("Clear");
  for (const x of [10, 11, 12]) await first.page.mouse.click(...(await first.at(x, 10)));
  await first.press("Step");
  await first.page.reload();
  await first.page.evaluate(awaitBoard);
  assert.equal(await cells(first), "11,9,11,10,11,11");
  await first.press("Reset");
  assert.equal(await cells(first), "10,10,11,10,12,10");
  await first.page.mouse.click(...(await first.at(20, 20)));
  await sleep(1000);

  const second = await open(context, fresh.origin);
  assert.equal(await cells(second), "10,10,11,10,12,10,20,20");
  await second.page.mouse.click(...(await second.at(30, 30)));
  await second.find("[part=note] p", "goes on in a copy");
  await second.press("Patterns");
  await second.find(".boards .card", "Untitled board (copy)");
  await (await second.find(".boards .card[aria-current=false]")).click();
  await second.page.waitForFunction(() => life.universe.population === 4);
});

test("marks are drawn, and cues and a tour drive a board, under a strict CSP", async (context) => {
  const post = `<!doctype html><html lang="en"><script src="/vida.js"></script>
    <life-cue for="gun" generation="60">Fire</life-cue>
    <game-of-life id="gun" pattern="gosper-glider-gun" controls="none">
      <life-mark area="0 4 2 2" color="#f0f">block</life-mark>
      <life-cue generation="0">First</life-cue><life-cue generation="30">Second</life-cue>
    </game-of-life>`;
  const policy = "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const { page, press } = await open(
    context,
    site.add("/cues.html", post, { "content-security-policy": policy }),
  );
  const { data } = PNG.sync.read(Buffer.from(await page.screenshot()));
  assert.ok(data.includes(Buffer.from([255, 0, 255, 255])));
  await page.click("life-cue[for]");
  await page.waitForFunction(() => life.universe.population === 46);
  await press("Next");
  await page.waitForFunction(() => life.universe.population === 41);
});

// Chromium's `Blob.text()` heeds a BOM against the standard, so only another browser can show this.
for (const [path, told] of [
  ["fixtures/backup-v1.json", "Imported 1 board"],
  ["fixtures/hand-in-v1.txt", "not in My boards"],
  ["cases/bare-table.table", "bare-table"],
]) {
  test(`${path} is read when it was saved in UTF-16`, async (context) => {
    const { page, find } = await open(context, APP);
    const bytes = Buffer.from(`\ufeff${readFileSync(`tests/${path}`, "utf8")}`, "utf16le");
    const pick = (name, bytes) => {
      const picker = life.shadowRoot.querySelector("input[type=file]");
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      picker.files = transfer.files;
      picker.dispatchEvent(new Event("change"));
    };
    await page.evaluate(pick, path.split("/")[1], [...bytes]);
    await find("[part=note]", told);
  });
}
