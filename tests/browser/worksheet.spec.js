// A worksheet's key must follow from what its sheet shows.
import { count } from "../support/naive.js";
import { stepOn } from "../support/surfaces.js";
import { expect, test } from "./support.js";

const at = (x, y, rule, cells) => `#CXRLE Pos=${x},${y}\nx = 0, y = 0, rule = ${rule}\n${cells}!`;
const PULSAR =
  "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o";
const SHEETS = {
  "a blinker against a wall": at(0, -20, "B3/S23:P60,40", "3o"),
  "a T in a corner": at(27, 18, "B3/S23:P60,40", "3o$bo"),
  "a blinker across a seam": at(0, -20, "B3/S23:T60,40", "3o"),
  "a glider across both seams": at(27, 17, "B3/S23:T60,40", "bo$2bo$3o"),
  "a ring round a tube-like torus": at(-4, 0, "B3/S23:T8,60", "8o"),
  "a small torus": at(-2, -2, "B3/S23:T5,5", "bo$2bo$3o"),
  "37 columns on the plane": at(0, 0, "B3/S23", "3o31b3o"),
  "a tall one": at(0, 0, "B3/S23", "3o33$3o"),
  "a pulsar": at(0, 0, "B3/S23", PULSAR),
};
const WORDS = "Work out each generation from the one before. Count all eight neighbours! ".repeat(
  4,
);

/** The next generation by the printed rule, with each side as it is drawn. */
function stepSheet({ columns, rows, cells, walls, joins }) {
  const sides = [
    `M0 0v${rows}`,
    `M${columns} 0v${rows}`,
    `M0 0h${columns}`,
    `M0 ${rows}h${columns}`,
  ];
  const [left, right, top, bottom] = sides.map((it) => +!(walls + joins).includes(it));
  const [width, height] = [columns + left + right, rows + top + bottom];
  const board = new Uint8Array(width * height);
  for (const [x, y] of cells) board[(y + top) * width + x + left] = 1;
  const beyond = (x, y) => {
    const column = joins.includes("v") ? (x + width) % width : x;
    const row = joins.includes("h") ? (y + height) % height : y;
    return column >= 0 && column < width && row >= 0 && row < height ? [column, row] : null;
  };
  const next = (alive, at) => {
    const around = count([-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => at(x, y)))) - alive;
    return +(around === 3 || (around === 2 && alive));
  };
  return [...stepOn(board, width, height, beyond, { next })].flatMap((alive, index) =>
    alive ? [[(index % width) - left, Math.floor(index / width) - top]] : [],
  );
}

test("the key is what the sheet leads to, and each takes one page", async ({ app, page }) => {
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await app.tab("Publish");
  await app.element.getByRole("radio", { name: "Worksheet" }).check();
  await app.enter("Generations", "4");
  await app.element.getByLabel("Your words").fill(WORDS);
  for (const [name, pattern] of Object.entries(SHEETS)) {
    await app.element.evaluate((life, pattern) => life.load(pattern), pattern);
    await app.press("Print");
    await expect(page.locator("#worksheet"), name).toBeAttached();
    const grids = await page.locator("#worksheet svg").evaluateAll((all) =>
      all.map((grid) => {
        const [cells, , walls, joins] = [...grid.children].map((it) => it.getAttribute("d"));
        const { width, height } = grid.viewBox.baseVal;
        return {
          columns: Math.floor(width),
          rows: Math.floor(height),
          cells: [...cells.matchAll(/M(\S+) ([^h]+)/g)].map(([, x, y]) => [+x, +y]),
          walls,
          joins,
        };
      }),
    );
    const [sheet, key] = [grids.slice(0, 5), grids.slice(5)];
    expect(sheet.map(({ cells }) => cells.length)).toEqual([
      await app.read("population"),
      0,
      0,
      0,
      0,
    ]);
    let { cells } = sheet[0];
    for (const answer of key) {
      expect(answer.cells.toSorted(), name).toEqual(cells.toSorted());
      cells = stepSheet({ ...sheet[0], cells });
    }
    for (const format of ["A4", "Letter"]) {
      await app.press("Print");
      await expect(page.locator("#worksheet")).toBeAttached();
      const pdf = await page.pdf({ format, path: `target/worksheets/${name} ${format}.pdf` });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${name}, ${format}`).toHaveLength(
        2,
      );
    }
  }
});
