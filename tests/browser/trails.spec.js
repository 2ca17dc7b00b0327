// Trails, in pixels, against a history that the naive stepper gives.
import { PNG } from "pngjs";
import { expect, test } from "./support.js";

const [COLUMNS, ROWS, LENGTH] = [30, 20, 6];
/** Plain channels, so that a pixel says what it is made of. */
const STYLE =
  "--life-dead: #000; --life-alive: #0f0; --life-trail: #00f; --life-young: #ff0; --life-mark: #f00; width: 600px";
const soup = (more = `trail="${LENGTH}"`) =>
  `<game-of-life columns="${COLUMNS}" rows="${ROWS}" seed="3" style="${STYLE}" ${more}></game-of-life>`;
const PLACES = Array.from({ length: COLUMNS * ROWS }, (_, at) => [
  at % COLUMNS,
  Math.floor(at / COLUMNS),
]);

function naiveHistory(first, generations) {
  const history = [new Set(first)];
  while (history.length <= generations) {
    const now = history.at(-1);
    const lives = ([x, y]) => {
      const around = [-1, 0, 1].flatMap((dx) =>
        [-1, 0, 1].map((dy) => `${(x + dx + COLUMNS) % COLUMNS},${(y + dy + ROWS) % ROWS}`),
      );
      const count = around.filter((cell) => now.has(cell)).length;
      return count === 3 || (count === 4 && now.has(`${x},${y}`));
    };
    history.push(new Set(PLACES.filter(lives).map(String)));
  }
  return history;
}

/** The middle pixel of each cell that is on the canvas, by "x,y". */
async function pixels(board, places = PLACES) {
  const entries = await board.element.evaluate(async (life, places) => {
    await new Promise(requestAnimationFrame);
    const canvas = life.shadowRoot.querySelector("[part=board]");
    const box = canvas.getBoundingClientRect();
    const { data, width, height } = canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width, canvas.height);
    return places.flatMap((place) => {
      const cell = life.cellRect(...place);
      const [x, y] = [cell.x + cell.width / 2 - box.x, cell.y + cell.height / 2 - box.y].map(
        Math.floor,
      );
      const at = 4 * (y * width + x);
      return x < 0 || y < 0 || x >= width || y >= height
        ? []
        : [[String(place), [...data.slice(at, at + 3)]]];
    });
  }, places);
  expect(entries.length).toBeGreaterThan(0);
  return new Map(entries);
}

/** A trail is blue, and fades evenly. A young cell has red in it, for four generations. */
function expectTrails(shown, history, length = LENGTH) {
  const faults = [...shown].filter(([cell, pixel]) => {
    const isAlive = history.at(-1).has(cell);
    const changed = history.findLastIndex((cells) => cells.has(cell) !== isAlive);
    const age = changed < 0 ? Infinity : history.length - 2 - changed;
    const fade = (span) => Math.max(0, 1 - age / span);
    const expected = isAlive ? [255 * fade(4), 255, 0] : [0, 0, 77 * fade(length)];
    return pixel.some((channel, at) => Math.abs(channel - expected[at]) > (expected[at] ? 3 : 0));
  });
  expect(faults).toEqual([]);
}

const stepOneByOne = (board, count) =>
  board.element.evaluate(async (life, count) => {
    for (let step = 0; step < count; step++) await life.step();
  }, count);

test("single steps leave exact trails, which stay put under zoom and pan", async ({ post }) => {
  const board = await post(soup());
  const history = naiveHistory(await board.cells(), 12);
  await stepOneByOne(board, 9);
  expectTrails(await pixels(board), history.slice(0, 10));
  await board.press("Zoom in");
  await board.canvas.press("Shift+ArrowRight");
  expectTrails(await pixels(board), history.slice(0, 10));
  await board.element.evaluate(({ universe }) => [1, 1, 1].map((count) => universe.step(count)));
  await board.press("Fit");
  expectTrails(await pixels(board), history);
});

test("a run with several steps to a frame leaves exact trails too", async ({ post }) => {
  const board = await post(soup(`trail="${LENGTH}" interval="1"`));
  const first = await board.cells();
  await board.press("Start");
  await expect.poll(() => board.read("generation"), { intervals: [10] }).toBeGreaterThan(20);
  await board.element.evaluate((life) => life.pause());
  expectTrails(await pixels(board), naiveHistory(first, await board.read("generation")));
});

test("a jump, a rewind, an undo and a load start afresh, and drawing does not", async ({
  post,
}) => {
  const board = await post(soup(`trail="${LENGTH}" controls="standard back"`));
  const text = await board.text();
  for (const change of [
    () => board.element.evaluate((life) => life.step(5)),
    () => board.press("Step back"),
    () => board.press("Undo"),
    () => board.element.evaluate((life, text) => life.load(text), text),
  ]) {
    await stepOneByOne(board, 3);
    await change();
    expectTrails(await pixels(board), [new Set(await board.cells())]);
  }
  const history = naiveHistory(await board.cells(), 3);
  await stepOneByOne(board, 3);
  await board.click(0, 0);
  expectTrails(await pixels(board, PLACES.slice(1)), history);
});

test("steps leave trails though no frame lies between, and Why? only hides them", async ({
  post,
}) => {
  const board = await post(soup(`trail="${LENGTH}" controls="minimal why"`));
  const history = naiveHistory(await board.cells(), 6);
  await stepOneByOne(board, 2);
  await board.element.evaluate(async (life) => {
    life.reset();
    for (let step = 0; step < 4; step++) await life.step();
  });
  await board.press("Why?", "Step", "Step", "Why?");
  expectTrails(await pixels(board), history);
});

test("trail=all keeps every cell that has lived", async ({ post }) => {
  const board = await post(soup('trail="all"'));
  const history = naiveHistory(await board.cells(), 60);
  await stepOneByOne(board, 60);
  const lit = [...(await pixels(board))]
    .filter(([, pixel]) => pixel.some(Boolean))
    .map(([cell]) => cell);
  expect(new Set(lit)).toEqual(new Set(history.flatMap((cells) => [...cells])));
});

test("there are none without the attribute, in the classic theme, under the preview or Why?, or in a PNG", async ({
  post,
}) => {
  for (const more of [
    "",
    'trail="6" theme="classic"',
    'trail="6" preview',
    'trail="6" controls="minimal why"',
  ]) {
    const board = await post(soup(more));
    await stepOneByOne(board, 4);
    if (more.includes("why")) await board.press("Why?");
    expectTrails(await pixels(board), [new Set(await board.cells())]);
  }
  const board = await post(soup());
  await stepOneByOne(board, 4);
  const { data } = PNG.sync.read((await board.download(() => board.press("Export PNG"))).bytes);
  const middles = PLACES.map(([x, y]) => 4 * ((10 * y + 5) * 10 * COLUMNS + 10 * x + 5));
  expect(middles.filter((at) => data[at] || data[at + 2])).toEqual([]);
});

for (const theme of ["light", "dark"]) {
  test(`in the ${theme} theme, every live cell stands out 3 to 1 from every dead one`, async ({
    post,
  }) => {
    const board = await post(soup(`trail="20" theme="${theme}"`).replace(STYLE, "width: 600px"));
    await stepOneByOne(board, 12);
    const [alive, shown] = [new Set(await board.cells()), await pixels(board)];
    const linear = (channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4;
    const light = (isAlive) =>
      [...shown]
        .filter(([cell]) => alive.has(cell) === isAlive)
        .map(
          ([, [r, g, b]]) => 0.05 + 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b),
        );
    expect(
      Math.min(...light(theme === "dark")) / Math.max(...light(theme === "light")),
    ).toBeGreaterThan(3);
  });
}

test("at a slow speed a birth eases in, unless motion is reduced", async ({ post, page }) => {
  const greens = {};
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await page.emulateMedia({ reducedMotion });
    const board = await post(
      `<game-of-life pattern="3o!" trail="4" interval="500" style="${STYLE}"></game-of-life>`,
    );
    await board.press("Start");
    greens[reducedMotion] = new Set();
    while ((await board.read("generation")) < 3)
      greens[reducedMotion].add((await pixels(board, [[1, 1]])).get("1,1")[1]);
  }
  expect(greens.reduce).toEqual(new Set([0, 255]));
  expect(greens["no-preference"].size).toBeGreaterThan(3);
});

const MARKED = "x = 7, y = 3, rule = LifeHistory\n2B2.D$3C.2B$4.F.E!";

test("a History file's envelope and marks are tints", async ({ post }) => {
  const board = await post(
    `<game-of-life pattern="${MARKED}" trail="4" style="${STYLE}"></game-of-life>`,
  );
  const shown = await pixels(board, [
    [0, 0],
    [2, 0],
    [4, 0],
    [1, 1],
  ]);
  expect([...shown.values()].map((pixel) => pixel.map(Math.sign))).toEqual([
    [0, 0, 1],
    [0, 0, 0],
    [1, 0, 0],
    [1, 0, 0],
  ]);
  expect([shown.get("4,0")[0] < 100, shown.get("1,1")[0]]).toEqual([true, 255]);
  expect(await board.text()).toBe("#CXRLE Pos=0,1\nx = 7, y = 2, rule = B3/S23\n3o$6bo!\n");
});

test("Save… writes the marks back, after a step, an edit and a reload", async ({ app, page }) => {
  const saved = async (marks) => {
    await app.tab("Patterns");
    await app.press("Save…");
    await app.element.getByRole("checkbox", { name: "Keep the file’s marks" }).setChecked(marks);
    return String((await app.download(() => app.press("Download"))).bytes);
  };
  await app.element.evaluate((life, text) => life.load(text), MARKED);
  expect(await saved(true)).toBe(`${MARKED}\n`);
  await app.press("Step");
  await app.click(3, 0);
  await page.reload();
  await app.ready();
  expect(await saved(true)).toBe(
    "#CXRLE Pos=0,0 Gen=1\nx = 7, y = 3, rule = LifeHistory\nBA.AD$DCD.2B$.A2.F.D!\n",
  );
  expect(await saved(false)).toBe(await app.text());
  const before = await saved(true);
  await app.canvas.press("ControlOrMeta+a");
  await app.keys("ControlOrMeta+ArrowDown");
  expect(await saved(true)).toBe(before.replace("Pos=0,0", "Pos=0,1"));
});

test("the app has trails, and remembers the switch and the grid", async ({ app, page }) => {
  const colours = async () => {
    await stepOneByOne(app, 3);
    return new Set([...(await pixels(app)).values()].map(String)).size;
  };
  expect(await colours()).toBeGreaterThan(4);
  await app.tab("Explore");
  await app.element.getByRole("checkbox", { name: "Show trails" }).uncheck();
  await app.element.getByRole("radio", { name: "in tens" }).check();
  await page.reload();
  await app.ready();
  expect(await colours()).toBe(2);
  await app.tab("Explore");
  await expect(app.element.getByRole("radio", { name: "in tens" })).toBeChecked();
});
