// Reading RLE, against the time that bgolly takes to load the same file.
import { scratchFile, timeRun } from "./golly.js";
import { race, report, reportSpeed, rounded } from "./report.js";
import { soupText } from "./soup.js";

/** Sides whose 30% soup is about 4 MB and 40 MB of text. */
const SIDES = [2500, 7900];

/** @type {() => number} */
function timeParse() {
  const start = performance.now();
  const universe = Vida.Universe.parse(window.file);
  if (!universe.population) throw new Error("The file is empty.");
  const elapsed = performance.now() - start;
  universe.free();
  return elapsed;
}

export default async function run(/** @type {import("./report.js").Open} */ open, site) {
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
