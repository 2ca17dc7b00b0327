// The plane a generation at a time, as the page plays it, against QuickLife.
import { readFileSync } from "node:fs";
import { collectionFile } from "../tests/support/collection.js";
import { raceGolly, scratchFile } from "./golly.js";
import { report, reportSpeed } from "./report.js";
import { soupText } from "./soup.js";

/** The side of a soup at 30%, or a file of Golly's collection; and the generations to run. */
const RUNS = [
  [256, 3000],
  [1024, 1000],
  ["Life/Breeders/breeder.lif", 3000],
  ["Life/Signal-Circuitry/Turing-Machine-3-state.rle", 2000],
  ["Life/Methuselahs/lidka-predecessor.rle", 10_000],
];

/** @type {(run: { text: string, calls: number, stride: number }) => number} */
function timePlaying({ text, calls, stride }) {
  const universe = Vida.Universe.parse(text);
  if (universe.edges !== "infinite") throw new Error("This is not the plane.");
  const start = performance.now();
  for (let call = 0; call < calls; call++) universe.step(stride);
  if (!universe.population) throw new Error("The pattern died.");
  const elapsed = performance.now() - start;
  universe.free();
  return elapsed;
}

export default async function run(/** @type {import("./report.js").Open} */ open) {
  const page = await open();
  let product = 1;
  for (const [source, generations] of RUNS) {
    const isSoup = typeof source === "number";
    const soup = async () => (await page.evaluate(soupText, { side: source })).replace(/:T.*/, "");
    const file = isSoup ? scratchFile("soup.rle", await soup()) : collectionFile(source);
    const name = `${isSoup ? `${source}² soup` : source.split("/").at(-1)}, ${generations}`;
    const raced = async (calls) => {
      const work = { text: readFileSync(file, "utf8"), calls, stride: generations / calls };
      const time = () => page.evaluate(timePlaying, work);
      await time();
      await page.waitForTimeout(300);
      return raceGolly(7, time, file, generations, ["-a", "QuickLife"]);
    };
    const [ours, golly] = await raced(generations);
    reportSpeed(`${name}, one by one`, ours, golly, 0.75);
    product *= golly / ours;
    if (isSoup) reportSpeed(`${name}, in one call`, ...(await raced(1)), 1);
  }
  report("Geometric mean, one by one", product ** (1 / RUNS.length), "×", { atLeast: 1.5 });
}
