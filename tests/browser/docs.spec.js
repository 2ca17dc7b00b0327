import { snippets } from "../support/docs.js";
import { Board, expect, test } from "./support.js";

for (const { name, code } of snippets("html")) {
  test(`${name} shows a board that steps`, async ({ page, site }) => {
    await page.goto(site.add("/post.html", `<!doctype html><html lang="en">${code}`));
    const frame = code.includes("<iframe") ? page.frameLocator("iframe") : page;
    const board = await new Board(page, frame.locator("game-of-life").first()).ready();
    await board.element.evaluate((life) => life.step(4));
    expect(await board.read("population")).toBeGreaterThan(0);
    await expect(board.element.getByRole("alert")).toHaveText("");
  });
}
