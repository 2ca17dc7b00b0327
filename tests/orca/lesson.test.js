// A lesson by ear: real keys go in through the window system, and what Orca speaks comes out.
import assert from "node:assert/strict";
import test, { after } from "node:test";
import { startOrca } from "../support/orca.js";
import { serve } from "../support/server.js";

const [orca, site] = [await startOrca(), await serve()];
after(() => {
  orca.stop();
  site.close();
});

const WORDS = {
  en: {
    loaded: /Game of Life/,
    board: /Game of Life.*Arrow keys move/,
    clear: /Clear push/,
    cleared: /Board cleared\. Generation 0, population 0/,
    alive: /Column \d+, row \d+: alive/,
    dead: /Column \d+, row \d+: dead/,
    surveyed: /columns by \d+ rows.*toroidal.*Row \d+: columns \d+ to \d+/,
    stepped: /Generation 1, population 3/,
    row: /Row \d+: column \d+\./,
    why: /Tool: Why\?/,
    fate: /Alive, with 2 neighbours: it survives/,
    playing: /Playing/,
    paused: /Paused\. Generation/,
    reset: /Back at the start\. Generation 0/,
    list: /Start or pause/,
    check: /Check push/,
    task: /Mark every cell.*X marks a cell/,
    marked: /marked/,
    missed: /Not yet.*olumn \d+, row \d+/,
    solved: /Solved/,
  },
  es: {
    loaded: /Juego de la Vida/,
    board: /Juego de la Vida.*Las flechas mueven/,
    clear: /Limpiar push/,
    cleared: /Tablero limpio\. Generación 0, población 0/,
    alive: /Columna \d+, fila \d+: viva/,
    dead: /Columna \d+, fila \d+: muerta/,
    surveyed: /columnas por \d+ filas.*toroidal.*Fila \d+: columnas \d+ a \d+/,
    stepped: /Generación 1, población 3/,
    row: /Fila \d+: columna \d+\./,
    why: /Herramienta: ¿Por qué\?/,
    fate: /Viva, con 2 vecinas: sobrevive/,
    playing: /En marcha/,
    paused: /En pausa\. Generación/,
    reset: /De vuelta al principio\. Generación 0/,
    list: /Iniciar o pausar/,
    check: /Comprobar push/,
    task: /Marca todas las células.*X marca una célula/,
    marked: /marcada/,
    missed: /no.*olumna \d+, fila \d+/i,
    solved: /Conseguido/,
  },
};

for (const [name, language] of [
  ["chrome", "en"],
  ["firefox", "es"],
]) {
  test(`a blinker, Step, Why? and the first challenge, in ${name} and ${language}`, async (context) => {
    const [browser, words] = [await orca.launch(name, site.origin, language), WORDS[language]];
    context.after(() => browser.close());
    const [page] = await browser.pages();
    await page.waitForFunction(() => window.game?.universe);
    assert.doesNotMatch(await orca.hear(/heading level 1|Finished loading/), /Focus mode/);
    await orca.hear(words.loaded);
    /** Puts the focus on the control next to a board, so that a real Tab reaches it. */
    const focus = (board, selector) =>
      page.$eval(
        board,
        async (life, selector) => {
          await life.ready;
          life.shadowRoot.querySelector(selector).focus();
        },
        selector,
      );

    const tabTo = async (key, wanted) => {
      for (let tabs = 0; !wanted.test(await orca.press(key, /\w/)); tabs++)
        assert.ok(tabs < 25, String(wanted));
    };
    await tabTo("Tab", words.clear);
    await orca.press("Return", words.cleared);
    await tabTo("shift+Tab", words.board);
    for (const _ of [1, 2, 3]) {
      await orca.press("Right", words.dead);
      await orca.press("x", words.alive);
    }
    await orca.press("i", words.surveyed);
    await orca.press("space", words.stepped);
    await orca.press("l", words.row);
    await orca.press("w", words.why);
    await orca.press("Left", words.fate);
    await orca.press("Return", words.playing);
    await orca.press("Return", words.paused);
    await orca.press("r", words.reset);
    await orca.press("question", words.list);
    await orca.press("Escape", words.board);

    await focus(`article[lang=${language}] life-quiz game-of-life`, "[part~=check]");
    await orca.hear(words.check);
    await orca.press("shift+Tab", words.task);
    await orca.press("c", words.missed);
    const cells = await page.$eval(`article[lang=${language}] life-quiz game-of-life`, (life) => {
      const next = life.universe.clone();
      next.step();
      return [...next.liveCells()];
    });
    let [x, y] = (await orca.press("n", words.alive)).match(/\d+/g).map(Number);
    for (let at = 0; at < cells.length; at += 2) {
      for (; x !== cells[at]; x += Math.sign(cells[at] - x))
        await orca.press(x < cells[at] ? "Right" : "Left");
      for (; y !== cells[at + 1]; y += Math.sign(cells[at + 1] - y))
        await orca.press(y < cells[at + 1] ? "Down" : "Up");
      await orca.press("x", words.marked);
    }
    await orca.press("c", words.solved);
  });
}

test("a follower, a value and a chart are spoken", async (context) => {
  const post = site.add(
    "/twins.html",
    `<!doctype html><html lang="en"><title>Twins</title><script src="/vida.js" defer></script>
<h1>Twins</h1><p>They differ in <life-value for="b" of="difference">?</life-value> places.</p>
<game-of-life id="b" sync="a" toggle="30 20" compare controls="none" label="Twin"></game-of-life>
<life-chart for="a b" to="50"></life-chart>
<game-of-life id="a" density="30" seed="7" controls="none" label="Original"></game-of-life>`,
  );
  const browser = await orca.launch("chrome", post, "en");
  context.after(() => browser.close());
  const [page] = await browser.pages();
  await page.waitForFunction(() => window.b?.universe);
  await orca.hear(/heading level 1|Finished loading/);
  await orca.press("Down", /differ in\W*1\b/);
  await orca.press("Tab", /Twin.*keeps step with\W*Original.*1 cell differs/);
  await orca.press("Tab", /Generation 0\. Original: 720\. Twin: 7\d\d/);
  await orca.press("Right", /Generation 1\. Original: \d+/);
});
