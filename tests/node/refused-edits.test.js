// Edits on the plane that run out of memory, at each of many points along their way.
import assert from "node:assert/strict";
import test from "node:test";
import { freeClosedTabs, Tab, vida, withFullMemory } from "../support/tabs.js";

/** Says whether it was refused, with as much memory to spare as a board of that side takes. */
async function drawLine(rule, spare) {
  const tab = new Tab();
  const { game } = tab;
  await game.apply({ resize: { columns: 1100, rows: 900, held: false } });
  await game.apply({ setSurface: ["infinite", null] });
  await game.apply({ setRule: rule });
  game.apply({ press: [[10, 10], "draw"] });
  const [{ undos }, room] = [game.status, new vida.Universe(spare, spare)];
  const error = await withFullMemory(async () => {
    room.free();
    game.apply({ drag: [5900, 3900] });
  }).catch((error) => error);
  assert.deepEqual(
    [error?.code, game.universe.population > 0, game.status.undos],
    error ? ["out-of-memory", false, undos] : [undefined, true, undos + 1],
    `${error}, with room for ${spare}²`,
  );
  await tab.close();
  await freeClosedTabs();
  return Boolean(error);
}

for (const rule of ["Life", "WireWorld"]) {
  test(`a line is drawn whole or not at all, under ${rule}`, async () => {
    const outcomes = new Set();
    for (let spare = 100; spare < 7000; spare = Math.ceil(spare * 1.05))
      outcomes.add(await drawLine(rule, spare));
    assert.deepEqual(outcomes, new Set([true, false]));
  });
}

test("a history with no room to grow refuses the next edit", async () => {
  for (let spare = 100; spare < 3000; spare = Math.ceil(spare * 1.1)) {
    const tab = new Tab();
    const { game } = tab;
    await game.apply({ setSurface: ["infinite", null] });
    const room = new vida.Universe(spare, spare);
    let before;
    const toggling = withFullMemory(async () => {
      room.free();
      for (let edits = 0; edits < 5000; edits++) {
        before = [game.universe.population, game.status.undos];
        game.apply({ paint: [0, 0, 1 - game.universe.population] });
      }
    });
    await assert.rejects(toggling, { code: "out-of-memory" }, `with room for ${spare}²`);
    assert.deepEqual([game.universe.population, game.status.undos], before);
    await tab.close();
    await freeClosedTabs();
  }
});
