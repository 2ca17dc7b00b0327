// Boards that are kept: across reloads, tabs, crashes and versions.
import { readFileSync } from "node:fs";
import { A_SECOND, cardsOf, draw, drawn, kill, note, reload, test } from "./boards.js";
import { Board, expect, expectAccessible } from "./support.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8").trim();
const [LINK, RECORD] = [fixture("link-v1.txt"), fixture("record-v1.json")];
const R_PENTOMINO = ["31,19", "32,19", "30,20", "31,20", "31,21"];

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** The promise itself is of a time, so it is waited out. */
const settle = (app) => app.page.waitForTimeout(A_SECOND);
const mark = (app) => app.element.getByText("Not kept", { exact: true });
const openGlider = async (app) => {
  await app.tab("Patterns");
  await app.element
    .locator(".entry", { has: app.page.getByLabel("Stamp: Glider", { exact: true }) })
    .locator(".card")
    .click();
};

test("My boards lists, renames, duplicates, deletes and brings back", async ({ tab }) => {
  const app = await drawn(tab, "3,3", "4,3");
  await app.tab("Patterns");
  await expect(cardsOf(app)).toHaveText([/^Untitled board.*\d:\d\d/]);
  await expect(cardsOf(app).locator("path")).toHaveAttribute("d", /^M0 0.*M1 0[^M]*$/);
  await app.press("Rename: Untitled board");
  await app.page.keyboard.type("<b>Año</b>\n");
  await app.press("Duplicate: <b>Año</b>");
  await expect(cardsOf(app).locator("b")).toHaveText(["<b>Año</b>", "<b>Año</b> (copy)"]);
  await expectAccessible(app.page);

  await draw(app, "9,9");
  await app.press("Delete: <b>Año</b> (copy)");
  await expect(cardsOf(app)).toHaveCount(1);
  await app.keys("ControlOrMeta+z");
  await expect(cardsOf(app)).toHaveCount(2);
  expect(await app.read("population")).toBe(3);
  await cardsOf(app).nth(1).click();
  await expect.poll(() => app.cells()).toEqual(["3,3", "4,3"]);
  await app.press("Delete: <b>Año</b>");
  await expect(cardsOf(app)).toHaveCount(1);
  await (await reload(app)).tab("Patterns");
  await expect(cardsOf(app).locator("b")).toHaveText(["<b>Año</b> (copy)"]);
});

test("an opened pattern is a new board, kept only once it is edited", async ({ tab, kept }) => {
  const app = await drawn(tab, "3,3");
  await openGlider(app);
  await app.press("Step", "Zoom in");
  await settle(app);
  expect(await kept()).toEqual([["3,3"]]);
  expect(await (await tab()).cells()).toEqual(["3,3"]);
  expect(await (await reload(app)).read("generation")).toBe(1);

  await draw(app, "-1,-1");
  await settle(app);
  expect(await kept()).toEqual([await app.cells(), ["3,3"]]);
  expect(await (await tab()).text()).toBe(await app.text());
});

test("Random spares the board of an earlier visit, and Undo returns to it", async ({
  tab,
  kept,
}) => {
  await (await drawn(tab, "3,3")).page.close();
  const app = await tab();
  await app.press("Random");
  await app.press("Undo");
  await draw(app, "4,4");
  await settle(app);
  expect((await kept()).map((cells) => cells.length)).toEqual([2]);
});

test("Previous board goes back to editing the earlier board", async ({ tab, kept }) => {
  const app = await drawn(tab, "3,3");
  await openGlider(app);
  await app.press("Previous board");
  await draw(app, "5,5");
  await settle(app);
  expect(await kept()).toEqual([["3,3", "5,5"]]);
});

test("looking in an older tab writes no cells", async ({ tab, kept }) => {
  await (await drawn(tab, "3,3")).page.close();
  const [older, newer] = [await tab(), await tab()];
  await draw(newer, "5,5");
  await newer.page.close();
  await older.press("Zoom in", "Step");
  await settle(older);
  await older.page.close();
  expect(await kept()).toEqual([["3,3", "5,5"]]);
});

for (const state of ["open", "closed"]) {
  test(`the second tab to edit gets a copy and is told, with the first ${state}`, async ({
    tab,
    kept,
  }) => {
    const first = await drawn(tab, "3,3");
    await settle(first);
    const second = await tab();
    if (state === "closed") {
      await draw(first, "4,4");
      await settle(first);
      await first.page.close();
    }
    await draw(second, "5,5");
    await expect(note(second)).toContainText("goes on in a copy");
    await draw(second, "6,6");
    await expect(note(second)).toContainText("goes on in a copy");
    expect(await (await reload(second)).cells()).toEqual(["3,3", "5,5", "6,6"]);
    expect(await kept()).toEqual([
      ["3,3", "5,5", "6,6"],
      state === "closed" ? ["3,3", "4,4"] : ["3,3"],
    ]);
  });
}

test("a drawing that was started at once outlives a crash", async ({ tab }) => {
  const app = await drawn(tab, ...R_PENTOMINO);
  await app.press("Start");
  await settle(app);
  await kill(app);
  expect(await (await tab()).cells()).toEqual(R_PENTOMINO);
});

test("an edit made while playing outlives a crash", async ({ tab }) => {
  const app = await drawn(tab, "3,3", "4,3", "3,4", "4,4");
  await app.enter("Speed", "2000");
  await app.press("Start");
  await app.drag([20, 20], [22, 20]);
  await settle(app);
  await kill(app);
  expect(await (await tab()).read("population")).toBe(7);
});

test("Reset still works after a reload", async ({ tab }) => {
  const app = await drawn(tab, ...R_PENTOMINO);
  await app.element.evaluate((life) => life.step(20));
  for (const _ of [1, 2]) expect(await (await reload(app)).read("generation")).toBe(20);
  await app.press("Reset");
  expect(await app.cells()).toEqual(R_PENTOMINO);
});

for (const edges of ["torus", "infinite"]) {
  test(`4096² at 30% is kept, with ${edges} edges`, async ({ tab }) => {
    const app = await tab();
    const fingerprint = ({ element }) =>
      element.evaluate(({ universe }) => [
        universe.population,
        universe.cells(4000, 4000, 96, 96).join(""),
      ]);
    await app.element.evaluate(
      (life, edges) => Object.assign(life, { columns: 4096, rows: 4096, edges, seed: 1 }).ready,
      edges,
    );
    await draw(app, "2000,2000");
    await app.tab("Patterns");
    await expect(cardsOf(app)).toHaveCount(1, { timeout: 30_000 });
    const before = await fingerprint(app);
    await kill(app);
    expect(await fingerprint(await tab())).toEqual(before);
  });
}

const REFUSALS = {
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [name, refuse] of Object.entries(REFUSALS)) {
  test(`with storage ${name}, a mark stays and leaving asks first`, async ({ tab, context }) => {
    await context.addInitScript(refuse);
    const app = await drawn(tab, "3,3");
    await expect(mark(app)).toBeVisible();
    await app.press("Zoom in", "Fit");
    await draw(app, "4,4");
    await expect(app.element.getByText("storage is full or blocked")).toBeVisible();
    await expectAccessible(app.page);
    app.page.once("dialog", (dialog) => dialog.accept());
    await expect(mark(await reload(app))).toBeVisible();

    for (const leave of [
      () => openGlider(app),
      () => app.page.evaluate((link) => location.assign(link), LINK),
    ]) {
      await leave();
      await expect(app.element.getByRole("alertdialog")).toContainText("not kept");
      await app.press("Cancel");
      expect([await app.cells(), new URL(app.page.url()).hash]).toEqual([["3,3", "4,4"], ""]);
    }
    const asked = app.page.waitForEvent("dialog");
    await app.page.close({ runBeforeUnload: true });
    await (await asked).dismiss();

    await openGlider(app);
    await app.press("Discard it");
    expect(await app.read("name")).toBe("Glider");
    await expect(mark(app)).toBeHidden();
  });
}

test("storage that has filled up takes the board once another is deleted", async ({
  tab,
  kept,
}) => {
  const app = await drawn(tab, "3,3");
  await openGlider(app);
  await expect(cardsOf(app)).toHaveCount(1);
  await app.page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    let isFull = true;
    IDBObjectStore.prototype.delete = function (key) {
      isFull &&= this.name !== "boards";
      return remove.call(this, key);
    };
    IDBObjectStore.prototype.put = function (...entry) {
      if (isFull && this.name === "texts") throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, entry);
    };
  });
  await draw(app, "-1,-1");
  await expect(mark(app)).toBeVisible();
  await app.press("Delete: Untitled board", "Remove 1 deleted board for good");
  await expect(mark(app)).toBeHidden();
  expect(await kept()).toEqual([await app.cells()]);
});

test("a board too large to keep is marked, until it is given up", async ({ tab }) => {
  const app = await tab();
  await app.element.evaluate((life) => {
    life.universe.resize(4200, 4200);
    life.universe.randomize(100);
    life.refresh();
  });
  await expect(app.element.getByText("too large to keep")).toBeVisible();
  await app.press("Zoom in");
  await expect(mark(app)).toBeVisible();
  await app.press("Clear");
  await expect(app.element.getByText("An earlier board could not be kept.")).toBeVisible();
  await app.press("Discard it");
  await expect(mark(app)).toBeHidden();
});

test("the view is kept exactly, through edits and reloads, and goes on into links", async ({
  tab,
}) => {
  const app = await tab();
  await draw(app, "30,20");
  await app.press("Zoom in", "Pan");
  await app.drag([30, 20], [27, 18]);
  const place = () => app.element.evaluate((life) => life.cellRect(30, 20).toJSON());
  const before = await place();
  for (const _ of [1, 2]) {
    await reload(app);
    expect(await place()).toEqual(before);
    await draw(app, "30,20");
  }

  const visitor = await tab(LINK);
  await draw(visitor, "10,10");
  await (await reload(visitor)).tab("Publish");
  await visitor.element.getByRole("radio", { name: "Tag", exact: true }).check();
  await expect(visitor.element.getByRole("textbox", { name: "Text to copy" })).toHaveValue(
    /view="7 5 16 10"/,
  );
});

test("a pupil returns to the board as it was sent, and their work stays", async ({ tab, kept }) => {
  const app = await tab(LINK);
  const sent = await app.text();
  await expect(app.button("Board as it was sent")).toBeDisabled();
  await draw(app, "10,10");
  const work = await app.cells();
  await (await reload(app)).press("Board as it was sent");
  await expect.poll(() => app.text()).toBe(sent);
  expect([await kept(), new URL(app.page.url()).hash]).toEqual([[work], LINK]);

  const again = await tab(LINK);
  await again.press("Continue where I left off");
  await expect.poll(() => again.cells()).toEqual(work);
});

test("Back to my board never makes the shared one theirs", async ({ tab }) => {
  const app = await tab(LINK);
  await draw(app, "10,10");
  await app.press("Back to my board");
  for (const _ of [1, 2]) {
    await app.ready();
    expect([await app.read("name"), await app.read("population")]).toEqual([null, 720]);
    await expect(app.button("Back to my board")).toBeHidden();
    await reload(app);
  }
});

test("every record of version 1 is migrated, once, and a damaged one is mentioned", async ({
  prepare,
  page,
  site,
  kept,
}) => {
  const withPattern = (pattern) => JSON.stringify({ ...JSON.parse(RECORD), pattern });
  const records = [RECORD, withPattern("2o!"), withPattern("3o!"), LINK.slice(-16)];
  await prepare(([own, other, linked, ending]) => {
    Object.assign(localStorage, {
      "vida:board": "{cut",
      "vida:board.1": own,
      "vida:board.2": other,
    });
    sessionStorage.setItem(`vida:link:${ending}`, linked);
  }, records);
  await page.goto(site.origin);
  const app = await new Board(page).ready();
  expect(await app.text()).toBe(JSON.parse(RECORD).pattern);
  await expect(note(app)).toContainText("1 saved board is damaged");
  await reload(app);
  expect((await kept()).map((cells) => cells.length)).toEqual([5, 2, 3]);
});

test("work on a link in version 1 opens with that link", async ({ prepare, page, site }) => {
  const record = JSON.stringify({ ...JSON.parse(RECORD), pattern: "3o!" });
  await prepare(
    (entry) => sessionStorage.setItem(...entry),
    [`vida:link:${LINK.slice(-16)}`, record],
  );
  await page.goto(`${site.origin}/${LINK}`);
  const app = await new Board(page).ready();
  expect(await app.read("population")).toBe(3);
  await app.press("Board as it was sent");
  await expect.poll(() => app.read("name")).toBe("Año");
});

/** Runs in the page. */
function storeBoards(boards) {
  return new Promise((resolve) => {
    const request = indexedDB.open("vida", 1);
    request.onupgradeneeded = () => {
      const [records, texts] = ["boards", "texts"].map((name) =>
        request.result.createObjectStore(name),
      );
      for (const { record, ...own } of boards) {
        records.put(record, record.id);
        for (const [which, text] of Object.entries(own)) texts.put(text, [record.id, which]);
      }
    };
    request.onsuccess = () => resolve(request.result.close());
  });
}

test("a kept board of version 2 opens whole", async ({ prepare, tab }) => {
  const board = JSON.parse(fixture("board-v2.json"));
  await prepare(storeBoards, [board]);
  const app = await tab();
  expect(await app.text()).toBe(board.present);
  await expect(app.field("Speed (ms/gen)")).toHaveValue("40");
  expect(await app.cellSize()).toBe(board.record.look.viewpoint.zoom);
  await app.press("Reset");
  expect(await app.text()).toBe(board.start);
  await app.tab("Patterns");
  await expect(cardsOf(app)).toHaveText([/^Mi glider/]);
});

test("a change of version 2 that a closing page left behind is stored", async ({
  prepare,
  tab,
}) => {
  const change = fixture("unstored-v2.json");
  await prepare((change) => localStorage.setItem("vida:unstored:tab", change), change);
  expect(await (await tab()).text()).toBe(JSON.parse(change).texts.start);
});

test("a damaged board is mentioned, and the next one opens", async ({ prepare, tab }) => {
  const { record, start } = JSON.parse(fixture("board-v2.json"));
  await prepare(storeBoards, [
    { record, start },
    { record: { ...record, id: "cut", edited: record.edited + 1 }, start: "x = 3, y = 3\nb?" },
    { record: { id: "newer", version: 3 } },
  ]);
  const app = await tab();
  expect(await app.text()).toBe(start);
  await expect(note(app)).toContainText("2 saved boards are damaged");
});
