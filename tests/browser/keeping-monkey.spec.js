// Two tabs at random, with reloads, crashes, runs and cancelled gestures. Each edit is a block in a
// place of its own, which no run disturbs, so that it can be looked for afterwards.
import { seeded } from "../support/naive.js";
import { A_SECOND, draw, keptBoards, kill, reload, visit } from "./boards.js";
import { expect, test } from "./support.js";

const SEEDS = process.env.MONKEY_SEED ? [Number(process.env.MONKEY_SEED)] : [1970, 2011];
const ACTIONS = 45;
const BLANK = "x = 0, y = 0, rule = B3/S23:T60,40\n!";

test.use({ hasTouch: true });

for (const seed of SEEDS) {
  test(`every edit older than a second can be reached, with seed ${seed}`, async ({
    context,
    site,
  }) => {
    test.setTimeout(180_000);
    const random = seeded(seed);
    const [drawnCells, states, tabs] = [new Set(), [], []];
    const openBlank = (app) => app.element.evaluate((life, text) => life.load(text), BLANK);
    const enter = async () => {
      const app = await visit(context, site.origin);
      // With nothing kept yet, a visit opens on a soup.
      if ((await app.read("population")) > 4 * ACTIONS) await openBlank(app);
      return app;
    };
    const pause = (app) => app.element.evaluate((life) => life.pause());

    const edit = async (app) => {
      const place = drawnCells.size / 4;
      const [x, y] = [2 + 4 * (place % 14), 2 + 4 * Math.floor(place / 14)];
      const block = [`${x},${y}`, `${x + 1},${y}`, `${x},${y + 1}`, `${x + 1},${y + 1}`];
      for (const cell of block) drawnCells.add(cell);
      await pause(app);
      await app.press("Fit");
      await draw(app, ...block);
      states.push({ app, time: Date.now(), cells: await app.cells() });
    };
    const cancelStroke = async (app) => {
      await pause(app);
      await app.press("Fit");
      const [from, to] = [await app.at(10, 22), await app.at(20, 22)];
      await app.touch([from], [to], [to, from]);
    };
    const crash = async (app) => {
      if (random(3)) await app.page.waitForTimeout(A_SECOND);
      // Half a block may be stored, and would not last through a run.
      await app.page.waitForTimeout(A_SECOND / 4);
      const young = states.filter(
        (state) => state.app === app && state.time > Date.now() - A_SECOND,
      );
      for (const state of young) states.splice(states.indexOf(state), 1);
      await kill(app);
      return enter();
    };
    const actions = [
      edit,
      edit,
      edit,
      (app) => edit(app).then(() => app.press("Start")),
      (app) => pause(app).then(() => app.press("Step", "Zoom in")),
      cancelStroke,
      openBlank,
      reload,
      crash,
      (app) => app.page.close().then(enter),
    ];

    tabs.push(await enter(), await enter());
    for (let action = 0; action < ACTIONS; action++) {
      const which = random(2);
      await tabs[which].page.bringToFront();
      tabs[which] = (await actions[random(actions.length)](tabs[which])) ?? tabs[which];
    }
    await tabs[0].page.waitForTimeout(A_SECOND);
    for (const app of tabs) await kill(app);

    const boards = await keptBoards(context, site.origin);
    expect(states.length).toBeGreaterThan(8);
    const isReached = ({ cells }) =>
      boards.some((board) => cells.every((cell) => board.includes(cell)));
    expect(states.filter((state) => !isReached(state)).map(({ cells }) => cells)).toEqual([]);
    expect(boards.flat().filter((cell) => !drawnCells.has(cell))).toEqual([]);
  });
}
