// What the tests of kept boards share.
import { Board, test as base, expect } from "./support.js";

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
  await expect(cardsOf(app)).toHaveCount(Math.min(3, (await stored(app)).length));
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

export const test = base.extend({
  /** Opens the app in a new tab. */
  tab: ({ context, site }, use) =>
    use((fragment = "") => visit(context, `${site.origin}/${fragment}`)),
  kept: ({ context, site }, use) => use(() => keptBoards(context, site.origin)),
  /** Runs a function on the app's origin, before the app. */
  prepare: ({ page, site }, use) =>
    use(async (...script) => {
      await page.goto(site.add("/blank.html", ""));
      return page.evaluate(...script);
    }),
});

export async function drawn(tab, ...cells) {
  const app = await tab();
  await app.press("Clear");
  await draw(app, ...cells);
  return app;
}

export const note = (app) => app.element.locator("[part=note]");

/** Each board that is in storage now, with the last line of its cells as `body`. */
export function stored({ page }) {
  return page.evaluate(async () => {
    const answer = (request) =>
      new Promise((take) => request.addEventListener("success", () => take(request.result)));
    const database = await answer(indexedDB.open("vida"));
    const transaction = database.transaction(["boards", "texts"]);
    const boards = [];
    for (const { id, name, deleted } of await answer(transaction.objectStore("boards").getAll())) {
      const text = (which) => answer(transaction.objectStore("texts").get([id, which]));
      const [start, present] = [await text("start"), await text("present")];
      if (!deleted)
        boards.push({ name, start, present, body: String(start).trim().split("\n").at(-1) });
    }
    database.close();
    return boards;
  });
}
