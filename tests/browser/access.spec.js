// WCAG 2.2 AA, in every panel.
import { expect, expectAccessible, test } from "./support.js";

test.use({ isHosted: true });

async function eachView(app, check) {
  for (const tab of await app.element.getByRole("tab").all()) {
    await tab.click();
    await check();
  }
  for (const kind of await app.element
    .getByRole("group", { name: /Publish as|Publicar como/ })
    .getByRole("radio")
    .all()) {
    await kind.check();
    await check();
  }
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any panel, in the ${colorScheme} theme`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await app.press("Select", "Step");
    await expectAccessible(page);
    await page
      .locator("article")
      .evaluateAll((articles) => articles.map((article) => article.remove()));
    await eachView(app, () => expectAccessible(page));
  });
}

test.describe("at 320 px, which is also 1280 px at 400% zoom", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true, locale: "es" });

  test("nothing overflows, and every button suits a finger", async ({ app }) => {
    await app.press("Más herramientas", "Seleccionar");
    await eachView(app, async () => {
      const faults = await app.element.evaluate((life) => {
        const controls = [...life.shadowRoot.querySelectorAll("button, input, textarea")].filter(
          (it) => it.offsetParent,
        );
        const isFaulty = (control) => {
          const { right, height, width } = control.getBoundingClientRect();
          return right > 320 || (control.matches("button") && (height < 44 || width < 24));
        };
        return [
          document.documentElement.scrollWidth,
          ...controls.filter(isFaulty).map((it) => it.outerHTML),
        ];
      });
      expect(faults).toEqual([320]);
    });
  });
});

test("the focus goes through the tools, the board, its buttons and the panel, in that order", async ({
  app,
}) => {
  await app.button("Draw").focus();
  const names = [];
  while (names.length < 29) {
    names.push(
      await app.element.evaluate(
        ({ shadowRoot: { activeElement: it } }) => it.ariaLabel ?? it.textContent,
      ),
    );
    await app.keys("Tab");
  }
  expect(names.join(", ")).toBe(
    "Draw, Glider, Erase, Pan, Select, Why?, Undo, Redo, Zoom out, Zoom in, Fit, Follow the pattern, Keyboard shortcuts, " +
      "Full screen, Game of Life, Start, Step, Reset, Clear, Random, Export PNG, Gun: Gosper glider gun, " +
      "Fleet: Spaceship fleet, Dance: Gabriel’s p138, Acorn, Train: Puffer train, Flood: Spacefiller, Board, ",
  );
});

test("a dialog and a question give the focus back", async ({ app }) => {
  await app.tab("Patterns");
  await app.button("Save…").press("Enter");
  await app.keys("Escape");
  await expect(app.button("Save…")).toBeFocused();
  await app.element.evaluate((life) => life.load("x = 1, y = 1, rule = B3/S23:T10\no!"));
  await app.button("Stamp: Pulsar").press("Enter");
  await expect(app.button("Cancel")).toBeFocused();
  await app.keys("Escape");
  await expect(app.button("Stamp: Pulsar")).toBeFocused();
});

test("under forced colours, the chosen tool stands out and the board keeps its cells", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await expect(app.button("Draw")).toHaveCSS("border-top-width", "3px");
  await expect(app.button("Erase")).toHaveCSS("border-top-width", "1px");
  await app.press("Clear");
  await app.click(5, 5);
  expect(await app.greenNear(5, 5)).toBeGreaterThan(60);
});

test("with Why? and the marks on, the notice is still on the first screen", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.press("Why?");
  await app.tab("Explore");
  await app.element.getByRole("checkbox", { name: "Show births and deaths" }).check();
  await app.element.evaluate((life) => life.step(100_000));
  await expect(app.button("Pause there")).toBeInViewport({ ratio: 1 });
});

test("on a narrow screen, the board stays in sight above the timeline", async ({ app, page }) => {
  await app.tab("Explore");
  for (const width of [375, 910]) {
    await page.setViewportSize({ width, height: 667 });
    await app.button("Step back").evaluate((button) => button.scrollIntoView({ block: "center" }));
    await expect(app.canvas).toBeInViewport({ ratio: 1 });
  }
});
