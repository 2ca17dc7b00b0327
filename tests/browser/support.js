import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { PNG } from "pngjs";
import { serve } from "../support/server.js";

export { expect };
export const APP = pathToFileURL("dist/index.html").href;
export const GLIDER = ["1,0", "2,1", "0,2", "1,2", "2,2"];

export const STRICT_POLICY =
  "default-src 'none'; img-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'; script-src 'self'";

/** One `<game-of-life>`, as a test handles it. */
export class Board {
  constructor(page, element = page.locator("game-of-life").first()) {
    this.page = page;
    this.element = element;
    this.canvas = element.locator("[part=board]").first();
  }

  async ready() {
    await this.element.evaluate(async (life) => {
      await customElements.whenDefined("game-of-life");
      await life.ready;
    });
    return this;
  }

  button = (name) => this.element.getByRole("button", { name, exact: true });
  tab = (name) => this.element.getByRole("tab", { name }).click();
  cellSize = () =>
    this.element.evaluate((life) => Number(life.cellRect(0, 0).width.toPrecision(9)));
  field = (name) => this.element.getByRole("spinbutton", { name });
  read = (name) => this.element.evaluate((life, name) => life.universe[name], name);
  playing = () => this.element.evaluate((life) => life.playing);

  text = () => this.element.evaluate((life) => life.universe.format("rle"));
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  /** Lets so many frames pass, in which a board that plays would step. */
  frames = (count) =>
    this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Through the real clipboard. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("ControlOrMeta+v");
  }

  async drop(bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], "dropped"));
        return transfer;
      },
      [...bytes],
    );
    await this.canvas.dispatchEvent("drop", { dataTransfer });
    await this.ready();
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async enter(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  /** The live cells, each as "x,y". */
  cells() {
    return this.element.evaluate(
      (life) =>
        life.universe
          .liveCells()
          .join()
          .match(/[^,]+,[^,]+/g) ?? [],
    );
  }

  /** The middle of a cell, in the viewport. */
  at(x, y) {
    return this.element.evaluate(
      (life, [x, y]) => {
        const box = life.cellRect(x, y);
        return [box.x + box.width / 2, box.y + box.height / 2];
      },
      [x, y],
    );
  }

  /** By how much green exceeds red, at most, in the pixels around a cell. */
  async greenNear(column, row) {
    const [x, y] = await this.at(column, row);
    const clip = { x: x - 4, y: y - 4, width: 9, height: 9 };
    const { data } = PNG.sync.read(await this.page.screenshot({ clip }));
    return Math.max(...Array.from({ length: 81 }, (_, at) => data[4 * at + 1] - data[4 * at]));
  }

  /** Whether the colour is both on screen and in the PNG. It fails if they disagree. */
  async hasColour(colour) {
    const url = await this.element.evaluate((life) => life.toDataURL());
    const pictures = [await this.canvas.screenshot(), Buffer.from(url.split(",")[1], "base64")];
    const [shown, saved] = pictures.map((png) =>
      PNG.sync.read(png).data.includes(Buffer.from([...colour, 255])),
    );
    expect(saved).toBe(shown);
    return shown;
  }

  async click(x, y, options) {
    await this.page.mouse.click(...(await this.at(x, y)), options);
  }

  async drag(from, to, options) {
    await this.page.mouse.move(...(await this.at(...from)));
    await this.page.mouse.down(options);
    await this.page.mouse.move(...(await this.at(...to)));
    await this.page.mouse.up(options);
  }

  /** Real touches. Each frame lists where every finger is. */
  async touch(...frames) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of [...frames, []].entries()) {
      const type = index === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }

  async download(press) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), press()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ preload: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

export const test = base.extend({
  /** Console errors and uncaught exceptions. A test that expects some empties the list. */
  complaints: [
    async ({ context }, use) => {
      const complaints = [];
      context.on("weberror", (error) => complaints.push(String(error.error())));
      context.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],

  /** Tests that make links need an address. */
  isHosted: [false, { option: true }],

  /** The app, opened as a file unless it is hosted. */
  app: async ({ page, site, isHosted }, use) => {
    await page.goto(isHosted ? site.origin : APP);
    await use(await new Board(page).ready());
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  /** Opens a post with this body, and gives its first board. */
  post: async ({ page, site }, use) => {
    await use(async (body, headers) => {
      const head = '<meta name="viewport" content="width=device-width"><title>Post</title>';
      const html = `<!doctype html><html lang="en">${head}<script src="/vida.js" defer></script><body>${body}`;
      await page.goto(site.add("/post.html", html, headers));
      return new Board(page).ready();
    });
  },
});
