// Boards in step, and the values and charts that follow them.
import { naiveStep, seeded } from "../support/naive.js";
import { Board, expect, expectAccessible, test } from "./support.js";

const [COLUMNS, ROWS] = [20, 14];
const soup = (seed) => `density="35" seed="${seed}" columns="${COLUMNS}" rows="${ROWS}"`;
const CONTROLS = 'controls="play step back reset clear random tools" interval="20"';
const GROUP = `<style>body { display: grid; grid-template-columns: repeat(3, 400px) }</style>
<game-of-life id="twin" sync="lead" toggle="9 7" compare ${CONTROLS}></game-of-life>
<game-of-life id="lead" ${soup(7)} ${CONTROLS}></game-of-life>
<game-of-life id="wall" sync="lead" edges="fixed" rule="B36/S23" ${CONTROLS}></game-of-life>
<game-of-life id="near" sync="twin" view="4 3 9 6" ${CONTROLS}></game-of-life>
<game-of-life id="own" sync="lead" ${soup(8)} controls="play step back reset"></game-of-life>
<p><life-cue for="near" generation="12">cue</life-cue>`;

const boardsOf = async (page, ids) =>
  Object.fromEntries(
    await Promise.all(
      ids.map(async (id) => [id, await new Board(page, page.locator(`#${id}`)).ready()]),
    ),
  );
const stateOf = (page) =>
  page.$$eval("game-of-life", (all) =>
    Object.fromEntries(
      all.map(({ id, universe }) => [
        id,
        { generation: universe.generation, cells: [...universe.cells()] },
      ]),
    ),
  );
const flipped = (cells, x, y) =>
  cells.map((alive, at) => (at === y * COLUMNS + x ? 1 - alive : alive));
function after(cells, generations, edges = "torus", birth = [3]) {
  return generations
    ? after(naiveStep(cells, COLUMNS, ROWS, edges, birth), generations - 1, edges, birth)
    : cells;
}

for (const seed of [1, 2, 3]) {
  test(`after any actions on any board, each follower has a naive stepper's cells: seed ${seed}`, async ({
    post,
    page,
  }) => {
    await page.setViewportSize({ width: 1280, height: 900 });
    await post(GROUP);
    const boards = await boardsOf(page, ["lead", "twin", "wall", "near", "own"]);
    const [random, first] = [seeded(seed), await stateOf(page)];
    const ACTIONS = {
      step: (board) => board.press("Step"),
      back: (board) => board.button("Step back").dispatchEvent("click"),
      reset: (board) => board.press("Reset"),
      jump: (board) => board.element.evaluate((life, count) => life.step(count), 1 + random(40)),
      cue: () => page.locator("life-cue").click(),
      async play(board) {
        await board.press("Start");
        await board.frames(4);
        await Object.values(boards)[random(5)].press("Pause");
      },
      click: (board) => board.click(5 + random(7), 4 + random(4)),
      drag: (board) => board.drag([5 + random(3), 4], [9 + random(3), 7]),
      undo: (board) => board.button("Undo").dispatchEvent("click"),
      random: (board) => board.press("Random"),
    };
    const done = [];
    for (let turn = 0; turn < 30; turn++) {
      const id = Object.keys(boards)[random(5)];
      const name = Object.keys(ACTIONS)[random(id === "own" ? 6 : 10)];
      done.push(`${name} on ${id}`);
      await ACTIONS[name](boards[id]);
      await boards.lead.frames(2);
      const now = await stateOf(page);
      // Where the leader's run began: the test asks it, and it must come back.
      const start = await page.$eval("#lead", async (life) => {
        const { generation } = life.universe;
        const start = await life.goTo(0).then(
          () => 0,
          ({ details }) => details.start,
        );
        await life.goTo(start);
        const cells = [...life.universe.cells()];
        await life.goTo(generation);
        return { generation: start, cells };
      });
      const { generation } = now.lead;
      const age = generation - start.generation;
      const twin = { generation, cells: after(flipped(start.cells, 9, 7), age) };
      expect(now, done.join(", ")).toEqual({
        lead: { generation, cells: after(start.cells, age) },
        twin,
        near: twin,
        wall: { generation, cells: after(start.cells, age, "fixed", [3, 6]) },
        own: { generation, cells: after(first.own.cells, generation) },
      });
    }
  });
}

test("drawing on a close-up draws on the leader, by pointer and by key, and Undo takes it back", async ({
  post,
  page,
}) => {
  await post(GROUP);
  const { lead, near } = await boardsOf(page, ["lead", "near"]);
  const before = (await stateOf(page)).lead.cells;
  await near.canvas.scrollIntoViewIfNeeded();
  await near.click(6, 4);
  expect((await stateOf(page)).lead.cells).toEqual(flipped(before, 6, 4));
  await near.press("Undo");
  expect((await stateOf(page)).lead.cells).toEqual(before);
  await near.canvas.press("x");
  expect((await stateOf(page)).lead.cells).toEqual(flipped(before, 8, 6));
  await lead.element.evaluate((life) => life.toggleAttribute("readonly"));
  await near.click(6, 4);
  expect((await stateOf(page)).lead.cells).toEqual(flipped(before, 8, 6));
});

test("they are drawn at one generation in every frame, with the leader off screen", async ({
  post,
  page,
}) => {
  await post(`<game-of-life id="b" sync="a" trail="9" controls="minimal"></game-of-life>
<p><life-value for="a" of="generation">-</life-value><div style="height: 3000px"></div>
<game-of-life id="a" pattern="glider" columns="20" rows="14" edges="torus" interval="7"></game-of-life>`);
  await new Board(page).press("Start");
  const frames = await page.evaluate(async () => {
    const seen = [];
    while (seen.length < 90) {
      await new Promise(requestAnimationFrame);
      seen.push([
        a.universe.generation,
        b.universe.generation,
        Number(document.querySelector("life-value").textContent),
      ]);
    }
    return seen;
  });
  expect(frames.filter((seen) => new Set(seen).size > 1)).toEqual([]);
  expect(frames.at(-1)[0]).toBeGreaterThan(20);
  const pictures = await page.evaluate(() => [b.toDataURL(), b.toDataURL({ trail: true })]);
  expect(pictures[0]).not.toBe(pictures[1]);
});

test("a leader may come late, be replaced, or go; and a circle is told", async ({ post, page }) => {
  const follower = await post(`<game-of-life sync="a"></game-of-life>
<game-of-life id="c" sync="d"></game-of-life><game-of-life id="d" sync="c"></game-of-life>`);
  const alert = follower.element.getByRole("alert");
  await expect(alert).toHaveText("The attribute sync=“a” names no <game-of-life>.");
  await expect(page.locator("#c").getByRole("alert")).toContainText("leads back to this board");
  for (const [pattern, population] of [
    ["glider", 5],
    ["pulsar", 48],
  ]) {
    await page.evaluate((pattern) => {
      window.a?.remove();
      document.body.append(
        Object.assign(document.createElement("game-of-life"), { id: "a", pattern, startAt: 3 }),
      );
    }, pattern);
    await expect
      .poll(async () => [await follower.read("population"), await follower.read("generation")])
      .toEqual([population, 3]);
    await expect(alert).toHaveText("");
  }
  await page.evaluate(() => a.remove());
  await expect(alert).toContainText("names no");
});

test("a reader's work on a follower with its own cells is kept by Reset, and is one Undo from a cue", async ({
  post,
  page,
}) => {
  await post(`<game-of-life id="b" sync="a" ${soup(8)} controls="minimal tools"></game-of-life>
<game-of-life id="a" ${soup(7)} controls="minimal"></game-of-life><life-cue for="a" generation="2">cue</life-cue>`);
  const { a, b } = await boardsOf(page, ["a", "b"]);
  const first = (await stateOf(page)).b.cells;
  await a.element.evaluate((life) => life.step(5));
  await b.canvas.scrollIntoViewIfNeeded();
  await b.click(3, 3);
  await a.press("Step", "Reset");
  const edited = { generation: 5, cells: flipped(after(first, 5), 3, 3) };
  expect((await stateOf(page)).b).toEqual(edited);
  await page.locator("life-cue").click();
  await expect
    .poll(async () => (await stateOf(page)).b)
    .toEqual({ generation: 2, cells: after(first, 2) });
  await b.press("Undo");
  await expect.poll(async () => (await stateOf(page)).b).toEqual(edited);
  await expect.poll(() => a.read("generation")).toBe(5);
});

test("a value, a chart and a cue's rule tell what a naive stepper does", async ({ post, page }) => {
  await post(`<main><h1>Twins</h1><life-chart for="a b" to="100"></life-chart>
<p><life-value for="b" of="difference">?</life-value> <life-cue for="b" rule="HighLife" generation="9">cue</life-cue>
<game-of-life id="a" ${soup(7)} label="One" controls="none"></game-of-life>
<game-of-life id="b" sync="a" toggle="9 7" compare label="Other" controls="none"></game-of-life></main>`);
  const { b } = await boardsOf(page, ["a", "b"]);
  const first = await stateOf(page);
  const at = (generation, birth) =>
    [first.a, first.b].map(({ cells }) => after(cells, generation, "torus", birth));
  const legendAt = (generation, birth) => {
    const [one, other] = at(generation, birth).map((cells) => cells.filter(Boolean).length);
    return `Generation${generation}One${one}Other${other}`;
  };
  const [chart, value] = [page.locator("life-chart"), page.locator("life-value")];
  const [slider, legend] = [chart.getByRole("slider"), chart.locator("[part=legend]")];
  await expect(value).toHaveText("1");
  await expect(b.canvas).toHaveAccessibleDescription(/keeps step with “One”. 1 cell differs/);
  await slider.hover();
  await expect(legend).toHaveText(legendAt(50));
  expect(await b.read("generation")).toBe(0);
  await slider.click();
  await slider.press("ArrowRight");
  await page.mouse.move(0, 0);
  await expect(legend).toHaveText(legendAt(51));
  await expect(slider).toHaveAttribute("aria-valuetext", /^Generation 51. One: \d+. Other: \d+$/);
  const [one, other] = at(51);
  await expect(value).toHaveText(String(one.filter((alive, cell) => alive !== other[cell]).length));
  await expectAccessible(page);

  await page.locator("life-cue").click();
  await slider.hover();
  await expect(legend).toHaveText(legendAt(50, [3, 6]));
  expect([await b.read("rule"), await b.read("generation")]).toEqual(["B36/S23", 9]);
  await chart.evaluate((chart) => chart.setAttribute("for", "a nobody"));
  await expect(chart.getByRole("alert")).toContainText("for=“nobody” names no");
});
