// How the tag behaves as a guest in someone's article.
import { Board, expect, expectAccessible, STRICT_POLICY, test } from "./support.js";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

const PLAYING = '<game-of-life autoplay interval="10" controls="minimal"></game-of-life>';
const TALL = '<div style="height: 3000px"></div>';

async function expectResting(board) {
  await board.frames(12);
  const generation = await board.read("generation");
  await board.frames(12);
  expect(await board.read("generation")).toBe(generation);
}

async function expectRunning(board) {
  const generation = await board.read("generation");
  await expect.poll(() => board.read("generation")).toBeGreaterThan(generation);
}

for (const controls of ["none", "minimal", "standard"]) {
  test(`controls="${controls}" fits 280 px, and holds its height while it loads`, async ({
    post,
    page,
    site,
  }) => {
    site.add("/wide.rle", "300o!");
    const board = await post(
      '<game-of-life hidden></game-of-life><div lang="es" style="width: 280px"></div>',
    );
    const sizes = await page.locator("body > div").evaluate(async (column, controls) => {
      column.innerHTML = `<game-of-life src="wide.rle" controls="${controls}"></game-of-life>`;
      const [life, before] = [column.firstChild, column.offsetHeight];
      await life.ready;
      return [before > 150, column.offsetHeight - before, column.scrollWidth];
    }, controls);
    expect(sizes).toEqual([true, 0, 280]);
    expect(await board.playing()).toBe(false);
  });
}

test("it follows the page's scheme, and not the system's", async ({ post, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await post("<game-of-life></game-of-life>");
  const frame = board.element.locator("[part=frame]");
  await expect(frame).toHaveCSS("color-scheme", "light");
  await page.addStyleTag({ content: ":root { color-scheme: light dark }" });
  await expect(frame).toHaveCSS("color-scheme", "dark");
});

test("the wheel scrolls the page", async ({ post, page }) => {
  const board = await post(`<game-of-life></game-of-life>${TALL}`);
  await page.mouse.move(...(await board.at(5, 5)));
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate("scrollY")).toBe(200);
});

test.describe("under a finger", () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 700 } });

  test("a swipe scrolls and a tap toggles, until Draw is chosen", async ({ post, page }) => {
    const board = await post(
      `<game-of-life density="0" columns="20" rows="20"></game-of-life>${TALL}`,
    );
    const swipe = async () =>
      board.touch(...(await Promise.all([15, 13, 11, 9].map(async (y) => [await board.at(5, y)]))));
    await board.touch([await board.at(2, 2)]);
    await expect.poll(() => board.cells()).toEqual(["2,2"]);
    await board.press("Draw");
    await swipe();
    await expect.poll(() => board.read("population")).toBe(8);
    expect(await page.evaluate("scrollY")).toBe(0);
    await board.press("Draw");
    await swipe();
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
    expect(await board.read("population")).toBe(8);
  });
});

test("it rests off screen and in a hidden tab, and then goes on", async ({ post, page }) => {
  const board = await post(TALL + PLAYING);
  await expectResting(board);
  await board.element.scrollIntoViewIfNeeded();
  await expectRunning(board);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectResting(board);
});

test("it does not autoplay under reduced motion", async ({ post, page }) => {
  const board = await post(PLAYING);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => board.playing()).toBe(false);
  await page.reload();
  expect(await (await board.ready()).playing()).toBe(false);
});

test("it can be paused even with no controls", async ({ post }) => {
  const board = await post('<game-of-life autoplay controls="none"></game-of-life>');
  await board.press("Pause");
  await expectResting(board);
});

test("hostile styles do not get in, and none get out", async ({ post, page }) => {
  const board = await post(
    '<main><h1>Post</h1><button>Mine</button><game-of-life seed="1" style="width: 700px"></game-of-life></main>',
  );
  const looks = () =>
    board.element.evaluate((life) =>
      [...life.shadowRoot.querySelectorAll(".frame, .frame *")].map((node) => {
        const { font, color, background, letterSpacing, textAlign, direction } =
          getComputedStyle(node);
        return [
          font,
          color,
          background,
          letterSpacing,
          textAlign,
          direction,
          node.clientWidth,
          node.clientHeight,
        ].join();
      }),
    );
  const before = await looks();
  await expect(page.getByRole("button", { name: "Mine" })).toHaveCSS("border-radius", "0px");
  await expectAccessible(page);
  await page.addStyleTag({
    content: `* { font: italic 40px/3 serif !important; letter-spacing: 9px; text-transform: uppercase; text-align: right; white-space: nowrap; box-sizing: content-box; --surface: red; --control: 90px }
      button, canvas, input, div, p { display: none !important } body { direction: rtl } `,
  });
  expect(await looks()).toEqual(before);
});

test("keys neither leak out nor are taken from the page", async ({ post, page }) => {
  const board = await post(
    '<script>heard = []; addEventListener("keydown", (event) => heard.push(event.key))</script><input><game-of-life></game-of-life>',
  );
  await page.locator("body > input").pressSequentially("x ");
  await board.canvas.press(" ");
  expect([await page.evaluate("heard"), await board.read("generation")]).toEqual([["x", " "], 1]);
});

test("it survives being moved, removed, re-added and loaded twice", async ({ post, page }) => {
  const board = await post(`${PLAYING}<aside></aside>`);
  await expectRunning(board);
  const life = await board.element.elementHandle();
  const generation = await life.evaluate((life) => life.remove() ?? life.universe.generation);
  await page.addScriptTag({ url: "/vida.js" });
  await board.frames(12);
  expect(await life.evaluate((life) => life.universe.generation)).toBe(generation);
  await life.evaluate((life) => document.querySelector("aside").append(life));
  await expectRunning(board);
});

test("150 work on one page", async ({ post, page }) => {
  await post(
    '<game-of-life pattern="pulsar" controls="minimal" autoplay></game-of-life>'.repeat(150),
  );
  const last = new Board(page, page.locator("game-of-life").last());
  await last.element.scrollIntoViewIfNeeded();
  await expectRunning(await last.ready());
});

test("it runs under a strict CSP and Trusted Types", async ({ post }) => {
  const board = await post(PLAYING, {
    "content-security-policy": `${STRICT_POLICY} 'wasm-unsafe-eval'`,
  });
  await expectRunning(board);
  await expect(board.button("Pause")).toHaveCSS("border-radius", "8px");
});

test("it names the keyword that a CSP lacks", async ({ post, complaints }) => {
  const board = await post(PLAYING, { "content-security-policy": STRICT_POLICY });
  await expect(board.element.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
  complaints.length = 0;
});

test("it runs in a sandboxed iframe", async ({ page, site }) => {
  site.add("/inner.html", `<script src="/vida.js"></script>${PLAYING}`);
  await page.goto(
    site.add("/outer.html", '<iframe sandbox="allow-scripts" src="inner.html"></iframe>'),
  );
  await expectRunning(
    await new Board(page, page.frameLocator("iframe").locator("game-of-life")).ready(),
  );
});

test("the fallback shows only where scripts do not run", async ({ browser, post, page }) => {
  await post("<game-of-life><p>A glider</p></game-of-life>");
  await expect(page.getByText("A glider")).toBeHidden();
  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(page.url());
  await expect(scriptless.getByText("A glider")).toBeVisible();
  await scriptless.close();
});

test("a board that flashes runs fast only when the reader asks", async ({ post }) => {
  const board = await post(
    '<game-of-life pattern="3o!" edges="fixed" columns="3" rows="3" interval="50" autoplay></game-of-life>',
  );
  const rate = async () =>
    Number.parseFloat(await board.element.locator("[part=rate]").textContent());
  await expect.poll(() => board.read("generation")).toBeGreaterThan(12);
  expect(await rate()).toBeLessThan(9);
  await board.press("Pause", "Start");
  await expect.poll(rate).toBeGreaterThan(12);
});
