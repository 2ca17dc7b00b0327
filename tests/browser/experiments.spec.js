// Identify, experiments and the numbers that they hand to a spreadsheet.
import { expect, expectAccessible, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const open = (app, pattern) =>
  app.element.evaluate(
    (life, pattern) => life.load(Vida.Universe.named(pattern).format("rle")),
    pattern,
  );

test("Identify names the board without running it, and runs ahead of what has not settled", async ({
  app,
}) => {
  const card = app.element.locator(".portrait");
  await app.tab("Explore");
  for (const [pattern, told] of [
    ["copperhead", /^Spaceship, c\/10 orthogonal.*Copperhead/],
    ["lwss", /^Spaceship, c\/2 orthogonal.*from 9 to 12/],
    ["sir-robin", /^Spaceship, \(2,1\)c\/6 oblique/],
    ["gosper-gun", /^Gun, period 30, firing gliders/],
    ["pulsar", /^Oscillator, period 3.*Pulsar.*from 48 to 72/],
    ["glider", /^Spaceship, c\/4 diagonal.*xq4_153/],
  ]) {
    await open(app, pattern);
    await expect(card.locator(".verdict")).toBeHidden();
    await app.press("Identify");
    await expect(card).toContainText(told);
  }
  await app.press("Copy");
  expect(await app.clipboard()).toBe("xq4_153");
  await open(app, "r-pentomino");
  await app.press("Identify", "Run ahead to see its fate");
  await expect(card).toContainText("It settles at generation 1,103, with 6 spaceships leaving.");
  expect(await app.read("generation")).toBe(0);
});

test("Identify tells a selection alone, and the notice knows a gun", async ({ app }) => {
  await open(app, "gosper-gun");
  await app.press("Select");
  await app.drag([0, 4], [1, 5]);
  await app.press("Identify");
  await expect(app.element.getByRole("dialog")).toContainText(/Still life.*Block/);
  await app.keys("Escape");
  await app.element.evaluate((life) => life.step(200));
  await expect(app.element.locator(".notice")).toContainText("A gun: it fires gliders");
});

async function experiment(app, words) {
  await app.element.evaluate((life) => life.pause());
  await app.tab(words.tab);
  await app.element.getByText(words.title, { exact: true }).click();
  await app.element.getByRole("textbox", { name: words.densities }).fill(words.typed);
  await app.enter(words.repeats, "3");
  await app.press(words.run);
  await expect(app.element.getByRole("status")).toContainText("6");
}

test("an experiment agrees with bare steps, and any run opens with its seed", async ({
  app,
  page,
}) => {
  await experiment(app, {
    tab: "Explore",
    title: "Experiment",
    densities: "Densities",
    typed: "50, 12.5",
    repeats: "Repeats",
    run: "Run the experiment",
  });
  const left = await page.evaluate(() =>
    [1, 2, 3].flatMap((seed) =>
      [12.5, 50].map((density) => {
        const universe = new Vida.Universe(60, 40);
        universe.randomize(density, seed);
        universe.step(500);
        return `${density},toroidal,${seed},${universe.population},500,60,40,B3/S23`;
      }),
    ),
  );
  const { bytes } = await app.download(() =>
    app.element.locator(".experiment").getByRole("button", { name: "Export CSV" }).click(),
  );
  const rows = bytes.toString().split("\r\n").slice(1, -1);
  expect(rows.map((row) => row.split(",", 8).join())).toEqual(left);

  await app.element.getByText("As a table").click();
  const populations = left
    .filter((row) => row.startsWith("50"))
    .map((row) => Number(row.split(",")[3]));
  const cells = await app.element
    .getByRole("row", { name: /^50 / })
    .getByRole("cell")
    .allTextContents();
  expect(Number(cells[1])).toBeCloseTo((populations[0] + populations[1] + populations[2]) / 3, 0);
  expect(cells.slice(3).map(Number)).toEqual([Math.min(...populations), Math.max(...populations)]);
  await expectAccessible(page);

  await app.element.getByRole("slider", { name: "Run", exact: true }).press("End");
  await app.element.locator(".plot circle").scrollIntoViewIfNeeded();
  const ring = await app.element.locator(".plot circle").boundingBox();
  await page.mouse.click(ring.x + ring.width / 2, ring.y + ring.height / 2);
  await expect.poll(() => app.read("population")).toBe(1200);
  expect([await app.read("generation"), await app.playing()]).toEqual([0, false]);
  await app.element.evaluate((life) => life.step(500));
  expect(await app.read("population")).toBe(populations[2]);

  await app.tab("Board");
  const seed = app.element.getByRole("textbox", { name: "Seed" });
  await expect(seed).toHaveValue("3");
  await seed.fill("2");
  await app.press("Sow");
  await app.element.evaluate((life) => life.step(500));
  expect(await app.read("population")).toBe(populations[1]);
  await page.reload();
  await expect(seed).toHaveValue("2");
  await app.click(3, 3);
  await expect(seed).toHaveValue("");
});

test.describe("in Spanish", () => {
  test.use({ locale: "es-ES" });

  test("CSV has semicolons and decimal commas, and a pattern's name is no formula", async ({
    app,
  }) => {
    await experiment(app, {
      tab: "Explorar",
      title: "Experimento",
      densities: "Densidades",
      typed: "12,5 50",
      repeats: "Repeticiones",
      run: "Hacer el experimento",
    });
    const save = async (at) =>
      (await app.download(() => app.button("Exportar CSV").nth(at).click())).bytes.toString();
    expect(await save(1)).toMatch(
      /^\ufeffDensidad \(%\);Borde;Semilla;Población;.*\r\n12,5;toroidal;1;/,
    );
    await app.element.evaluate((life) => life.load('#N =1+2;"x"\n2o$o!').then(() => life.step(1)));
    expect(await save(0)).toBe(
      `\ufeffGeneración;Población;Patrón\r\n0;3;"'=1+2;""x"""\r\n1;4;"'=1+2;""x"""\r\n`,
    );
  });
});

test("the article's plot shows the plateau that its words tell of", async ({ app: _, page }) => {
  await page.locator("article:visible [data-densities]").scrollIntoViewIfNeeded();
  const rows = page.locator("article:visible tbody tr");
  await expect(rows).toHaveCount(16);
  const means = await rows.evaluateAll((all) => all.map((row) => Number(row.cells[2].textContent)));
  const plateau = means.slice(3, 12);
  expect(Math.min(...plateau)).toBeGreaterThan(0.7 * Math.max(...plateau));
  expect(Math.max(means[0], ...means.slice(-2))).toBeLessThan(0.3 * Math.min(...plateau));
});
