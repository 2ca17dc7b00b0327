// The attributes, members and events of <game-of-life>.
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { expect, GLIDER, test } from "./support.js";

test("src loads a file, pattern wins over it, and the latest load wins", async ({
  post,
  site,
  page,
}) => {
  site.add("/a.gz", gzipSync("3o!"));
  site.add("/slow.rle", "7o!");
  await page.route("**/slow.rle", (route) =>
    setTimeout(() => route.continue().catch(() => {}), 300),
  );
  const board = await post('<game-of-life src="a.gz"></game-of-life>');
  const populations = await board.element.evaluate(async (life) => {
    const seen = [];
    const note = async () => seen.push((await life.ready) ?? life.universe.population);
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    await note();
    life.src = "slow.rle";
    await pause(50);
    await life.load("2o$2o!");
    await pause(500);
    await note();
    life.load("o!");
    life.pattern = "glider";
    await note();
    life.pattern = null;
    await note();
    return seen;
  });
  expect(populations).toEqual([3, 4, 5, 7]);
});

for (const [attribute, sentence, code] of [
  ['src="missing.rle"', /missing.rle.*404/, "load-failed"],
  ['pattern="unicorn"', /no pattern.*unicorn/, "unknown-pattern"],
  ['pattern="x = 1, y = 1&#10;o?!"', /^Line 2/, "bad-pattern"],
]) {
  test(`${attribute} is a sentence and an event`, async ({ post, page, complaints }) => {
    const listen =
      '<script>addEventListener("life-error", (event) => { code = event.error.code; })</script>';
    const board = await post(`${listen}<game-of-life ${attribute} autoplay></game-of-life>`);
    await expect(board.element.getByRole("alert")).toHaveText(sentence);
    expect([
      await page.evaluate("code"),
      await board.read("population"),
      await board.playing(),
    ]).toEqual([code, 0, false]);
    complaints.length = 0;
  });
}

test("a load that fails rejects, and the board and its universe stay", async ({ post }) => {
  const board = await post('<game-of-life pattern="glider"></game-of-life>');
  const outcome = await board.element.evaluate(async (life) => {
    const { universe } = life;
    const code = await life.load("not a pattern at all").catch((error) => error.code);
    const kept = universe.population;
    await life.load(new TextEncoder().encode("3o!"));
    return [code, kept, universe === life.universe, universe.population];
  });
  expect(outcome).toEqual(["bad-pattern", 5, true, 3]);
});

test("step waits for a load that is under way", async ({ post }) => {
  const board = await post("<game-of-life></game-of-life>");
  await board.element.evaluate((life) => Object.assign(life, { pattern: "diehard" }).step(130));
  expect([await board.read("generation"), await board.read("population")]).toEqual([130, 0]);
});

test("other attributes apply in place, and a reader's actions never write them", async ({
  post,
}) => {
  const board = await post(
    '<game-of-life pattern="glider" edges="fixed" columns="20" rows="20"></game-of-life>',
  );
  await board.press("Step");
  await board.enter("Columns", "30");
  await board.element.evaluate(
    (life) => Object.assign(life, { rule: "highlife", edges: "torus" }).ready,
  );
  expect(await board.text()).toMatch(/Gen=1\n.*rule = B36\/S23:T30,20/s);
  await expect(board.element).toHaveAttribute("columns", "20");
});

test("loop starts again, and Reset returns to the start", async ({ post }) => {
  const board = await post(
    '<game-of-life pattern="glider" loop="6" interval="20" controls="minimal"></game-of-life>',
  );
  const seen = await board.element.evaluate(async (life) => {
    const seen = [];
    life.addEventListener("life-change", () => seen.push(life.universe.generation));
    life.play();
    while (seen.length < 30) await new Promise(requestAnimationFrame);
    life.reset();
    return seen;
  });
  expect(Math.max(...seen)).toBeLessThan(6);
  expect(seen.some((generation, at) => generation < seen[at - 1])).toBe(true);
  expect([await board.cells(), await board.playing()]).toEqual([GLIDER, false]);
});

test("a readonly board plays, and cannot be changed", async ({ post }) => {
  const board = await post('<game-of-life pattern="glider" readonly></game-of-life>');
  await board.click(0, 0);
  await board.keys("x");
  expect(await board.cells()).toEqual(GLIDER);
  for (const name of ["Draw", "Clear", "Random", "Undo"])
    await expect(board.button(name)).toBeHidden();
  await board.press("Step");
  expect(await board.read("generation")).toBe(1);
});

test("refresh makes a script's changes one undo step and one event", async ({ post }) => {
  const board = await post('<game-of-life pattern="glider"></game-of-life>');
  const events = await board.element.evaluate(async (life) => {
    const frames = async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    };
    await frames();
    let events = 0;
    document.addEventListener("life-change", () => events++);
    life.universe.step(3);
    life.universe.set(9, 9, true);
    life.universe.step();
    life.refresh();
    await frames();
    return events;
  });
  await board.press("Undo");
  expect([events, await board.cells()]).toEqual([1, GLIDER]);
  await board.press("Step", "Reset");
  expect(await board.cells()).toEqual(GLIDER);
});

test("a hidden board exports a PNG that load() opens", async ({ post }) => {
  const board = await post('<game-of-life hidden edges="fixed" rule="B36/S23"></game-of-life>');
  const [before, after] = await board.element.evaluate(async (life) => {
    await life.step(3);
    const before = life.universe.format("rle");
    const png = await (await fetch(life.toDataURL({ cellSize: 3, grid: false }))).arrayBuffer();
    life.universe.clear();
    await life.load(png);
    return [before, life.universe.format("rle")];
  });
  expect(after).toBe(before);
});

test("the grid follows each change of size, scale and colour", async ({ post }) => {
  const board = await post('<game-of-life hidden density="0"></game-of-life>');
  const looks = [
    [10, 10, 8, 255],
    [12, 10, 8, 255],
    [12, 14, 8, 255],
    [12, 14, 9, 255],
    [12, 14, 9, 128],
  ];
  // In one task, so that no frame is drawn between two pictures.
  const urls = await board.element.evaluate(
    (life, looks) =>
      looks.map(([columns, rows, cellSize, blue]) => {
        life.style.setProperty("--life-grid", `rgb(0 0 ${blue})`);
        life.universe.resize(columns, rows);
        return life.toDataURL({ cellSize });
      }),
    looks,
  );
  for (const [turn, [columns, rows, cellSize, blue]] of looks.entries()) {
    const { data, width, height } = PNG.sync.read(Buffer.from(urls[turn].split(",")[1], "base64"));
    expect([width, height]).toEqual([columns * cellSize, rows * cellSize]);
    const pixels = [...Array(width * height).keys()];
    expect(pixels.filter((at) => data.readUIntBE(4 * at, 3) === blue)).toEqual(
      pixels.filter((at) => at % cellSize === 0 || Math.floor(at / width) % cellSize === 0),
    );
  }
});

test("a large soup fills whatever is asked of the board meanwhile", async ({ post }) => {
  const board = await post("<game-of-life></game-of-life>");
  const populations = await board.element.evaluate(async (life) => {
    const meddling = [
      () => life.pause(),
      () => life.reset(),
      () => life.setAttribute("rule", "B36/S23"),
    ];
    const populations = [];
    for (const [seed, meddle] of meddling.entries()) {
      Object.assign(life, { columns: 4000, rows: 4000, seed });
      await new Promise((resolve) => setTimeout(resolve));
      meddle();
      await life.ready;
      populations.push(life.universe.population);
    }
    return populations;
  });
  expect(populations).toEqual([4_800_000, 4_800_000, 4_800_000]);
});

test("edges and rule go back to the pattern's own, and a mistyped one changes nothing", async ({
  post,
}) => {
  const board = await post(
    '<game-of-life pattern="bomber" edges="fixed" rule="B3/S23"></game-of-life>',
  );
  const change = async (attributes) => {
    await board.element.evaluate((life, changes) => Object.assign(life, changes).ready, attributes);
    return [await board.read("edges"), await board.read("rule")];
  };
  expect(await change({ edges: "donut", rule: "B9" })).toEqual(["fixed", "B3/S23"]);
  await change({ pattern: "unicorn" });
  expect(await change({ edges: null, rule: null })).toEqual(["infinite", "B36/S23"]);
  await expect(board.element.getByRole("alert")).toHaveText(/unicorn/);
});

test("an error is told once, and stays until its own attribute changes", async ({ post }) => {
  const board = await post("<game-of-life></game-of-life>");
  const shown = await board.element.evaluate(async (life) => {
    let events = 0;
    life.addEventListener("life-error", () => events++);
    const shown = [];
    for (const changes of [
      { pattern: "unicorn" },
      { theme: "dark" },
      { loop: "x" },
      { label: "a" },
      { loop: 5 },
    ]) {
      await Object.assign(life, changes).ready;
      shown.push([events, life.shadowRoot.querySelector("[role=alert]").textContent !== ""]);
    }
    return shown;
  });
  expect(shown).toEqual([
    [1, true],
    [1, true],
    [2, true],
    [2, true],
    [2, false],
  ]);
});

test("moving the view is no life-change", async ({ post, page }) => {
  const board = await post('<game-of-life pattern="glider"></game-of-life>');
  const frames = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  await frames();
  await page.evaluate('changes = 0; addEventListener("life-change", () => changes++)');
  await board.press("Zoom in");
  await frames();
  expect(await page.evaluate("changes")).toBe(0);
});

test("what was asked of a soup that is still filling does not reach the next board", async ({
  post,
}) => {
  const board = await post("<game-of-life></game-of-life>");
  const outcome = await board.element.evaluate(async (life) => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    Object.assign(life, { columns: 6000, rows: 6000, seed: 1 });
    await pause(0);
    [...life.shadowRoot.querySelectorAll("button")]
      .find((it) => it.textContent === "Random")
      .click();
    Object.assign(life, { columns: null, rows: 12 });
    await pause(0);
    await life.load("x = 2, y = 2, rule = B3/S23:T100,100\n2o$2o!");
    await life.step();
    return [life.universe.rows, life.universe.population];
  });
  expect(outcome).toEqual([100, 4]);
});

test("a change of speed during a run does not cancel a new soup", async ({ post, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const board = await post(
    '<game-of-life columns="4000" rows="4000" interval="1" autoplay></game-of-life>',
  );
  await expect.poll(() => board.read("generation")).toBeGreaterThan(20);
  const population = await board.element.evaluate(async (life) => {
    await Object.assign(life, { interval: 60_000, seed: 2 }).ready;
    return life.universe.population;
  });
  expect(population).toBe(4_800_000);
});
