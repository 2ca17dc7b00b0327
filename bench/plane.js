// Long jumps on the plane, against Golly's HashLife.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { collectionFile } from "../tests/support/collection.js";
import { raceGolly } from "./golly.js";
import { report, reportSpeed, rounded } from "./report.js";
import { longestTask } from "./tasks.js";

/** Each with the power of two that it runs to, and bgolly's population there. */
const JUMPS = [
  ["Life/Breeders/breeder.lif", 20, 1_432_547_841],
  ["Life/Miscellaneous/twinprimes.rle", 17, 521_621],
  ["Life/Signal-Circuitry/Turing-Machine-3-state.rle", 20, 36_550],
  ["Life/Methuselahs/lidka-predecessor.rle", 16, 1_623],
  ["Life/Puffers/puffer-train.rle", 24, 52_729_425],
  ["HashLife/catacryst.mc", 24, 158_400_275],
  ["HashLife/metapixel-galaxy.mc.gz", 17, 6_416_346],
];

/** @type {(jump: { text: string, generations: number, population: number }) => number} */
function timeJump({ text, generations, population }) {
  const universe = Vida.Universe.parse(text);
  const start = performance.now();
  universe.step(generations);
  if (universe.population !== population) throw new Error("The population is wrong.");
  const elapsed = performance.now() - start;
  universe.free();
  return elapsed;
}

const megabytes = (page) => page.evaluate(() => memory.buffer.byteLength / 2 ** 20);

export default async function run(/** @type {import("./report.js").Open} */ open) {
  let [product, longest] = [1, 0];
  for (const [path, power, population] of JUMPS) {
    const file = collectionFile(path);
    const bytes = readFileSync(file);
    const text = (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
    const jump = { text, generations: 2 ** power, population };
    const page = await open("<game-of-life></game-of-life>");
    await page.evaluate(timeJump, jump);
    await page.waitForTimeout(300);
    const time = () => page.evaluate(timeJump, jump);
    const options = ["-a", "HashLife", "-M", "1024"];
    const [ours, golly] = await raceGolly(3, time, file, jump.generations, options);
    const name = `${path.split("/").at(-1)} to 2^${power}, ${rounded(await megabytes(page))} MB`;
    reportSpeed(name, ours, golly, 0.5);
    product *= golly / ours;

    await page.evaluate(async (text) => {
      life.pattern = text;
      await life.ready;
    }, text);
    const sliced = () => page.evaluate((generations) => life.step(generations), jump.generations);
    longest = Math.max(longest, await longestTask(page, sliced));
  }
  report("Geometric mean", product ** (1 / JUMPS.length), "×", { atLeast: 1 });
  report("Longest task in those jumps", longest, " ms", { atMost: 50 });

  const page = await open(
    '<game-of-life edges="infinite" columns="4096" rows="4096" seed="1"></game-of-life>',
  );
  longest = await longestTask(page, () => page.evaluate(() => life.step(16_384)));
  report("Longest task, 4096² soup to 16,384", longest, " ms", { atMost: 250 });
  report("Peak memory there", await megabytes(page), " MB", { atMost: 512 });
}
