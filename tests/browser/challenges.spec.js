// Challenges: the article's path, the tag's attributes, and a teacher's link in a pupil's browser.
import { Board, expect, expectAccessible, test } from "./support.js";

/** Cells as "x,y" from the top-left of the author's pattern, or from 3,2 on an empty board. */
const PATH = {
  blinker: ["1,-1 1,0 1,1", "1,-1 1,1", /1 cell is wrong.*Alive, with 2 neighbours: it survives/],
  glider: ["0,1 2,1 1,2 2,2 1,3", "0,1 2,1 1,2 2,2 1,3 1,0", /Alive, with 1 neighbour: it dies of/],
  "still-4": ["0,0 1,0 0,1 1,1", "0,0 1,0 0,1", /Dead, with 3 neighbours: it is born.*used 3/],
  mend: ["2,3", "2,1", /Alive, with 5 neighbours: it dies of overpopulation/],
  "still-6": ["1,0 2,0 0,1 3,1 1,2 2,2", "0,0 1,0 0,1 2,1 1,2", /never changes.*exactly 6 cells/],
  oscillator: ["1,0 2,0 3,0 0,1 1,1 2,1", "0,0 1,0 2,0 1,1", /From generation 9 it repeats/],
  pulsar: ["10,12", "11,12", /does not come back/],
  block: ["2,0", "2,2", /stops changing at generation 1/],
  spaceship: ["1,0 2,1 0,2 1,2 2,2", "0,0 1,0 0,1 2,1 1,2", /That is a still life/],
  lasts: ["1,0 2,0 0,1 1,1 1,2", "0,0 1,0 2,0 1,1 1,2", /From generation \d+ it repeats/],
};

async function toggle(board, [left, top], cells) {
  for (const cell of cells.split(" ")) {
    const [x, y] = cell.split(",").map(Number);
    await board.canvas.scrollIntoViewIfNeeded();
    await board.click(left + x, top + y);
  }
}

test("each of the article's challenges fails on a near miss, is solved, and stays solved", async ({
  page,
  site,
  context,
}) => {
  test.slow();
  await page.goto(site.origin);
  const other = await context.newPage();
  await other.goto(site.origin);
  await page.bringToFront();
  const steps = page.locator("article:visible [data-challenge]");
  expect(await steps.evaluateAll((all) => all.map((it) => it.dataset.challenge))).toEqual(
    Object.keys(PATH),
  );
  for (const [at, [answer, miss, lesson]] of Object.values(PATH).entries()) {
    const board = await new Board(page, steps.nth(at)).ready();
    const { x, y } = (await board.read("bounds")) ?? { x: 3, y: 2 };
    const feedback = board.element.locator(".feedback");
    await toggle(board, [x, y], miss);
    await board.press("Check");
    await expect(feedback).toContainText("Not yet.");
    await expect(feedback).toContainText(lesson);
    await expect(board.element.locator(".help")).toHaveText(
      `Hint: ${await board.element.getAttribute("hint")}`,
    );
    await toggle(board, [x, y], `${miss} ${answer}`);
    await board.press("Check");
    await expect(feedback).toContainText("Solved!");
  }
  await expect(other.getByText("All 10 solved.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("All 10 solved.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Español" }).click();
  await expect(page.getByText("Has resuelto los 10.")).toBeVisible();
});

test("check() judges the last edit however far it has run, and a miss goes back to it", async ({
  post,
}) => {
  const board = await post(
    '<game-of-life goal="oscillator 3" density="0" columns="12" rows="9"></game-of-life>',
  );
  await board.element.evaluate((life) => {
    window.solved = 0;
    document.addEventListener("life-solved", () => window.solved++);
    for (const x of [3, 4, 5]) life.universe.set(x, 4, true);
    life.refresh();
    return life.step(7);
  });
  const check = () => board.element.evaluate(async (life) => [await life.check(), window.solved]);
  expect(await check()).toEqual([false, 0]);
  await expect(board.element.locator(".feedback")).toContainText("an oscillator, but of period 2");
  expect([await board.read("generation"), await board.cells()]).toEqual([0, ["3,4", "4,4", "5,4"]]);
  await board.element.evaluate((life) =>
    Object.assign(life, { goal: "oscillator", goalCells: "1 3" }),
  );
  expect(await check()).toEqual([true, 1]);
  await board.element.evaluate((life) => Object.assign(life, { goal: "lasts" }));
  await expect(board.element.getByRole("alert")).toContainText("goal=“lasts”");
  expect(await check()).toEqual([false, 1]);
});

test("a prediction leaves the board alone, and Undo and Restore take its marks back", async ({
  post,
}) => {
  const board = await post(
    '<game-of-life goal="predict" pattern="3o!" columns="9" rows="5" edges="fixed"></game-of-life>',
  );
  const used = board.element.locator(".used");
  await toggle(board, [4, 1], "0,0 0,1 0,2");
  await expect(used).toHaveText("Cells marked: 3");
  expect(await board.cells()).toEqual(["3,2", "4,2", "5,2"]);
  await board.press("Undo");
  await expect(used).toHaveText("Cells marked: 2");
  await board.press("Step", "Check");
  await expect(board.element.locator("[data-box=culprit]")).toBeVisible();
  await board.element.locator("[part~=restore]").click();
  await expect(used).toHaveText("Cells marked: 0");
  await expect(board.element.locator("[data-box=culprit]")).toBeHidden();
});

test.describe("in Spanish", () => {
  test.use({ locale: "es-ES", permissions: ["clipboard-read", "clipboard-write"] });
  const WORDS = "¿Dura <b>siempre</b>? 100% & más #1";
  const CELLS = [
    [5, 4],
    [6, 4],
    [5, 5],
    [6, 5],
  ];

  async function openChallenge(page, site, browser, options) {
    await page.goto(site.origin);
    const app = await new Board(page).ready();
    await app.press("Limpiar");
    await app.enter("Columnas", "12");
    await app.enter("Filas", "10");
    await app.tab("Publicar");
    for (const name of ["Reto", "una forma estable"])
      await app.element.getByRole("radio", { name }).check();
    await app.element.getByRole("checkbox", { name: /^Limitar/ }).check();
    await app.enter("Como mínimo", "4");
    await app.enter("Como mucho", "4");
    await app.element.getByRole("textbox", { name: "Tu enunciado" }).fill(WORDS);
    await app.press("Copiar");
    await expect(app.button("Copiado")).toBeVisible();
    const pupil = new Board(await browser.newPage({ locale: "en-GB", ...options }));
    await pupil.page.goto(await app.clipboard());
    await pupil.ready();
    await expect(pupil.element.locator(".brief")).toHaveText(
      `${WORDS}Consigue una forma estable: una figura que nunca cambie. Usa exactamente 4 células.`,
    );
    return pupil;
  }

  test("a challenge link is solved by touch in a fresh browser", async ({
    page,
    site,
    browser,
  }) => {
    const phone = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } };
    const pupil = await openChallenge(page, site, browser, phone);
    for (const [at, cell] of CELLS.entries()) {
      await pupil.page.touchscreen.tap(...(await pupil.at(...cell)));
      await expect(pupil.element.getByText(`Células usadas: ${at + 1} de 4`)).toBeVisible();
      await pupil.button("Comprobar").tap();
      await expect(pupil.element.locator(".feedback")).toContainText(
        at < 3 ? "Todavía no." : "¡Conseguido!",
      );
    }
    await pupil.page.close();
  });

  test("a challenge link is solved by keyboard alone in a fresh browser", async ({
    page,
    site,
    browser,
  }) => {
    const pupil = await openChallenge(page, site, browser);
    const hasFocus = () => pupil.canvas.evaluate((canvas) => canvas.matches(":focus"));
    while (!(await hasFocus())) await pupil.keys("Tab");
    await pupil.keys("x", "ArrowRight", "x", "ArrowDown", "x", "Tab", "Enter");
    await expect(pupil.element.getByRole("status")).toContainText(
      /con 3 vecinas: nace.*columna 6, fila 6/,
    );
    await pupil.keys("Shift+Tab", "ArrowLeft", "x", "Tab", "Enter");
    await expect(pupil.element.getByText("¡Conseguido!", { exact: true })).toBeVisible();
    await pupil.page.close();
  });
});

test("the app prints as its article", async ({ app, page }) => {
  await app.ready();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Four rules" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Cells at generation 500" })).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});
