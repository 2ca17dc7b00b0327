// The longest task of each action that once froze the page, in the app, with its saving.
import { pathToFileURL } from "node:url";
import { collectionFile } from "../tests/support/collection.js";
import { scratchFile } from "./golly.js";
import { report, rounded } from "./report.js";
import { soupText } from "./soup.js";
import { longestTask } from "./tasks.js";

/** @typedef {import("@playwright/test").Page} Page */

const SIDE = 16_384;
/** An action is over once the page has been all but idle for this long. */
const QUIET_MS = 500;

/** @type {(page: Page) => Promise<void>} */
async function settle(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busySeconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
  for (let turn = 0; turn < 60; turn++) {
    const before = await busySeconds();
    await page.waitForTimeout(QUIET_MS);
    if ((await busySeconds()) - before < 0.02) return session.detach();
  }
  throw new Error("The page never came to rest.");
}

class App {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.life = page.locator("#game");
    this.canvas = this.life.locator("[part=board]").first();
  }

  /** @type {(name: string) => Promise<void>} */
  press = (name) => this.life.getByRole("button", { name, exact: true }).first().click();
  /** @type {(name: string) => Promise<void>} */
  tab = (name) => this.life.getByRole("tab", { name }).click();
  settle = () => settle(this.page);

  /** @type {(path: string) => Promise<void>} */
  async open(path) {
    await this.life.locator("input[type=file]").setInputFiles(path);
    await this.life.evaluate((life) => life.ready);
  }

  /** @type {(name: string, value: number) => Promise<void>} */
  async enter(name, value) {
    const field = this.life.getByRole("spinbutton", { name });
    await field.fill(String(value));
    await field.press("Enter");
    await this.settle();
  }

  exportPng = () => Promise.all([this.page.waitForEvent("download"), this.press("Export PNG")]);

  /**
   * An action that did nothing would be quick, so `outcome` must hold of the universe.
   * @type {(name: string, action: () => Promise<unknown>, outcome?: (after: object, before: object) => boolean) => Promise<void>}
   */
  async measure(name, action, outcome = () => true) {
    const read = () =>
      this.life.evaluate(({ universe: { population, generation, columns, edges, bounds } }) => ({
        population,
        generation,
        columns,
        edges,
        bounds,
      }));
    const before = await read();
    await this.settle();
    const start = performance.now();
    const longest = await longestTask(this.page, () => action().then(this.settle));
    const took = `about ${rounded(Math.max(0.1, Math.round((performance.now() - start - QUIET_MS) / 100) / 10))} s in all`;
    if (!outcome(await read(), before)) throw new Error(`“${name}” did not happen.`);
    report(name, longest, " ms", { atMost: 100 }, took);
  }
}

const stepped = (after, before) => after.generation === before.generation + 1;
const toggled = (after, before) => Math.abs(after.population - before.population) === 1;

export default async function run(/** @type {import("./report.js").Open} */ open) {
  const soup = (await (await open()).evaluate(soupText, { side: 7900 })).replace(/:T\d+,\d+/, "");
  const start = async () => {
    const page = await open();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(pathToFileURL("dist/index.html").href);
    await page.locator("#game").evaluate((life) => life.ready);
    return new App(page);
  };

  let app = await start();
  const drifter = collectionFile("Non-Totalistic/JustFriends/p384drifter.rle");
  await app.measure(
    "p384drifter.rle: open",
    () => app.open(drifter),
    (it) => it.population === 1145,
  );
  await app.measure("  Step", () => app.press("Step"), stepped);
  await app.measure("  its census", () => app.tab("Explore"));

  app = await start();
  const file = scratchFile("responsive.rle", soup);
  await app.measure(
    "40 MB of RLE: open",
    () => app.open(file),
    (it) => it.population > 1e7,
  );
  await app.measure("  a click", () => app.canvas.click(), toggled);
  await app.tab("Publish");
  await app.measure("  a zoom, with Publish open", () => app.press("Zoom in"));

  app = await start();
  await app.enter("Columns", SIDE);
  await app.enter("Rows", SIDE);
  await app.measure(
    "16,384²: Random at 30%",
    () => app.press("Random"),
    (it) => it.population > 8e7,
  );
  await app.measure("  Export PNG", app.exportPng);
  await app.measure(
    "  resize",
    () => app.enter("Columns", 16_000),
    (it) => it.columns === 16_000,
  );
  await app.enter("Columns", SIDE);
  await app.enter("Density", 4);
  await app.press("Random");
  const infinite = () => app.life.getByRole("radio", { name: "Infinite" }).click();
  await app.measure(
    "16,384² at 4%: the edge to infinite",
    infinite,
    (it) => it.edges === "infinite",
  );
  await app.measure("  a click", () => app.canvas.click(), toggled);
  await app.measure("  Step", () => app.press("Step"), stepped);

  app = await start();
  await app.open(collectionFile("HashLife/metapixel-galaxy.mc.gz"));
  await app.canvas.press("ControlOrMeta+a");
  const turned = (after, before) => after.bounds.columns === before.bounds.rows;
  await app.measure("metapixel-galaxy: rotate", () => app.canvas.press(">"), turned);
  await app.measure("  Export PNG", app.exportPng);
  await app.measure(
    "  delete",
    () => app.canvas.press("Delete"),
    (it) => it.population === 0,
  );
}
