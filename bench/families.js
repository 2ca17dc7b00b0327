// The general engine, one generation at a time, against the algorithm that Golly would use.
import { readFileSync } from "node:fs";
import { collectionFile } from "../tests/support/collection.js";
import { raceGolly, scratchFile } from "./golly.js";
import { reportSpeed } from "./report.js";

const GENERATIONS = ["/2/3", "345/2/4", "3458/37/4", "23/2/8", "2/13/21", "23/34/48"];
const LARGER_THAN_LIFE = [
  "R2,C0,M1,S5..9,B6..8,NM",
  "R3,C0,M1,S14..23,B14..18,NM",
  "R5,C0,M1,S34..58,B34..45,NM",
  "R8,C0,M0,S82..141,B82..108,NM",
  "R10,C0,M1,S123..212,B123..170,NM",
  "R20,C0,M1,S470..806,B470..640,NM",
  "R6,C0,M1,S24..41,B24..32,NN",
  "R10,C0,M1,S123..212,B123..170,NC",
];
const SOUPS = [
  ...GENERATIONS.map((rule) => ({ rule, algorithm: "Generations", atLeast: 30 })),
  ...LARGER_THAN_LIFE.map((rule) => ({
    rule,
    topology: "T512,512",
    algorithm: "Larger than Life",
    atLeast: 2.5,
  })),
  { rule: "B3/S23", topology: "K512*,512", algorithm: "QuickLife", atLeast: 1 },
];

/** @type {(soup: { rule: string, topology?: string }) => string} */
function soupText({ rule, topology = "" }) {
  const universe = Object.assign(new Vida.Universe(512, 512), { rule, topology });
  universe.randomize(40, 1);
  const text = universe.format("rle");
  universe.free();
  return text;
}

/** @type {(work: [text: string, generations: number]) => number} */
function timeSteps([text, generations]) {
  const universe = Vida.Universe.parse(text);
  const start = performance.now();
  for (let generation = 0; generation < generations; generation++) universe.step(1);
  const elapsed = performance.now() - start;
  universe.free();
  return elapsed;
}

export default async function run(/** @type {import("./report.js").Open} */ open) {
  const page = await open();
  const race = async (name, file, generations, algorithm, atLeast) => {
    const time = () => page.evaluate(timeSteps, [readFileSync(file, "utf8"), generations]);
    await time();
    // Quiet, or it would count and print the population of every generation.
    const options = ["-q", "-q", "-a", algorithm, "-s", `${collectionFile("../Rules")}/`];
    reportSpeed(name, ...(await raceGolly(3, time, file, generations, options, 1)), atLeast);
  };
  for (const soup of SOUPS) {
    const file = scratchFile("family.rle", await page.evaluate(soupText, soup));
    await race(`${soup.rule} ${soup.topology ?? ""}`, file, 100, soup.algorithm, soup.atLeast);
  }
  await race("WireWorld/primes.mc", collectionFile("WireWorld/primes.mc"), 2000, "RuleLoader", 2);
}
