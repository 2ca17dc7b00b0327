// What the tests of kept boards share.
import { Board } from "./support.js";

/** An edit must be stored within this. */
export const A_SECOND = 1000;

/** The app in a new tab. */
export async function visit(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  return new Board(page).ready();
}

export async function reload(app) {
  await app.page.reload();
  return app.ready();
}

export async function draw(app, ...cells) {
  for (const cell of cells) await app.click(...cell.split(",").map(Number));
}

/** Ends a tab with no `pagehide`. */
export async function kill({ page }) {
  const session = await page.context().newCDPSession(page);
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  await page.close();
}

export const cardsOf = (app) =>
  app.element.getByRole("list", { name: /My boards|Mis tableros/ }).locator(".card");

/** The live cells of each board in My boards, as a visitor reaches them. */
export async function keptBoards(context, address) {
  const app = await visit(context, address);
  await app.tab("Patterns");
  // The list is read after the panel opens.
  await app.page.waitForTimeout(300);
  const more = app.element.getByRole("button", { name: /^Show all/ });
  if (await more.isVisible()) await more.click();
  const boards = [];
  for (const card of await cardsOf(app).all()) {
    // Quick clicks on one spot of a list that scrolls would pass for a double click.
    await card.press("Enter");
    boards.push(await (await app.ready()).cells());
  }
  await app.page.close();
  return boards;
}
