// Posts with several patterns, warnings, and an author's slips in the tag.
import { readFileSync } from "node:fs";
import { APP, Board, expect, expectAccessible, GLIDER, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const POST = `Put an eater at x = 40, y = 25. First:
[code]x = 3, y = 3, rule = B3/S23
bo$2bo$3o![/code]
then, cut short:
[code]#N Long <i>one</i>
x = 4, y = 9, rule = B36/S23
4o$o[/code]
and one that we cannot run:
[code]x = 2, y = 1, rule = JvN29
BA![/code]`;
const LINK = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();

const note = (board) => board.element.locator("[part=note]");

test("the second pattern of a pasted post is picked by its thumbnail", async ({ app, page }) => {
  await app.paste(POST);
  expect(await app.cells()).toEqual(GLIDER);
  const choices = app.element.getByRole("toolbar", { name: /holds 3 patterns/ });
  await expect(choices.locator(".thumbnail")).toHaveCount(2);
  await expectAccessible(page);

  await app.press("Pattern 2: Long <i>one</i>");
  expect([await app.read("rule"), await app.read("population")]).toEqual(["B36/S23", 5]);
  await expect(note(app)).toContainText("only 2 of its 9 rows");
  await expect(app.button("Pattern 2: Long <i>one</i>")).toBeFocused();

  await choices.getByRole("button", { name: /^Pattern 3: .*JvN29/ }).click();
  await expect(app.element.getByRole("alert")).toContainText("JvN29");
  await app.press("Close");
  await app.button("Pattern 2: Long <i>one</i>").press("ArrowLeft");
  await app.keys("Enter");
  expect(await app.cells()).toEqual(GLIDER);
  await expect(note(app)).not.toContainText("rows");
});

test("a post whose first pattern cannot be run still offers the others", async ({ app }) => {
  await app.paste(`[code]x = 2, y = 1, rule = JvN29\nBA![/code]\n${POST}`);
  expect(await app.cells()).toEqual(GLIDER);
  await expect(app.button("Pattern 2")).toHaveAttribute("aria-pressed", "true");
  await expect(app.element.getByRole("button", { name: /^Pattern 1: .*JvN29/ })).toBeVisible();
  await app.paste("3o!");
  await expect(app.element.getByRole("toolbar")).toBeHidden();
});

test("with Select, the one that is picked becomes the stamp", async ({ app }) => {
  await app.press("Clear", "Select");
  await app.paste("xq4_153 xs4_33 xp2_7");
  await app.press("Pattern 2", "Place");
  expect(await app.read("population")).toBe(4);
});

test("every warning stays until it is dismissed", async ({ app, page }) => {
  await app.paste("#C [[ RANDOMIZE ]]\nx = 12, y = 5, rule = B3/S23:P10,10\n12o");
  await app.press("Step", "Zoom in", "Undo");
  await expect(note(app)).toContainText(/cut off.*script.*left out: 2/);
  await page.getByRole("button", { name: "Español" }).click();
  await expect(note(app)).toContainText(/cortado.*script.*omitidas/);
  await app.press("Cerrar");
  await expect(note(app).locator("p")).toBeEmpty();
});

test("a pattern beyond Golly's reach is offered as macrocell", async ({ app }) => {
  await app.paste("#CXRLE Pos=3000000000,0\nx = 3, y = 1\n3o!");
  await app.tab("Patterns");
  await app.press("Save…");
  await expect(app.element.getByText("It will be saved as macrocell")).toBeVisible();
});

for (const [attributes, sentence] of [
  ['pattern="patterns/gun.rle"', /pattern=“patterns\/gun.rle” looks like a file.*src/],
  ['pattern="https://example.org/gun"', /pattern=.*goes in src/],
  ['pattern="glidr"', /Did you mean “glider”\? Check the attribute “pattern”/],
  ['rule="hilife" lang="es"', /¿Querías decir «HighLife»\? Revisa el atributo «rule»/],
]) {
  test(`${attributes} is a sentence that names the attribute`, async ({ post }) => {
    const board = await post(`<game-of-life ${attributes}></game-of-life>`);
    await expect(board.element.getByRole("alert")).toHaveText(sentence);
  });
}

/** Opens a board, and gives what the console was told. No error may be raised. */
async function slipsOf(page, open) {
  const warnings = [];
  page.on("console", (line) => line.type() === "warning" && warnings.push(line.text()));
  await page.addInitScript(() =>
    addEventListener("life-error", ({ error }) => console.error(error)),
  );
  const board = await open();
  expect(await board.read("population")).toBeGreaterThan(0);
  return warnings.join("\n");
}

for (const [tag, sentence] of [
  ["<game-of-life>\nx = 3, y = 3\nbo$2bo$3o!", /Put it in the attribute “pattern”/],
  ["<game-of-life>glider", /Put it in the attribute “pattern”/],
  ['<game-of-life view="100 0 10 10">', /view=“100 0 10 10” lies outside the board of 60 × 40/],
  ['<game-of-life loop="30" pattern="#CXRLE Gen=50&#10;3o!">', /loop=“30” can never be reached/],
  ['<game-of-life loop="30" view="55 0 10 10">This board needs JavaScript.', /^$/],
]) {
  test(`${tag} still shows a board, and tells the console ${sentence}`, async ({ post, page }) => {
    expect(await slipsOf(page, () => post(`${tag}</game-of-life>`))).toMatch(sentence);
  });
}

test("a bad value in the iframe's query is told to the console", async ({ page }) => {
  const warnings = await slipsOf(page, async () => {
    await page.goto(`${APP.replace("index", "embed")}?theme=pink&readonly=false&lang=fr${LINK}`);
    return new Board(page).ready();
  });
  expect(warnings).toMatch(/theme=“pink”.*\n.*lang=“fr”.*\n.*readonly=“false”/);
});

test("a slow src shows that it is loading", async ({ page, site }) => {
  let arrive;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route("**/slow.rle", (route) => arrival.then(() => route.fulfill({ body: "3o!" })));
  await page.goto(
    site.add(
      "/slow.html",
      '<html lang="en"><script src="/vida.js"></script><game-of-life src="slow.rle">',
    ),
  );
  await expect(page.getByText("Loading the pattern…")).toBeVisible();
  arrive();
  expect(await (await new Board(page).ready()).read("population")).toBe(3);
  await expect(page.getByText("Loading the pattern…")).toBeHidden();
});
