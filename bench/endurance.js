// Whether memory levels off: what one more long spell adds to those before it.
import { megabytesHeld } from "./memory.js";
import { report, rounded } from "./report.js";

/** Each runs in the page. */
const SPELLS = {
  "100,000 generations with history": async () => {
    for (let leg = 0; leg < 1000; leg++) await life.step(100);
  },
  "1,000 opens": async () => {
    const soup = new Vida.Universe(1024, 1024);
    soup.randomize(2, 1);
    const texts = [
      soup.format("rle"),
      Vida.Universe.named("gosper-glider-gun").format("macrocell"),
    ];
    soup.free();
    for (let open = 0; open < 1000; open++) await life.load(texts[open % 2]);
  },
  "1,000 elements added and removed": async () => {
    for (let count = 0; count < 1000; count++) {
      const board = Object.assign(document.createElement("game-of-life"), {
        autoplay: true,
        census: true,
      });
      document.body.prepend(board);
      await board.ready;
      if (count % 10 === 0) await new Promise(requestAnimationFrame);
      board.remove();
    }
  },
};

export default async function run(/** @type {import("./report.js").Open} */ open) {
  for (const [name, spell] of Object.entries(SPELLS)) {
    // The rule never settles, and the board is large enough to fill undo's budget.
    const page = await open(
      '<game-of-life columns="1024" rows="768" rule="B34/S34"></game-of-life>',
    );
    const held = [];
    while (held.length < 7) {
      await page.evaluate(spell);
      held.push(await megabytesHeld(page));
    }
    report(
      `${name}, last spell`,
      held.at(-1) / held.at(-2),
      "×",
      { atMost: 1.05 },
      `${held.map(rounded).join(", ")} MB`,
    );
  }
}
