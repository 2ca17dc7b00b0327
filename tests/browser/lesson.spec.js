// A teacher's lesson in Spanish: why a cell dies, what emerges, and how it got there.
import { Board, expect, expectAccessible, test } from "./support.js";

test.use({ locale: "es-ES", permissions: ["clipboard-read", "clipboard-write"] });

const HANDS = {
  mouse: (app) => ({
    press: (name) => app.press(name),
    tab: (name) => app.tab(name),
    use: (control) => control.click(),
    toggle: (x, y) => app.click(x, y),
    point: async (x, y) => app.page.mouse.move(...(await app.at(x, y))),
    rewind: (slider) => slider.click({ position: { x: 1, y: 20 } }),
  }),
  keyboard: (app) => {
    const reach = async (control) => {
      for (let presses = 0; presses < 80; presses++) {
        const side = await control.evaluate((target) => {
          const focused = target.getRootNode().activeElement;
          if (focused === target) return 0;
          return focused &&
            focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING
            ? -1
            : 1;
        });
        if (!side) return;
        await app.keys(side > 0 ? "Tab" : "Shift+Tab");
      }
      throw new Error(`Tab never reaches ${control}`);
    };
    const use = (control) => reach(control).then(() => app.keys(" "));
    let [column, row] = [30, 20];
    const point = async (x, y) => {
      await reach(app.canvas);
      for (; column !== x; column += Math.sign(x - column))
        await app.keys(x > column ? "ArrowRight" : "ArrowLeft");
      for (; row !== y; row += Math.sign(y - row))
        await app.keys(y > row ? "ArrowDown" : "ArrowUp");
    };
    return {
      use,
      point,
      press: (name) => use(app.button(name)),
      toggle: (x, y) => point(x, y).then(() => app.keys("x")),
      rewind: (slider) => reach(slider).then(() => app.keys("Home")),
      async tab(name) {
        const open = app.element.getByRole("tab", { selected: true });
        await reach(open);
        while ((await open.textContent()) !== name) await app.keys("ArrowRight");
      },
    };
  },
};

test.use({ isHosted: true });

for (const [name, handsOf] of Object.entries(HANDS)) {
  test(`the whole lesson, by ${name}`, async ({ app, page, context }) => {
    const hands = handsOf(app);
    const sentence = app.element.locator(".fate");
    await hands.press("Limpiar");
    for (const [x, y] of [
      [29, 20],
      [30, 20],
      [31, 20],
      [30, 19],
    ])
      await hands.toggle(x, y);
    await hands.toggle(34, 24);

    await hands.press("¿Por qué?");
    await hands.point(30, 21);
    await expect(sentence).toHaveText("Muerta, con 3 vecinas: nace.");
    await hands.point(34, 24);
    await expect(sentence).toHaveText("Viva, con 0 vecinas: muere de soledad.");
    await expect(app.element.locator("[data-box=neighbour]:visible")).toHaveCount(8);

    await hands.tab("Explorar");
    await hands.use(app.element.getByRole("checkbox", { name: "Mostrar nacimientos y muertes" }));
    await expect(app.element.getByText("va a nacer")).toBeVisible();
    await hands.press("Iniciar");
    await expect(app.element.locator(".notice p")).toHaveText(
      "Se repite cada 2 generaciones desde la generación 9.",
    );
    await hands.press("Pausar ahí");
    expect([await app.read("generation"), await app.playing()]).toEqual([9, false]);

    const blinkers = app.button("Parpadeador 4");
    await hands.use(blinkers);
    await expect(blinkers).toHaveAttribute("aria-pressed", "true");
    await expect(app.canvas).toHaveAccessibleDescription(/Parpadeador: 4\./);
    await expectAccessible(page);

    await hands.press("Paso atrás");
    expect(await app.read("generation")).toBe(8);
    await hands.rewind(app.element.getByRole("slider", { name: "Línea de tiempo" }));
    expect([await app.read("generation"), await app.read("population")]).toEqual([0, 5]);

    await hands.tab("Publicar");
    await hands.press("Copiar");
    await expect(app.button("Copiado")).toBeVisible();
    const pupil = new Board(await context.newPage());
    await pupil.page.goto(await app.clipboard());
    expect(await (await pupil.ready()).cells()).toEqual(await app.cells());
  });
}
