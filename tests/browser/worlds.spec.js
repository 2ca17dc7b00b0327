// Other rules and surfaces, through every part of the page.
import { readFileSync } from "node:fs";
import { reload, visit } from "./boards.js";
import { APP, expect, expectAccessible, test } from "./support.js";

test.use({ isHosted: true, permissions: ["clipboard-read", "clipboard-write"] });

const STORED = JSON.parse(readFileSync("tests/fixtures/rule-file-v1.json", "utf8"));
const DRIFT = "x = 2, y = 1, rule = Drift\nAB!";
const WIRE = "x = 5, y = 1, rule = WireWorld:P12,8\nBA3C!";

const stateAt = (app, x, y) =>
  app.element.evaluate((life, [x, y]) => life.universe.getState(x, y), [x, y]);
const card = (app, name) => app.element.getByRole("button", { name });
const unfold = (app, name) => app.element.getByText(name, { exact: true }).click();

test("every world opens, plays, and stays alive", async ({ app, page }) => {
  await app.tab("Rule");
  await unfold(app, "Other worlds");
  const cards = await app.element.locator(".folds details").first().getByRole("button").all();
  expect(cards.length).toBeGreaterThan(10);
  for (const world of cards) {
    await world.press("Enter");
    await expect(world).toHaveAttribute("aria-pressed", "true");
    expect(await app.playing()).toBe(true);
    await app.element.evaluate((life) => life.step(60));
    expect(await app.read("population"), await world.textContent()).toBeGreaterThan(10);
  }
  await unfold(app, "Surface");
  await expectAccessible(page);
});

test("states are drawn by pointer and keyboard, undone, and kept", async ({ app, page }) => {
  await app.paste(WIRE);
  const ink = (name) => app.element.getByRole("radio", { name });
  await expect(ink("Wire")).toBeChecked();
  await app.drag([1, 1], [4, 1]);
  await ink("Head").check();
  await app.click(1, 1);
  expect([await stateAt(app, 1, 1), await stateAt(app, 2, 1)]).toEqual([1, 3]);
  await expectAccessible(page);

  await app.canvas.focus();
  await app.keys("2", "ArrowDown", "x");
  await expect(ink("Tail")).toBeChecked();
  await expect(app.element.getByRole("status")).toContainText(/Column \d+, row \d+: Tail/);
  await app.keys("ControlOrMeta+z");
  const drawn = await app.text();
  await app.keys(" ", " ");
  expect(await stateAt(app, 3, 1)).toBe(1);
  await app.keys("b", "b");
  expect(await app.text()).toBe(drawn);
  expect(await (await reload(app)).text()).toBe(drawn);

  await card(app, /^Gun/).click();
  await expect(app.element.getByRole("radiogroup")).toBeHidden();
});

test("a selection keeps its states through a turn, a copy and a paste", async ({ app }) => {
  await app.paste(WIRE);
  await app.press("Select", "All", "Rotate right", "Copy");
  expect(await app.clipboard()).toContain("B$A$C$C$C!");
  await app.keys("Escape");
  await app.press("Clear");
  await app.canvas.focus();
  await app.keys("ControlOrMeta+v");
  await app.press("Place");
  expect(await app.text()).toContain("B$A$C$C$C!");
});

for (const [pattern, [x, y], sentence] of [
  ["rule = WireWorld\nBAC", [2, 0], "Wire, beside 1 head: it becomes a head."],
  ["rule = 345/2/4\nAB", [0, 0], "Alive, with 0 neighbours: it starts to die."],
  ["rule = 345/2/4\nAB", [1, 0], "Dying 1/2: it fades further, whatever its neighbours."],
  ["rule = B2/S34H\n3o$o", [1, 1], "Dead, with 3 neighbours out of 6: it stays dead."],
  ["rule = Bosco\n5o", [0, 0], "Alive, with 4 neighbours out of 120: it dies of loneliness."],
  ["rule = Langtons-Ant\nC", [0, 0], "Ant facing east on colour 0: it turns"],
]) {
  test(`Why? says “${sentence}”`, async ({ app }) => {
    await app.paste(`x = 0, y = 0, ${pattern}!`);
    await app.press("Why?");
    await app.click(x, y);
    await expect(app.element.locator(".fate")).toContainText(sentence);
  });
}

test("a pattern asks for its rule file, which is then remembered", async ({ app, context }) => {
  await app.paste(DRIFT);
  await expect(app.element.locator("[part=note]")).toContainText("Drift.rule");
  await app.drop(Buffer.from(STORED.text));
  await expect.poll(() => app.read("rule")).toBe("Drift");
  expect(await app.hasColour([250, 10, 200])).toBe(true);

  const other = await visit(context, app.page.url());
  await other.paste(DRIFT);
  await expect.poll(() => other.read("states")).toBe(3);
  await other.tab("Rule");
  await unfold(other, "Your rule files");
  await other.press("Forget Drift");
  await other.paste(DRIFT);
  await expect(other.element.locator("[part=note]")).toContainText("Drift.rule");
});

test("a rule file alone leaves the board, until it is asked for", async ({ app }) => {
  await app.paste("3o!");
  await app.drop(Buffer.from(`\ufeff${STORED.text}`, "utf16le"));
  expect(await app.read("rule")).toBe("B3/S23");
  await app.press("Use it on this board");
  expect([await app.read("rule"), await app.read("population")]).toEqual(["Drift", 3]);
});

test("a stored rule file opens whole", async ({ app, page }) => {
  await page.evaluate(async (record) => {
    const opening = indexedDB.open("vida-rules", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files").put(record, "drift");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, STORED);
  await app.paste(DRIFT);
  await expect.poll(() => app.text()).toContain(STORED.text);
});

test("a table travels in a link, a tag and a picture", async ({ app, post, browser }) => {
  await app.paste(`${DRIFT}\n${STORED.text}`);
  await app.press("Step");
  const board = await app.text();
  const { bytes } = await app.download(() => app.press("Export PNG"));
  await app.tab("Publish");
  const copied = async (name) => {
    await app.element.getByRole("radio", { name, exact: true }).check();
    await app.press("Copy");
    await expect(app.button("Copied")).toBeVisible();
    return app.clipboard();
  };
  const link = await copied("Link");
  const tag = (await copied("Tag")).replace(/<script.*\n/, "");

  const stranger = await browser.newContext();
  const linked = await visit(stranger, APP + link.slice(link.indexOf("#")));
  expect(await linked.text()).toBe(board);
  await stranger.close();
  const embedded = await post(tag);
  expect(await embedded.text()).toBe(board);
  await embedded.element.evaluate((life, bytes) => life.load(Uint8Array.from(bytes)), [...bytes]);
  expect(await embedded.text()).toBe(board);
});

test("a surface is chosen, shows its arrows, and gives way to a plain edge", async ({ app }) => {
  await app.paste("x = 3, y = 3, rule = B3/S23:T20,12\nbo$2bo$3o!");
  await app.tab("Rule");
  await unfold(app, "Surface");
  await card(app, /^Klein bottle/).click();
  expect(await app.read("topology")).toBe("K20*,12");
  await expect(app.element.locator(".arrows")).toBeVisible();
  const suffix = app.element.getByRole("textbox", { name: /As Golly writes it/ });
  await suffix.fill("Q9");
  await suffix.press("Enter");
  await expect(suffix).toHaveAccessibleDescription(/not a board/);
  await suffix.fill("S5");
  await suffix.press("Enter");
  await expect(app.element.getByRole("alertdialog")).toContainText("5 cells fall outside");
  await app.press("Cancel");
  await card(app, /^Sphere/).click();
  await app.tab("Board");
  await app.enter("Columns", "30");
  expect(await (await reload(app)).read("topology")).toBe("S30");
  await app.element.getByRole("radio", { name: "toroidal" }).check();
  expect([await app.read("topology"), await app.read("population")]).toEqual(["T30,30", 5]);
  await expect(app.element.locator(".arrows")).toBeHidden();
});

test("what does not apply says so, and Identify still answers", async ({ app }) => {
  await app.paste("x = 0, y = 0, rule = /2/3\nA$2B$A.A$2.B!");
  await app.tab("Explore");
  await app.press("Identify");
  const panel = app.element.getByRole("tabpanel");
  for (const words of [
    "Spaceship, c/4 diagonal",
    "Butterfly",
    "no trails under this rule",
    "Objects are not counted",
  ])
    await expect(panel).toContainText(words);
  await app.tab("Publish");
  await app.element.getByRole("radio", { name: /^worksheet/i }).check();
  await expect(panel).toContainText("needs a rule of two states");
  await app.tab("Patterns");
  await app.press("Save…");
  await app.element.getByRole("radio", { name: "plaintext" }).check();
  await expect(app.element.getByRole("dialog")).toContainText("only two states");
});

test("an author's rule gives way to the pattern's own table again", async ({ post }) => {
  const board = await post(
    `<game-of-life rule="/2/3" pattern="${DRIFT}\n${STORED.text}"></game-of-life>`,
  );
  expect(await board.read("rule")).toBe("/2/3");
  await board.element.evaluate((life) => life.removeAttribute("rule"));
  expect(await (await board.ready()).read("rule")).toBe("Drift");
});

test("cells that a rule has no state for are not lost in silence", async ({ app }) => {
  await app.paste(WIRE);
  const board = await app.text();
  await app.tab("Rule");
  await card(app, /^HighLife/).click();
  const note = app.element.locator("[part=note]");
  await expect(note).toContainText("4 cells were cleared");
  await note.getByRole("button", { name: "Undo" }).click();
  expect(await app.text()).toBe(board);
});

test("a refused rule can be entered again once the surface suits it", async ({ app }) => {
  await app.paste("x = 1, y = 1, rule = B3/S23:K40*,40\no!");
  await app.tab("Rule");
  const field = app.element.getByRole("textbox", { name: "Rule, or its name" });
  await field.fill("Bosco");
  await field.press("Enter");
  await expect(field).toHaveAttribute("aria-invalid", "true");
  await unfold(app, "Surface");
  await card(app, /^Torus/).click();
  await field.press("Enter");
  expect(await app.read("rule")).toMatch(/^R5/);
});

test("a challenge under a table names its states", async ({ post }) => {
  const board = await post(`<game-of-life goal="predict" pattern="${WIRE}"></game-of-life>`);
  await expect(board.element.locator(".brief")).toContainText("will be “Head”");
  await board.element.evaluate((life) => life.setAttribute("goal", "still"));
  await board.press("Check");
  await expect(board.element.locator(".feedback")).toContainText("always becomes wire");
});
