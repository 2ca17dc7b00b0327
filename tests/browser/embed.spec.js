// The tag in someone else's page.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { serve } from "../support/server.js";
import { Board, expect, test } from "./support.js";

const TWO_BOARDS = `<game-of-life columns="20" rows="10" seed="1"></game-of-life>
  <game-of-life lang="es-AR" columns="30" rows="10" density="10"></game-of-life>`;

async function expectTwoBoards(page) {
  const [first, second] = [0, 1].map((n) => new Board(page, page.locator("game-of-life").nth(n)));
  await (await first.ready()).press("Step");
  await expect(second.button("Paso")).toBeVisible();
  expect([await first.read("generation"), await second.read("generation")]).toEqual([1, 0]);
  expect(await second.read("population")).toBe(30);
}

test("several boards play from a file", async ({ page }, info) => {
  const path = info.outputPath("post.html");
  writeFileSync(path, `<script src="${pathToFileURL("dist/vida.js")}"></script>${TWO_BOARDS}`);
  await page.goto(pathToFileURL(path).href);
  await expectTwoBoards(page);
});

test("several boards play with the script on another origin", async ({ page, site }) => {
  const other = await serve();
  await page.goto(
    site.add("/a.html", `${TWO_BOARDS}<script src="${other.origin}/vida.js"></script>`),
  );
  await expectTwoBoards(page);
  other.close();
});

test("a bad attribute is a sentence in the page's language, and the board still plays", async ({
  post,
}) => {
  const board = await post('<game-of-life lang="es" columns="muchas"></game-of-life>');
  await expect(board.element.getByRole("alert")).toHaveText(/columns=«muchas» debe ser un número/);
  await board.element.evaluate((life) => life.setAttribute("columns", "25"));
  await expect(board.element.getByRole("alert")).toHaveText("");
  expect(await board.read("columns")).toBe(25);
});

test("a browser without SIMD gets a sentence", async ({ page, post }) => {
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  const board = await post("<game-of-life></game-of-life>");
  await expect(board.element.getByRole("alert")).toHaveText(/needs WebAssembly with SIMD/);
  await board.press("Start", "Step");
});
