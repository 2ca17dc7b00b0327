// Long jumps on the plane, against Golly's HashLife and lifelib's.

import { execFileSync } from "node:child_process";
import { collectionFile, withRuleFile } from "../tests/support/collection.js";
import { raceGolly, scratchFile } from "./golly.js";
import { megabytes, warmedFor } from "./jump.js";
import { race, report, reportSpeed, rounded } from "./report.js";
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

/** @type {(file: string, generations: number) => number} */
function timeLifelib(file, generations) {
  const options = { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] };
  const told = execFileSync(
    ".tools/lifelib/bin/python",
    ["bench/time-lifelib.py", file, `${generations}`],
    options,
  );
  return Number.parseFloat(told.trim().split("\n").at(-1));
}

export default async function run(/** @type {import("./report.js").Open} */ open) {
  let [overGolly, overLifelib, longest] = [1, 1, 0];
  for (const [path, power, population] of JUMPS) {
    const [file, generations] = [collectionFile(path), 2 ** power];
    const { page, time, longestSlice } = await warmedFor(open, {
      text: withRuleFile(file),
      generations,
      population,
    });
    const [ours, golly] = await raceGolly(3, time, file, generations, [
      "-a",
      "HashLife",
      "-M",
      "1024",
    ]);
    const name = `${path.split("/").at(-1)} to 2^${power}, ${rounded(await megabytes(page))} MB`;
    reportSpeed(name, ours, golly, 0.5);
    overGolly *= golly / ours;

    // lifelib reads fewer formats.
    const tree = scratchFile("jump.mc", "");
    execFileSync("bgolly", ["-a", "HashLife", "-m", "0", "-o", tree, file], { stdio: "ignore" });
    const [again, lifelib] = await race(3, time, () => timeLifelib(tree, generations));
    reportSpeed("  against lifelib", again, lifelib);
    overLifelib *= lifelib / again;
    longest = Math.max(longest, await longestSlice());
  }
  report("Geometric mean", overGolly ** (1 / JUMPS.length), "×", { atLeast: 1 });
  report("Geometric mean against lifelib", overLifelib ** (1 / JUMPS.length), "×", {
    atLeast: 0.9,
  });
  report("Longest task in those jumps", longest, " ms", { atMost: 50 });

  const page = await open(
    '<game-of-life edges="infinite" columns="4096" rows="4096" seed="1"></game-of-life>',
  );
  longest = await longestTask(page, () => page.evaluate(() => life.step(16_384)));
  report("Longest task, 4096² soup to 16,384", longest, " ms", { atMost: 250 });
  report("Peak memory there", await megabytes(page), " MB", { atMost: 512 });
}
