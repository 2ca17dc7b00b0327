// The files that people bring to the app, and the hosts that they put it on.
import { readdirSync, readFileSync } from "node:fs";
import { draw, note, reload, test } from "./boards.js";
import { Board, expect } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const LINK = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();
const choose = (app, name) => app.element.getByRole("radio", { name, exact: true }).check();
const marksOf = (app) =>
  app.element.evaluate((life) =>
    [...life.querySelectorAll("life-mark")].map((it) => [
      it.textContent,
      it.getAttribute("area"),
      it.getAttribute("generations"),
    ]),
  );

async function pick(app, files) {
  const given = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await app.element.locator("input[type=file]").setInputFiles(given);
  await app.ready();
}

test("all of dist/ works under a strict policy", async ({ page, site }) => {
  const headers = {
    "content-security-policy":
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:",
  };
  const pages = readdirSync("dist", { recursive: true }).filter((name) => name.endsWith(".html"));
  expect(pages.length).toBeGreaterThan(3);
  for (const name of pages) {
    await page.goto(site.add(`/${name}`, readFileSync(`dist/${name}`), headers) + LINK);
    const board = await new Board(page).ready();
    if (!name.includes("/")) expect(await board.read("name"), name).toBe("Año");
    await expect(page.locator("body")).not.toHaveCSS("margin-top", "8px");
  }
  await page.goto(`${site.origin}/index.html`);
  const app = await new Board(page).ready();
  for (const panel of ["Patterns", "Rule", "Explore", "Publish"]) await app.tab(panel);
  await choose(app, "PNG");
  await expect(app.element.getByRole("img", { name: "Preview" })).toBeVisible();
  await choose(app, "HTML file");
  expect(String((await app.download(() => app.press("Download"))).bytes)).toContain("vidaScript");
  expect(readFileSync("dist/licenses.txt", "utf8")).toMatch(
    /^idb \d.*^serde \d.*Permission is hereby granted/ms,
  );
});

test("from a folder, nothing that is published holds its path", async ({ app }) => {
  await app.tab("Publish");
  for (const kind of ["Link", "iframe", "Challenge"]) {
    await choose(app, kind);
    await expect(app.button("Download an HTML file instead")).toBeVisible();
    await expect(app.element.getByRole("textbox", { name: "Text to copy" })).toHaveCount(0);
  }
  const { bytes } = await app.download(() => app.press("Download an HTML file instead"));
  expect([String(bytes).includes('goal="predict"'), String(bytes).includes(process.cwd())]).toEqual(
    [true, false],
  );
  await app.element.getByRole("textbox", { name: "Hosted at" }).fill("example.org/vida");
  await expect(app.element.getByRole("textbox", { name: "Text to copy" })).toHaveValue(
    /^https:..example.org.vida.embed/,
  );
});

test("a grid is the board, through a change of edges and a reload", async ({ tab }) => {
  const app = await tab();
  await app.paste(["0011100000", ...Array(7).fill("0000000000")].join("\n"));
  await (await reload(app)).element.getByRole("radio", { name: "toroidal" }).check();
  expect([await app.read("topology"), await app.cells()]).toEqual(["T10,8", ["2,0", "3,0", "4,0"]]);
  await app.paste("1 0\n0 1");
  await choose(app, "fixed");
  expect(await app.read("topology")).toBe("P2,2");
  await app.enter("Columns", "3");
  expect(await app.read("topology")).toBe("P3,2");
});

test("LifeViewer's labels count from the corner of the runs, show in their time, and tell of their limit", async ({
  app,
}) => {
  await app.paste(
    '#C [[ LABEL 10 6 8 "here" ]]\nx = 12, y = 8, rule = LifeHistory\n3B$3B5$10.2A$10.2A!',
  );
  await expect.poll(() => marksOf(app)).toEqual([["here", "10 6", null]]);
  await app.paste(
    '#C [[ LABELT 0 9 0 LABEL 0 0 8 "early" ]]\n#C [[ LABELT 10 19 0 LABEL 0 0 8 "late" ]]\nx = 3, y = 1\n3o!',
  );
  await expect
    .poll(() => marksOf(app))
    .toEqual([
      ["early", "0 0", "0 9"],
      ["late", "0 0", "10 19"],
    ]);
  await app.paste(`${'#C [[ LABEL 0 0 8 "a" ]]\n'.repeat(501)}x = 3, y = 1\n3o!`);
  await expect(note(app)).toContainText("only the first 500");
});

test("a pasted link opens, and so does a page that Vida wrote", async ({ tab }) => {
  const app = await tab();
  await app.paste(`https://example.org/vida/${LINK}`);
  await expect.poll(() => app.read("name")).toBe("Año");
  await draw(app, "10,10");
  const text = await app.text();
  await app.tab("Publish");
  await choose(app, "HTML file");
  const { name, bytes } = await app.download(() => app.press("Download"));
  await app.press("Clear");
  await pick(app, { [name]: bytes });
  await expect.poll(() => app.text()).toBe(text);
});

test("several files are all offered, and a bare table is named after its file", async ({ app }) => {
  await pick(app, { "a.rle": "x = 1, y = 1, rule = Spread\nA!", "b.rle": "x = 3, y = 1\n3o!" });
  await expect(note(app)).toContainText("waiting for the file of its rule, Spread.rule");
  await expect(app.button("Choose the file…")).toBeVisible();
  await pick(app, { "Spread.table": readFileSync("tests/cases/bare-table.table") });
  await expect.poll(() => app.read("rule")).toBe("Spread");
  await app.press("Pattern 2");
  await expect.poll(() => app.read("population")).toBe(3);
});

for (const [locale, row] of [
  ["es-MX", /\n12\.5,toroidal,.*,B13\/S2\/C21/],
  ["es-ES", /\n12,5;toroidal;.*;B13\/S2\/C21/],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("a CSV follows the country, and no rule passes for a date", async ({ app }) => {
      await app.paste("x = 1, y = 1, rule = 2/13/21:T10,10\nA!");
      await app.tab("Explorar");
      await app.element.getByText("Experimento", { exact: true }).click();
      await app.element.locator(".experiment input[type=text]").first().fill("12.5");
      await app.element.locator(".experiment .primary").click();
      const save = app.element.locator(".experiment").getByRole("button", { name: /CSV/ });
      expect(String((await app.download(() => save.first().click())).bytes)).toMatch(row);
    });
  });
}
