// The example post, as its readers play it.
import { readFileSync } from "node:fs";
import markdown from "markdown-it";
import { naiveStep } from "../support/naive.js";
import { Board, expect, expectAccessible, test } from "./support.js";

const WORDS = {
  en: { on: /^1: /, off: /^0: /, next: "Next", output: "output" },
  es: { on: /^1: /, off: /^0: /, next: "Siguiente", output: "salida" },
};
const isOutput = ([x, y]) => x >= 56 && x < 68 && y >= 42 && y < 54;

const PRESSES = {
  mouse: (control) => control.click(),
  keyboard: (control) => control.press("Enter"),
};

/** In how many of a period's generations something is in the output box. */
async function outputOf(gate) {
  let seen = 0;
  for (let generation = 0; generation < 30; generation++) {
    await gate.element.evaluate((life) => life.step());
    seen += (await gate.cells()).some((cell) => isOutput(cell.split(",").map(Number)));
  }
  return seen;
}

for (const [width, language] of [
  [375, "es"],
  [1280, "en"],
]) {
  for (const [means, press] of Object.entries(PRESSES)) {
    test(`the post plays by ${means} at ${width} px, and its gate negates`, async ({
      page,
      site,
    }) => {
      const words = WORDS[language];
      await page.setViewportSize({ width, height: 800 });
      await page.goto(`${site.origin}/examples/not-gate.${language}.html`);
      const [gun, crash, gate] = await Promise.all(
        ["#gun", "#crash", "#gate"].map((id) => new Board(page, page.locator(id)).ready()),
      );
      await press(page.getByRole("button", { name: /n 20$/ }));
      await expect.poll(() => gun.read("generation")).toBe(20);
      await press(crash.button(words.next));
      await expect.poll(() => crash.read("generation")).toBe(60);
      await expect(crash.element.locator("[part=caption]")).toHaveText(
        await crash.element.locator("life-cue").nth(1).textContent(),
      );

      for (const [input, isOn] of [
        ["off", true],
        ["on", false],
        ["off", true],
      ]) {
        await press(page.getByRole("button", { name: words[input] }));
        await expect.poll(gate.playing).toBe(true);
        await expect(gate.canvas).toBeInViewport();
        expect((await outputOf(gate)) > 0).toBe(isOn);
      }
      await expect(gate.canvas).toHaveAccessibleDescription(new RegExp(words.output));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await expectAccessible(page);
    });
  }
}

test("a naive stepper agrees with the gate that has its eater", async ({ page, site }) => {
  await page.goto(`${site.origin}/examples/not-gate.en.html`);
  const gate = await new Board(page, page.locator("#gate")).ready();
  const cue = page.locator("life-cue[place]");
  const cellsAt = async (generation) => {
    await cue.evaluate((cue, generation) => {
      cue.removeAttribute("play");
      cue.setAttribute("generation", generation);
    }, generation);
    await cue.click();
    await expect.poll(() => gate.read("generation")).toBe(generation);
    return gate.cells();
  };
  const [side, margin] = [110, 5];
  const grid = (cells) => {
    const alive = new Set(cells);
    return Uint8Array.from({ length: side * side }, (_, at) =>
      alive.has(`${(at % side) - margin},${Math.floor(at / side) - margin}`),
    );
  };
  let naive = grid(await cellsAt(0));
  for (let generation = 0; generation < 240; generation++)
    naive = naiveStep(naive, side, side, "fixed");
  expect(grid(await cellsAt(240)).join("")).toBe(naive.join(""));
});

for (const language of Object.keys(WORDS)) {
  test(`Markdown leaves the tags intact, in ${language}`, () => {
    const source = readFileSync(`examples/not-gate.${language}.md`, "utf8");
    const html = markdown({ html: true, typographer: true, linkify: true }).render(source);
    const tags = source.match(/<(game-of-life|life-cue)\b[\s\S]*?<\/\1>/g);
    expect(tags.length).toBeGreaterThan(8);
    for (const tag of tags) expect(html).toContain(tag);
    expect(html.match(/<script.*?>/g)).toEqual(['<script src="../vida.js" defer>']);
  });
}

test("the app's article links to the post", async ({ page, site }) => {
  await page.goto(site.origin);
  await page.locator("a[href*=not-gate]:visible").click();
  await expect(page.locator("#gate")).toBeAttached();
});
