// What an author puts in a post: marks, cues, and the board's place in the page.
import { readFileSync } from "node:fs";
import { seeded } from "../support/naive.js";
import { expect, STRICT_POLICY, test } from "./support.js";

const gun = (attributes = "", children = "") =>
  `<game-of-life id="gun" pattern="gosper-glider-gun" controls="minimal tools" ${attributes}>${children}</game-of-life>`;

for (const edges of ["infinite", "torus"]) {
  test(`a cue's result does not depend on what came before, with ${edges} edges`, async ({
    post,
    page,
  }) => {
    const cues = [
      'generation="0"',
      'generation="45" view="10 0 30 20"',
      'place="5 14 glider" generation="70"',
      'place="30 16 3o!" view="20 10 20 12"',
    ];
    const prose = cues.map((cue) => `<life-cue for="gun" ${cue}>cue</life-cue>`).join(" ");
    const board = await post(`<p>${prose}</p>${gun(`edges="${edges}"`)}`);
    const cue = (index) => page.locator("life-cue").nth(index).click();
    const resultOf = async (index) => {
      await cue(index);
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      return [await board.text(), await board.at(0, 0), await board.playing()];
    };
    const fresh = [];
    for (const index of cues.keys()) {
      await page.reload();
      await board.ready();
      fresh.push(await resultOf(index));
    }
    expect(new Set(fresh.map(([text]) => text)).size).toBe(cues.length);

    const random = seeded(16);
    const call = (name, value) =>
      board.element.evaluate((life, [name, value]) => life[name](value), [name, value]);
    const acts = [
      () => board.canvas.click({ position: { x: 100 + random(300), y: 50 + random(100) } }),
      () => call("step", 1 + random(200)),
      () => call("play"),
      () => call("reset"),
      () => call("show", `${random(20)} ${random(10)} 9 7`),
      () => board.canvas.press("ControlOrMeta+z"),
      () => cue(random(cues.length)),
    ];
    for (let round = 0; round < 16; round++) {
      for (let count = 0; count < 4; count++) await acts[random(acts.length)]();
      expect(await resultOf(round % cues.length), `round ${round}`).toEqual(
        fresh[round % cues.length],
      );
    }
  });
}

test("marks and cues work under a strict CSP, and a label is only text", async ({ post, page }) => {
  const mark =
    '<life-mark area="0 4 2 2" color="rgb(255 0 255)" generations="30">&lt;img src=x&gt;</life-mark>';
  const board = await post(`<life-cue for="gun" generation="30">on</life-cue>${gun("", mark)}`, {
    "content-security-policy": `${STRICT_POLICY} 'wasm-unsafe-eval'`,
  });
  await expect(board.canvas).not.toHaveAccessibleDescription(/img/);
  expect(await board.hasColour([255, 0, 255])).toBe(false);
  await page.getByRole("button", { name: "on", exact: true }).press("Space");
  await expect(board.canvas).toHaveAccessibleDescription(/<img src=x>/);
  expect(await board.hasColour([255, 0, 255])).toBe(true);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("Restore shows after an edit, shifts nothing, and can be undone", async ({ post }) => {
  const board = await post(gun('start-at="15"'));
  const [text, box] = [await board.text(), await board.element.boundingBox()];
  await board.press("Step");
  await expect(board.button("Restore")).toBeHidden();
  await board.click(5, 1);
  const damaged = await board.text();
  await expect(board.button("Restore")).toBeVisible();
  expect(await board.element.boundingBox()).toEqual(box);
  await board.press("Restore");
  await expect.poll(board.text).toBe(text);
  await expect(board.button("Restore")).toBeHidden();
  await board.canvas.press("ControlOrMeta+z");
  expect(await board.text()).toBe(damaged);
});

test("a load that fails leaves the author's board to restore", async ({ post }) => {
  const board = await post(gun());
  const text = await board.text();
  await board.click(5, 1);
  await board.element.evaluate((life) => Object.assign(life, { pattern: "no-such" }).ready);
  await board.element.evaluate((life) => life.restore());
  await expect.poll(board.text).toBe(text);
});

test("it starts and stops where told, goes to a generation, and sends events", async ({ post }) => {
  const board = await post(gun('start-at="15" stop-at="20" interval="5"'));
  expect(await board.read("generation")).toBe(15);
  const events = await board.element.evaluate(async (life) => {
    const heard = new Set();
    for (const name of ["play", "pause", "view"])
      document.addEventListener(`life-${name}`, () => heard.add(name));
    life.play();
    await new Promise((done) => life.addEventListener("life-pause", done));
    await life.show("0 0 8 8");
    await new Promise(requestAnimationFrame);
    return [...heard].sort();
  });
  expect([events, await board.read("generation")]).toEqual([["pause", "play", "view"], 20]);
  const goTo = (generation) =>
    board.element.evaluate(
      (life, to) =>
        life.goTo(to).then(
          () => life.universe.population,
          ({ code }) => code,
        ),
      generation,
    );
  // The gun has 36 cells, and adds a glider of five every thirty generations.
  expect([await goTo(300), await goTo(30), await goTo(-1)]).toEqual([86, 41, "invalid-argument"]);
});

for (const [name, around] of Object.entries({
  "a centred flex figure":
    '<figure style="display: flex; flex-direction: column; align-items: center">',
  "a flex row": '<div style="display: flex">',
  "a centred grid": '<div style="display: grid; place-items: center">',
  "a table cell": "<table><tr><td>",
})) {
  test(`it has a width of its own in ${name}`, async ({ post, page }) => {
    const board = await post(around + gun());
    expect((await board.element.boundingBox()).width).toBeGreaterThan(500);
    await page.setViewportSize({ width: 375, height: 700 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect((await board.element.boundingBox()).width).toBeGreaterThan(250);
  });
}

test("the manifest lists the attributes that the board observes", async ({ post }) => {
  const { modules } = JSON.parse(readFileSync("dist/custom-elements.json", "utf8"));
  const tags = modules.flatMap(({ declarations }) => declarations);
  expect(tags.map(({ tagName }) => tagName)).toEqual([
    "game-of-life",
    "life-mark",
    "life-cue",
    "life-value",
    "life-chart",
    "life-quiz",
  ]);
  const board = await post(gun());
  const observed = await board.element.evaluate((life) => life.constructor.observedAttributes);
  // `lang` is inherited, and so watched in another way.
  expect(tags[0].attributes.map(({ name }) => name).sort()).toEqual([...observed, "lang"].sort());
});
