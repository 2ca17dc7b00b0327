// A feature whose line is taken off the list is gone whole, and the rest runs.
import { readFileSync } from "node:fs";
import { bundle } from "../../scripts/lib/scripts.mjs";
import { BINDINGS } from "../../scripts/lib/wasm.mjs";
import { Board, expect, test } from "./support.js";

/** Its words, styles and names. A feature goes with any that builds on it. */
const TRACES = {
  marks: ["La marca con area", 'life-mark"'],
  "challenges and quizzes": ["Comprobando", ".checking", "goalCells"],
  "timeline and charts": ["nea de tiempo", ".timeline"],
};

async function scriptWithout(feature, entry, engine) {
  const removing = {
    name: "removing",
    setup: (bundler) =>
      bundler.onLoad({ filter: /element.features\.ts$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replace(
          new RegExp(`^  (${feature.replace(" and ", "|")}),\n`, "gm"),
          "",
        ),
        loader: "ts",
      })),
  };
  const { outputFiles } = await bundle(engine, {
    entryPoints: [entry],
    write: false,
    plugins: [removing],
  });
  return outputFiles[0].text;
}

for (const [feature, traces] of Object.entries(TRACES)) {
  test(`without ${feature}, the tag and the app still play`, async ({ post, page, site }) => {
    const [script, whole] = [
      await scriptWithout(feature, "www/classic.ts", BINDINGS.tag),
      readFileSync("dist/vida.js", "utf8"),
    ];
    expect(traces.map((trace) => [whole.includes(trace), script.includes(trace)])).toEqual(
      traces.map(() => [true, false]),
    );
    site.add("/vida.js", script);
    const board = await post(
      '<game-of-life pattern="glider"><life-cue>A</life-cue><life-cue generation="4">B</life-cue></game-of-life>',
    );
    await board.press("Next", "Step");
    expect(await board.read("generation")).toBe(5);
    expect((await board.download(() => board.press("Export PNG"))).name).toMatch(/png$/);

    site.add("/app.js", await scriptWithout(feature, "www/app/app.ts", BINDINGS.app));
    await page.goto(site.origin);
    const app = await new Board(page).ready();
    for (const panel of ["Patterns", "Rule", "Explore", "Publish"]) await app.tab(panel);
    await app.press("Step");
    expect(await app.read("generation")).toBe(1);
  });
}
