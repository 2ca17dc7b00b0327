// An experiment stops a run on the plane once its outcome is known. Plain steps must agree.
import assert from "node:assert/strict";
import test from "node:test";
import { importSource } from "../support/source.js";

const { init, RawLaboratory, Universe } = await importSource(
  "engine/init.ts",
  "engine/universe.ts",
  "../target/bindings/app/vida.js",
);
await init();

const SEARCHES = [
  { rule: "B3/S23", generations: 5000, repeats: 1500 },
  ...[2001, 2002, 2003].map((generations) => ({ rule: "B3/S23", generations, repeats: 150 })),
  // Symmetry makes rare oscillators common, and sends spaceships at one another.
  ...["C2", "D4", "D8"].map((symmetry) => ({
    rule: "B3/S23",
    generations: 3001,
    repeats: 150,
    symmetry,
  })),
  { rule: "B3/S23", generations: 3000, repeats: 100, hasLifespan: true },
  // A glider may fly long through thin ash before it hits something.
  { rule: "B3/S23", generations: 5000, repeats: 80, side: 500, density: 4 },
  // A spaceship 256 cells long, which a small one hits far from its first cell.
  {
    rule: "MAPBKCggQQAAYAAAAEAAAAAAACBwACBAAAAAAAgkAAAAAEAAAEAAAAAAIEAAAAAAAABAAAAAAAAggEAAAABAAABlw",
    generations: 960,
    repeats: 1,
    first: 468,
    side: 256,
    density: 99.99,
  },
  { rule: "B36/S23", generations: 1500, repeats: 150 },
  { rule: "B3/S2-i34q", generations: 2000, repeats: 150 },
  { rule: "B368/S245", generations: 1200, repeats: 150 },
];

for (const search of SEARCHES)
  test(`soups end as plain steps leave them: ${JSON.stringify(search)}`, () => {
    const { rule, generations, repeats, symmetry = null, hasLifespan = false } = search;
    const { side = 16, density = 50, first = 1 } = search;
    const soup = {
      columns: side,
      rows: side,
      edges: ["infinite"],
      densities: [density],
      seed: first,
      symmetry,
    };
    const plan = { ...soup, rule, generations, repeats, hasCensus: true, hasLifespan };
    const { runs, species } = new RawLaboratory(plan).trials(0, repeats);
    const universe = Object.assign(new Universe(side, side), { rule, edges: "infinite" });
    assert.equal(runs.length, repeats);
    for (const { seed, population, objects } of runs) {
      universe.randomize(density, seed, symmetry ?? undefined);
      universe.step(generations);
      assert.deepEqual(
        [seed, population, objects.map(([place, count]) => [species[place].species.code, count])],
        [seed, universe.population, universe.census().map(({ code, count }) => [code, count])],
      );
    }
  });
