// What the page says of how a run ends, against the published figures.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./support.js";

async function open(app, pattern, generation = 0) {
  await app.element.evaluate(
    async (life, [pattern, generation]) => {
      await life.load(pattern.includes("!") ? pattern : Vida.Universe.named(pattern).format("rle"));
      await life.step(generation);
    },
    [pattern, generation],
  );
}

test("Identify and the line under the board tell one ending, from the run's start", async ({
  app,
}) => {
  const [card, line] = [app.element.locator(".portrait"), app.element.locator(".notice")];
  await app.tab("Explore");
  await open(app, "acorn", 6000);
  await app.press("Identify");
  await expect(card).toContainText(/^SettledIt settles at generation 5,206, with 13 spaceships/);
  await expect(line).toContainText("Settled since generation 5,206, with 13 gliders");

  await open(app, "2o$2o8$9bo$10bo$8b3o!");
  await app.press("Identify");
  await expect(card).toContainText(/^SettledIt settles at generation 0, with 1 spaceship /);

  await open(app, "3o$bo!");
  await app.press("Identify");
  await expect(app.button("Run ahead to see its fate")).toBeVisible();
  await app.element.evaluate((life) => life.goTo(50));
  await app.press("Run ahead to see its fate");
  await expect(card).toContainText("From generation 9 it repeats, with period 2.");
  await expect(line).toContainText("every 2 generations since generation 9.");
});

test("Identify gives heat and volatility, and explains its words", async ({ app }) => {
  const card = app.element.locator(".portrait");
  await app.tab("Explore");
  await open(app, "pulsar");
  await app.press("Identify");
  await expect(card).toContainText(/Heat42\.7.*Volatility0\.73.*short name that catalogues use/);
  await open(app, "lwss");
  await app.press("Identify");
  await expect(card).toContainText("c/2It advances 2 cells in 4 generations.");
});

test("a selection and a challenge count in the board's generations", async ({ app, post }) => {
  const late = "#CXRLE Gen=150\nx = 8, y = 3\n6bo$2o$bo3b3o!";
  await open(app, late);
  await app.press("Select");
  await app.canvas.focus();
  await app.keys("ControlOrMeta+a");
  await app.press("Identify", "Run ahead to see its fate");
  const dialog = app.element.getByRole("dialog");
  await expect(dialog).toContainText("It dies out at generation 280.");
  await expect(dialog).toContainText("run by itself on an endless plane, from generation 150");

  const board = await post(`<game-of-life goal="extinct 129" pattern="${late}"></game-of-life>`);
  await board.press("Check");
  await expect(board.element.locator(".feedback")).toContainText(
    "Not yet. It dies out at generation 280. That is 130 generations after this run began, at 150.",
  );
});

test("after a jump the chart's top is the true peak", async ({ app }) => {
  await open(app, "acorn", 6000);
  await app.tab("Explore");
  await expect(app.element.locator(".axes .up > :first-child")).toHaveText("1,057");
});

test("a goal that cannot be judged is refused", async ({ post }) => {
  const board = await post('<game-of-life goal="oscillator 3312" density="0"></game-of-life>');
  await expect(board.element.locator("[part=error]")).toContainText("a period from 2 to 1,024");
});

test("an experiment's results keep the size and rule that made them", async ({ app }) => {
  await app.tab("Explore");
  await app.element.getByText("Experiment", { exact: true }).click();
  await app.element.getByLabel("Densities (%)").fill("30");
  await app.enter("Repeats", "1");
  await app.enter("Generations", "9000");
  await app.element.getByLabel("Find when each run settles").check();
  await app.press("Run the experiment");
  const results = app.element.locator(".experiment");
  await expect(results).toContainText("1 run of 60 × 40 under B3/S23, to generation 9,000");
  const first = await app.page.evaluate(() => {
    const [soup, seen] = [new Vida.Universe(60, 40), new Map()];
    for (soup.randomize(30, 1); !seen.has(soup.cells().join("")); soup.step())
      seen.set(soup.cells().join(""), soup.generation);
    return seen.get(soup.cells().join(""));
  });
  await open(app, "x = 1, y = 1, rule = B36/S23:T20,20\no!");
  await expect(results).toContainText("of 60 × 40 under B3/S23");
  await expect(results).toContainText(`It settles at generation ${first.toLocaleString("en")}.`);
});

test("removing edges gives back the pattern's surface", async ({ post }) => {
  const pattern = "x = 3, y = 1, rule = B3/S23:K20*,10&#10;3o!";
  for (const first of ["", 'edges="fixed"']) {
    const board = await post(`<game-of-life pattern="${pattern}" ${first}></game-of-life>`);
    const surfaces = await board.element.evaluate(async (life) => {
      const surfaces = [];
      for (const edges of ["torus", null]) {
        life.edges = edges;
        await life.ready;
        surfaces.push(life.universe.topology);
      }
      life.restore();
      return [...surfaces, life.universe.topology];
    });
    expect(surfaces).toEqual(["T20,10", "K20*,10", "K20*,10"]);
  }
});

test("on the default board, the seam is as in bgolly; and Save… knows what that opens", async ({
  app,
}, info) => {
  test.skip(Boolean(process.env.WITHOUT_GOLLY));
  const [start, end] = [info.outputPath("start"), info.outputPath("end.rle")];
  const bgolly = (text, ...options) => {
    writeFileSync(start, text);
    return execFileSync("bgolly", [...options, start], { encoding: "utf8", stdio: "pipe" });
  };
  const setRule = (rule) =>
    app.element.evaluate((life, rule) => {
      life.universe.rule = rule;
      life.universe.randomize(5, 7);
      life.refresh();
    }, rule);
  for (const rule of ["W30", "B2/S34H"]) {
    await setRule(rule);
    bgolly(await app.text(), "-m", "3", "-o", end);
    await app.press("Step", "Step", "Step");
    const body = (text) => text.replace(/^[#x].*\n/gm, "").replace(/\s/g, "");
    expect(body(await app.text())).toBe(body(readFileSync(end, "utf8")));
  }
  await app.tab("Patterns");
  for (const [rule, algorithm] of [
    ["B36/S23", "HashLife"],
    ["B03/S23", "HashLife"],
    ["R2,C0,M1,S5..9,B6..8,NM", "Larger than Life"],
  ]) {
    await setRule(rule);
    const text = await app.element.evaluate((life) => life.universe.format("macrocell"));
    const opens = await (async () => bgolly(text, "-a", algorithm, "-m", "1"))().catch(() => "");
    await app.press("Save…");
    await app.element.getByRole("radio", { name: "Macrocell" }).check();
    await expect(app.element.getByText("Golly cannot open it"), rule).toHaveCount(opens ? 0 : 1);
    await app.keys("Escape");
  }
});
