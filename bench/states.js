// Long jumps under rules of more states, against Golly's HashLife for them.
import { collectionFile, withRuleFile } from "../tests/support/collection.js";
import { raceGolly } from "./golly.js";
import { megabytes, warmedFor } from "./jump.js";
import { report, reportSpeed, rounded } from "./report.js";

/** Each with the power of two that it runs to, and bgolly's population there. */
const JUMPS = [
  ["WireWorld/primes.mc", 20, 62_037],
  ["Other-Rules/Langtons-Ant.rle", 24, 1_935_401],
  ["Loops/Langtons-Loops.rle", 16, 29_872_498],
];

export default async function run(/** @type {import("./report.js").Open} */ open) {
  let [product, longest] = [1, 0];
  const race = async (path, generations, population, algorithm, atLeast) => {
    const file = collectionFile(path);
    const { page, time, longestSlice } = await warmedFor(open, {
      text: withRuleFile(file),
      generations,
      population,
    });
    const options = ["-a", algorithm, "-M", "1024", "-s", `${collectionFile("../Rules")}/`];
    const [ours, golly] = await raceGolly(3, time, file, generations, options);
    const end = generations.toLocaleString("en");
    reportSpeed(
      `${path.split("/").at(-1)} to ${end}, ${rounded(await megabytes(page))} MB`,
      ours,
      golly,
      atLeast,
    );
    longest = Math.max(longest, await longestSlice());
    return golly / ours;
  };
  for (const [path, power, population] of JUMPS)
    product *= await race(path, 2 ** power, population, "RuleLoader", 0.5);
  report("Geometric mean", product ** (1 / JUMPS.length), "×", { atLeast: 1 });
  await race("Generations/Fireworks.mcl", 2000, 33_710, "Generations", 40);
  report("Longest task in those jumps", longest, " ms", { atMost: 50 });
}
