// Reading RLE, against the time that bgolly takes to load the same file, and grids against RLE.
import { scratchFile, timeRun } from "./golly.js";
import { race, report, reportSpeed, rounded } from "./report.js";
import { soupText } from "./soup.js";

/** Sides whose 30% soup is about 4 MB and 40 MB of text. */
const SIDES = [2500, 7900];
const GRID_SIDE = 2000;

/** @type {() => number} */
function timeParse() {
  const start = performance.now();
  const universe = Vida.Universe.parse(window.file);
  if (!universe.population) throw new Error("The file is empty.");
  const elapsed = performance.now() - start;
  universe.free();
  return elapsed;
}

/**
 * One soup in each form, by its name.
 * @type {(side: number) => Record<string, string>}
 */
function spellings(side) {
  const soup = Object.assign(new Vida.Universe(side, side), { edges: "infinite" });
  soup.randomize(30, 1);
  const cells = soup.cells();
  const grid = (between) =>
    Array.from({ length: side }, (_, y) =>
      cells.subarray(y * side, (y + 1) * side).join(between),
    ).join("\n");
  return {
    RLE: soup.format("rle"),
    Plaintext: soup.format("cells"),
    "A grid of bare digits": grid(""),
    "A grid with commas": grid(","),
    "A grid with spaces": grid(" "),
  };
}

/** @type {(open: import("./report.js").Open) => Promise<void>} */
async function raceGrids(open) {
  const page = await open();
  const texts = await page.evaluateHandle(spellings, GRID_SIDE);
  const timeAByte = async (name) => {
    const bytes = await texts.evaluate((texts, name) => {
      window.file = new TextEncoder().encode(texts[name]);
      return file.length;
    }, name);
    return (1e6 * (await page.evaluate(timeParse))) / bytes;
  };
  for (const name of (await texts.evaluate((texts) => Object.keys(texts))).slice(1)) {
    const [grid, rle] = await race(
      5,
      () => timeAByte(name),
      () => timeAByte("RLE"),
    );
    const times = `${rounded(grid)} ns against ${rounded(rle)} ns`;
    report(`${name}, time a byte against RLE`, grid / rle, "×", { atMost: 3 }, times);
  }
}

export default async function run(/** @type {import("./report.js").Open} */ open, site) {
  await raceGrids(open);
  for (const side of SIDES) {
    const torus = await (await open()).evaluate(soupText, { side });
    for (const [kind, text] of [
      ["plane", torus.replace(/:T\d+,\d+/, "")],
      ["torus", torus],
    ]) {
      const page = await open();
      await page.evaluate(
        async (url) => {
          window.file = await (await fetch(url)).arrayBuffer();
        },
        site.add("/soup.rle", text),
      );
      const file = scratchFile("reading.rle", text);
      const [ours, golly] = await race(
        5,
        () => page.evaluate(timeParse),
        () => timeRun(file, 0, ["-a", "QuickLife"]),
      );
      reportSpeed(`${rounded(text.length / 1e6)} MB of RLE, onto the ${kind}`, ours, golly, 1);
      const memoryUsed = await page.evaluate(() => memory.buffer.byteLength);
      report("  memory, against the text", memoryUsed / text.length, "×");
    }
  }
}
