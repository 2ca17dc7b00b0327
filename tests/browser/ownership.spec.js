// Laws 1 to 4 of docs/architecture.md, each by the routes on which work was once within reach of loss.
import { readFileSync } from "node:fs";
import { seeded } from "../support/naive.js";
import { cardsOf, draw, drawn, note, reload, stored, test } from "./boards.js";
import { expect } from "./support.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8").trim();
const RULE = JSON.parse(fixture("rule-file-v1.json")).text;
const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const WIRE = "x = 5, y = 1, rule = WireWorld:P12,8\nBA3C!";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const card = (app, name) => app.element.getByRole("button", { name });
const bodies = async (app) => (await stored(app)).map(({ body }) => body).sort();
const named = async (app, name) => (await stored(app)).find((board) => board.name === name)?.start;

async function rename(app, name) {
  await app.tab("Patterns");
  await card(app, /^Rename: /)
    .first()
    .click();
  await app.page.keyboard.type(`${name}\n`);
  await expect.poll(() => named(app, name)).toBeDefined();
}

const ROUTES = {
  async "after one Undo"(tab) {
    const app = await drawn(tab, "3,3", "5,5");
    await rename(app, "Mine");
    await app.press("Undo");
    return app;
  },
  async "after its pattern has died"(tab) {
    const app = await drawn(tab, "3,3");
    await rename(app, "Mine");
    await app.press("Step");
    return app;
  },
  async "that came from a link"(tab) {
    const app = await tab(fixture("link-v1.txt"));
    await draw(app, "10,10");
    await rename(app, "Mine");
    return app;
  },
  async "after a resize"(tab) {
    const app = await drawn(tab, "3,3");
    await rename(app, "Mine");
    await app.tab("Board");
    await app.enter("Columns", "50");
    return app;
  },
  async "that was named in another tab"(tab) {
    const app = await drawn(tab, "3,3");
    await expect.poll(() => bodies(app)).toHaveLength(1);
    await rename(await tab(), "Mine");
    return app;
  },
};

for (const [route, prepare] of Object.entries(ROUTES)) {
  test(`Clear and Random spare a named board ${route}`, async ({ tab }) => {
    const app = await prepare(tab);
    if (await app.read("generation")) await app.press("Reset");
    const text = await app.text();
    for (const wipe of ["Clear", "Random"]) {
      if (route.includes("died")) await app.press("Step");
      await app.press(wipe);
      await draw(app, "8,8");
      await app.press("Undo", "Undo");
    }
    await app.press("Redo");
    expect(await named(await reload(app), "Mine")).toBe(text);
  });
}

test("each drawing between Clears is kept, and no empty board", async ({ tab }) => {
  const app = await drawn(tab, "3,3");
  await app.press("Clear");
  await draw(app, "3,3", "4,3");
  await app.press("Clear", "Random", "Clear");
  await expect.poll(() => bodies(app)).toEqual(["2o!", "o!"]);
  expect(await bodies(await reload(app))).toEqual(["2o!", "o!"]);
});

test("a rule with fewer states leaves the circuit as it was", async ({ tab }) => {
  const app = await tab();
  await app.paste(WIRE);
  await draw(app, "1,1");
  const circuit = await app.text();
  await app.tab("Rule");
  await card(app, /^Life B3/).click();
  await expect.poll(() => app.read("rule")).toBe("B3/S23");
  expect((await stored(await reload(app))).map(({ start }) => start)).toContain(circuit);
});

test("with the memory full, an edit is either refused aloud or can be undone", async ({ tab }) => {
  const app = await tab();
  await app.enter("Columns", "2000");
  await app.enter("Rows", "2000");
  await app.press("Random");
  await draw(app, "1000,1000");
  await expect.poll(() => bodies(app)).toContain("[object Blob]");
  const [population, kept] = [await app.read("population"), await stored(app)];
  await app.page.evaluate(async () => {
    const { memory } = await Vida.init();
    memory.grow(65_536 - 64 - memory.buffer.byteLength / 65_536);
    window.held = [];
    for (const side of [2048, 512]) {
      try {
        for (;;) held.push(new Vida.Universe(side, side));
      } catch {}
    }
  });
  await app.press("Clear");
  await expect(app.element.getByRole("alert")).toContainText("memory");
  expect([await app.read("population"), await stored(app)]).toEqual([population, kept]);
  await app.page.evaluate(() => held.map((board) => board.free()));
  await app.press("Undo");
  expect(Math.abs((await app.read("population")) - population)).toBe(1);
});

test("a deleted board can be brought back when storage is full", async ({ tab }) => {
  const app = await drawn(tab, "3,3");
  await app.press("Clear");
  await app.tab("Patterns");
  await app.press("Delete: Untitled board");
  await app.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...entry) {
      if (this.name === "texts") throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, entry);
    };
  });
  await draw(app, "5,5", "6,5");
  await expect(app.button("Remove 1 deleted board for good")).toBeVisible();
  await app.press("Undo delete");
  await expect.poll(() => bodies(app)).toEqual(["o!"]);
});

test("a pattern's own rule does not replace the visitor's file, unless they ask", async ({
  tab,
}) => {
  const [app, theirs] = [await tab(), RULE.replace("a,b,c,b", "a,b,c,c")];
  const ruleInUse = async () => {
    await (await reload(app)).paste("x = 2, y = 1, rule = Drift\nAB!");
    await expect.poll(() => app.read("population")).toBe(2);
    await app.press("Clear");
    return app.text();
  };
  await app.drop(Buffer.from(RULE));
  await app.paste(`x = 1, y = 1, rule = Drift\nA!\n${theirs}`);
  await expect(note(app)).toContainText("stays as it was");
  expect(await ruleInUse()).toContain("a,b,c,b");
  await app.paste(`x = 1, y = 1, rule = Drift\nA!\n${theirs}`);
  await app.press("Replace mine");
  expect(await ruleInUse()).toContain("a,b,c,c");
});

test("a run in a second tab, and that of a large soup, outlive a reload", async ({ tab }) => {
  const first = await drawn(tab, "3,3", "4,3", "5,3");
  await expect.poll(() => bodies(first)).toEqual(["3o!"]);
  const app = await tab();
  await app.element.evaluate((life) => life.step(500));
  expect(await (await reload(app)).read("generation")).toBe(500);

  await app.enter("Columns", "2000");
  await app.enter("Rows", "2000");
  await app.press("Random", "Start");
  await expect.poll(() => app.read("generation")).toBeGreaterThan(2);
  await app.press("Pause");
  const before = [await app.read("generation"), await app.read("population")];
  await reload(app);
  expect([await app.read("generation"), await app.read("population")]).toEqual(before);
});

test("Undo stops at the opening of a kept board", async ({ tab }) => {
  const app = await drawn(tab, "3,3");
  await app.press("Clear");
  await draw(app, "3,3", "4,3");
  await (await reload(app)).tab("Patterns");
  await draw(app, "5,3");
  await cardsOf(app).nth(1).click();
  await expect.poll(() => app.cells()).toEqual(["3,3"]);
  await draw(app, "9,9");
  for (const _ of [1, 2, 3]) await app.keys("ControlOrMeta+z");
  expect(await app.cells()).toEqual(["3,3"]);
  await expect.poll(() => bodies(app)).toEqual(["3o!", "o!"]);
  await note(app).getByRole("button", { name: "Previous board" }).click();
  await app.press("Undo");
  expect(await app.cells()).toEqual(["3,3", "4,3"]);
});

test("Back to my board returns to the board that was left, kept or not", async ({ tab }) => {
  const app = await drawn(tab, "3,3");
  await app.paste(GUN);
  await app.element.evaluate((life) => life.step(45));
  const gun = await app.text();
  for (const isReloaded of [false, true]) {
    await app.page.evaluate((link) => location.assign(link), fixture("link-v1.txt"));
    await expect(app.button("Back to my board")).toBeVisible();
    if (isReloaded) await reload(app);
    await app.press("Back to my board");
    await expect.poll(() => app.text()).toBe(gun);
  }
});

test("choosing the rule that is already chosen is no edit", async ({ app }) => {
  await app.element.evaluate((life) => life.step(50));
  await app.tab("Rule");
  await card(app, /^Life B3/).click();
  await app.press("Reset");
  expect(await app.read("generation")).toBe(0);
});

for (const wipe of ["Random", "Clear", "Sow"]) {
  test(`${wipe} follows the controls after a pattern, in one undo step`, async ({ app }) => {
    await card(app, /^Gun/).click();
    await app.press("Pause");
    await app.enter("Columns", "50");
    await app.enter("Rows", "30");
    await app.element.getByRole("radio", { name: "fixed" }).check();
    await app.tab("Rule");
    await card(app, /^HighLife/).click();
    await app.tab("Board");
    await app.element.getByRole("textbox", { name: "Seed" }).fill("7");
    const before = await app.text();
    await app.press(wipe);
    expect(await app.text()).toContain("rule = B36/S23:P50,30");
    await app.press("Undo");
    expect(await app.text()).toBe(before);
  });
}

test("an ant's pace leaves with the ant", async ({ tab }) => {
  const app = await tab();
  const stepSize = async () => {
    if (await app.playing()) await app.press("Pause");
    const before = await app.read("generation");
    await app.press("Step");
    return (await (await app.ready()).read("generation")) - before;
  };
  const openAnt = async () => {
    await app.tab("Rule");
    await app.element.getByText("Other worlds", { exact: true }).click();
    await card(app, /^LLRR ant/).click();
    expect(await stepSize()).toBe(1024);
  };
  await openAnt();
  await card(app, /^Life B3/).click();
  await app.press("Random");
  expect([await stepSize(), await reload(app).then(stepSize)]).toEqual([1, 1]);
  await openAnt();
  await (await reload(app)).tab("Patterns");
  await card(app, /^Glider Five/).click();
  expect(await stepSize()).toBe(1);
});

test("trails, speed and density are the visitor's, with no board kept", async ({ tab }) => {
  const app = await tab();
  await app.enter("Speed (ms/gen)", "250");
  await app.enter("Initial density (%)", "10");
  await app.tab("Explore");
  await app.element.getByRole("checkbox", { name: "Show trails" }).uncheck();
  for (const again of [await reload(app), await tab()]) {
    await again.tab("Board");
    await expect(again.field("Speed (ms/gen)")).toHaveValue("250");
    await expect(again.field("Initial density (%)")).toHaveValue("10");
    await again.tab("Explore");
    await expect(again.element.getByRole("checkbox", { name: "Show trails" })).not.toBeChecked();
  }
});

test("New board, distinct copies, Save… by name, and a request to persist", async ({
  tab,
  context,
}) => {
  await context.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => window.asked++;
  });
  const app = await tab();
  await app.tab("Patterns");
  await app.press("New board");
  await expect.poll(() => app.read("population")).toBe(0);
  expect(await app.page.evaluate(() => asked)).toBe(0);
  await draw(app, "3,3");
  await rename(app, "My ship");
  expect(await app.page.evaluate(() => asked)).toBe(1);
  for (const name of ["(copy)", "(copy 2)", "(copy 3)"]) {
    await app.press("Duplicate: My ship");
    await expect(cardsOf(app).filter({ hasText: name })).toBeFocused();
  }
  await app.press("Save…");
  expect((await app.download(() => app.press("Download"))).name).toBe("my-ship.rle");
});

test("a tab hears that another has deleted its board, and can keep it", async ({ tab }) => {
  const app = await drawn(tab, "3,3");
  await rename(app, "Mine");
  const other = await tab();
  await other.tab("Patterns");
  await other.press("Delete: Mine");
  await expect(note(app)).toContainText("deleted in another tab");
  await app.press("Keep it");
  await expect(cardsOf(other)).toHaveText([/^Mine/]);
});

test("a backup of version 1 is added once, replaces nothing, and is written again", async ({
  tab,
}) => {
  const backup = fixture("backup-v1.json");
  const [board] = JSON.parse(backup).boards;
  const app = await drawn(tab, "3,3");
  await rename(app, board.record.name);
  await app.drop(Buffer.from(RULE.replace("a,b,c,b", "a,b,c,c")));
  await app.drop(Buffer.from(backup));
  await expect(note(app)).toContainText("Imported 1 board and 1 rule file.");
  // As an editor may save it: with a BOM, CRLF, and its keys in another order.
  const reordered = JSON.stringify({ boards: [], ...JSON.parse(backup) }, null, 2);
  await app.drop(Buffer.from(`\ufeff${reordered.replaceAll("\n", "\r\n")}`));
  await expect(note(app)).toContainText("Imported 0 boards and 0 rule files.");
  await app.drop(Buffer.from(backup.slice(0, -40)));
  await expect(app.element.getByRole("alert")).toContainText("backup");

  const { boards, rules } = JSON.parse((await app.download(() => app.press("Back up"))).bytes);
  expect(rules.map(({ name }) => name)).toEqual(["Drift", "Drift-2"]);
  expect(boards.map(({ record }) => record.name)).toEqual(["Mi glider", "Mi glider (copy)"]);
  expect(boards[1]).toMatchObject({ start: board.start, present: board.present });
});

for (const seed of [1, 2, 3]) {
  test(`random use of the page obeys the laws, with seed ${seed}`, async ({ tab }) => {
    const random = seeded(seed);
    const app = await drawn(tab, "3,3");
    const undoOr = (key) => app.canvas.press(key);
    const actions = {
      draw: () => draw(app, `${random(10)},${random(10)}`),
      run: () => app.press("Step"),
      wipe: () => app.press(random(2) ? "Clear" : "Random"),
      resize: () => app.enter("Columns", String(20 + random(3))),
      open: () => app.paste("x = 3, y = 1, rule = B3/S23:T20,20\n3o!"),
      undo: () => undoOr("ControlOrMeta+z"),
      redo: () => undoOr("ControlOrMeta+Shift+z"),
      reload: () => reload(app),
    };
    const starts = async () => (await stored(app)).map(({ start }) => start);
    let latest = await app.text();
    for (let count = 0; count < 30; count++) {
      const name = random(3) ? Object.keys(actions)[random(8)] : "draw";
      const before = await app.text();
      await app.canvas.focus();
      await actions[name]();
      const after = await (await app.ready()).text();
      if (name === "reload") expect(after).toBe(before);
      if (name === "open") await expect(app.button("Undo")).toBeDisabled();
      if (name === "draw" && (await app.read("population"))) latest = after;
      else if (["draw", "undo", "redo", "resize"].includes(name)) latest = null;
      // What was drawn stays stored through whatever is no edit of that board.
      if (latest) await expect.poll(starts, name).toContain(latest);
    }
  });
}
