// Experiments as a search: lifespans, symmetries, workers, and results that last.
import { readFileSync } from "node:fs";
import { reload, visit } from "./boards.js";
import { APP, expect, expectAccessible, test } from "./support.js";

const SIDE = 16;

async function unfold(app) {
  await app.tab("Explore");
  await app.element.getByText("Experiment", { exact: true }).click();
  return app.element.locator(".experiment");
}

async function search(app, repeats) {
  await app.element.evaluate((life, side) => {
    life.pause();
    return life.load(`x = ${side}, y = ${side}, rule = B3/S23:T${side},${side}\n!`);
  }, SIDE);
  const form = await unfold(app);
  await form.getByRole("textbox", { name: "Densities" }).fill("50");
  await form.getByRole("checkbox", { name: "infinite" }).check();
  await form.getByRole("checkbox", { name: "toroidal" }).uncheck();
  await form.getByRole("checkbox", { name: "Find when each run settles" }).check();
  await form.getByRole("combobox", { name: "Symmetry" }).selectOption("C2");
  await app.enter("Repeats", String(repeats));
  await app.enter("Generations", "2000");
  await app.press("Run the experiment");
  return form;
}

const finished = (app, runs) =>
  expect(app.element.getByRole("status")).toContainText(`${runs} runs done`);

async function csvOf(app, form) {
  const { bytes } = await app.download(() =>
    form.getByRole("button", { name: "Export CSV" }).click(),
  );
  return bytes.toString();
}

/** Each run by itself, through the API. */
const alone = (page, runs) =>
  page.evaluate(
    ([side, runs]) =>
      Array.from({ length: runs }, (_, at) => {
        const universe = Object.assign(new Vida.Universe(side, side), { edges: "infinite" });
        universe.randomize(50, at + 1, "C2");
        const lifespan = universe.lifespan(2000);
        universe.step(2000);
        const census = universe.census();
        const blocks = census.find((it) => it.name === "block")?.count ?? 0;
        const objects = census.reduce((sum, it) => sum + it.count, 0);
        return { seed: at + 1, lifespan, population: universe.population, blocks, objects };
      }),
    [SIDE, runs],
  );

/** Of the objects that the canvas shows, once its cells can be made out. */
const namesInView = (app) =>
  app.element.evaluate((life) => {
    const box = life.shadowRoot.querySelector("[part=board]").getBoundingClientRect();
    const seen = Object.assign(new Vida.Universe(1, 1), { edges: "infinite" });
    const cells = life.universe.liveCells();
    for (let at = 0; at < cells.length; at += 2) {
      const [x, y] = cells.slice(at, at + 2);
      const { left, right, top, bottom, width } = life.cellRect(x, y);
      const isInside =
        left >= box.left && right <= box.right && top >= box.top && bottom <= box.bottom;
      if (isInside && width >= 4) seen.set(x, y, true);
    }
    return seen.census().map((it) => it.name);
  });

test("the longest-lived soups are found, and one opens at its start", async ({ app, page }) => {
  const form = await search(app, 120);
  await finished(app, 120);
  const runs = await alone(page, 120);
  const [heads, ...rows] = (await csvOf(app, form))
    .trim()
    .split("\r\n")
    .map((row) => row.match(/("[^"]*"|[^,]*)(,|$)/g).map((it) => it.replace(/,$/, "")));
  const read = (row) => {
    const field = (head) => row[heads.indexOf(head)];
    const own = row.slice(heads.indexOf("Symmetry") + 1, heads.indexOf("Other objects"));
    const counts = [...own, ...(field("Other objects").match(/\d+(?= ×)/g) ?? [])];
    return {
      seed: Number(field("Seed")),
      lifespan: field("Settles at") ? Number(field("Settles at")) : null,
      population: Number(field("Population")),
      blocks: Number(field("Block")),
      objects: counts.reduce((sum, it) => sum + Number(it), 0),
    };
  };
  expect(rows.map(read)).toEqual(runs);

  const going = runs.filter((it) => it.lifespan === null).slice(0, 5);
  expect(going.length).toBeGreaterThan(0);
  await expect(form.getByRole("list", { name: "Still going" }).getByRole("button")).toHaveText(
    going.map((it) => `50%, infinite, seed ${it.seed} over 2,000`),
  );
  const longest = runs.toSorted((a, b) => b.lifespan - a.lifespan).slice(0, 10);
  const list = form.getByRole("list", { name: "Longest lived" }).getByRole("button");
  const seeds = (await list.allTextContents()).map((it) => Number(it.match(/seed (\d+)/)[1]));
  expect(seeds).toEqual(longest.map((it) => it.seed));
  await expect(form.getByRole("img", { name: "How long they lived" })).toBeVisible();
  await expectAccessible(page);

  await form.getByRole("list", { name: "Rarest finds" }).getByRole("button").first().click();
  await expect.poll(() => app.read("generation")).toBe(2000);
  const rarest = await form
    .getByRole("list", { name: "Rarest finds" })
    .getByRole("button")
    .first()
    .textContent();
  await expect.poll(() => namesInView(app)).toContain(rarest.replace(/\s*\d+$/, "").toLowerCase());
  await list.last().click();
  await expect.poll(() => app.read("population")).toBe(128);
  expect([await app.read("generation"), await app.playing()]).toEqual([0, false]);
  expect(await app.element.evaluate((life) => life.universe.lifespan(2000))).toBe(
    longest[9].lifespan,
  );
});

test("results are the same on any number of cores, from a disk, and with no workers", async ({
  browser,
  site,
}) => {
  const policy = { "content-security-policy": "worker-src 'none'" };
  const forbidding = site.add("/app.html", readFileSync("dist/index.html"), policy);
  const outcomes = [];
  for (const [address, cores] of [
    [APP, 1],
    [APP, 4],
    [forbidding, 2],
  ]) {
    const context = await browser.newContext();
    await context.addInitScript((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value });
      window.answering = new Set();
      window.Worker = class extends Worker {
        heard = this.addEventListener("message", () => answering.add(this));
      };
    }, cores);
    const app = await visit(context, address);
    const form = await search(app, 200);
    await finished(app, 200);
    outcomes.push([await app.page.evaluate(() => answering.size), await csvOf(app, form)]);
    await context.close();
  }
  expect(outcomes).toEqual([1, 4, 0].map((workers) => [workers, outcomes[0][1]]));
});

test.describe("hosted", () => {
  test.use({ isHosted: true });

  test("runs come in as they are made, outlive Stop and a reload, and can go on", async ({
    app,
  }) => {
    let form = await search(app, 1_000_000);
    const count = async () =>
      Number(
        (await form.locator(".conditions").textContent()).match(/^[\d,]+/)[0].replace(",", ""),
      );
    await expect.poll(count).toBeGreaterThan(30);
    await app.press("Stop");
    await expect(app.element.getByRole("status")).toContainText("runs done");
    const [runs, csv] = [await count(), await csvOf(app, form)];
    form = await unfold(await reload(app));
    expect([await count(), await csvOf(app, form)]).toEqual([runs, csv]);
    await expect(app.field("Generations")).toHaveValue("2000");

    const stale = await visit(app.page.context(), app.page.url());
    await expect((await unfold(stale)).locator(".conditions")).toBeVisible();
    await form.getByRole("button", { name: /runs left/ }).click();
    await expect.poll(count).toBeGreaterThan(runs + 500);
    await app.press("Stop");
    const further = await count();
    // A tab that is behind makes some of the same runs again.
    await stale.element.getByRole("button", { name: /runs left/ }).click();
    await expect(stale.element.locator(".conditions")).not.toContainText(`${runs} runs`);
    await stale.press("Stop");
    form = await unfold(await reload(app));
    expect(await count()).toBeGreaterThanOrEqual(further);
    const seeds = (await csvOf(app, form))
      .trim()
      .split("\r\n")
      .slice(1)
      .map((row) => Number(row.split(",")[2]));
    expect(seeds).toEqual(seeds.map((_, at) => at + 1));
  });

  test("a kept experiment of version 1 opens whole", async ({ app, page }) => {
    await page.evaluate(
      async ({ head, batch }) => {
        const opening = indexedDB.open("vida-experiments", 1);
        opening.onupgradeneeded = () => {
          opening.result.createObjectStore("plans", { autoIncrement: true }).add(head);
          opening.result.createObjectStore("batches").put(batch, [1, 0]);
        };
        await new Promise((resolve) => opening.addEventListener("success", resolve));
      },
      JSON.parse(readFileSync("tests/fixtures/experiment-v1.json", "utf8")),
    );
    expect((await csvOf(app, await unfold(app))).split("\r\n").slice(1)).toEqual([
      "50,infinite,7,13,900,16,16,B3/S23,412,D2,2,1,",
      "50,infinite,8,4,900,16,16,B3/S23,,D2,1,0,",
      "",
    ]);
  });

  test("Random keeps a symmetry, through a reload, and says when the board does not suit", async ({
    app,
  }) => {
    await app.element.evaluate((life) => life.pause());
    await app.tab("Board");
    const choice = app.element.getByRole("combobox", { name: "Symmetry of Random" });
    await choice.selectOption("D8");
    await expect(app.element.getByText("It needs a square board.")).toBeVisible();
    const before = await app.text();
    await app.press("Random");
    await expect(app.element.getByText("this one is 60 × 40")).toBeVisible();
    expect(await app.text()).toBe(before);

    await choice.selectOption("C2");
    await app.press("Random");
    const cells = () => app.element.evaluate((life) => [...life.universe.cells(0, 0, 60, 40)]);
    const soup = await cells();
    expect([soup.filter(Boolean).length, soup.toReversed()]).toEqual([720, soup]);
    await reload(app);
    await app.tab("Board");
    await expect(choice).toHaveValue("C2");
    await app.press("Sow");
    expect(await cells()).toEqual(soup);
  });
});
