// Random sequences of all that a visitor does, in two tabs, checked against the laws of
// docs/architecture.md after every step. MODEL_SEED plays one sequence, and MODEL_RUNS so many.
import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "../support/naive.js";
import {
  emptyStorage,
  freeClosedTabs,
  storedBoards,
  Tab,
  vida,
  withFullMemory,
  withFullStorage,
} from "../support/tabs.js";

const { MODEL_SEED, MODEL_RUNS = 2000 } = process.env;
const STEPS = 14;
const PATTERNS = [
  "bo$2bo$3o!",
  "x = 4, y = 1, rule = WireWorld:T14,12\nBA2C!",
  "x = 3, y = 1, rule = B36/S23:P20,12\n3o!",
  "o30$40bo!",
];

const cellsOf = ({ game }) => game.universe.format("rle");
const startOf = ({ game }) => game.textToKeep(game.status.document, "start", 1e6);
const isEmpty = (text) => /rule = .*\n!/.test(text);

/** All that must stay if an action changes nothing. */
function stateOf(tab) {
  const { document, edition, undos, redos, runStart } = tab.game.status;
  const { columns, rows } = tab.game.summary;
  return { document, edition, undos, redos, runStart, columns, rows, cells: cellsOf(tab) };
}

/** What the test knows of a tab, apart from the code under test. */
class Visitor {
  /** Undo and Redo never leave a family: a board that was opened, and those wiped from it. */
  families = new Map();
  /** The documents that hold an edit, and those on a plane that nobody chose. */
  edited = new Set();
  lent = new Set();

  constructor(chosen = {}) {
    this.tab = new Tab();
    this.chosen = chosen;
    this.tab.preferences.recall(chosen);
    this.families.set(this.document, {});
  }

  get document() {
    return this.tab.game.status.document;
  }

  choose(change) {
    Object.assign(this.chosen, change);
    this.tab.preferences.choose(change);
  }
}

function actionsOf(random) {
  const pick = (...choices) => choices[random(choices.length)];
  const pixel = () => [200 + random(200), 100 + random(200)];
  const stroke = (game, end) => {
    try {
      game.apply({ press: [pixel(), pick("draw", "draw", "erase")] });
      if (random(2)) game.apply({ drag: pixel() });
    } finally {
      game.apply(end);
    }
  };
  const draw = { kind: "edit", isStroke: true, act: ({ game }) => stroke(game, "release") };
  const travel = (way) => ({ kind: "travel", act: ({ game }) => game.apply(way) });
  return {
    draw,
    drawAgain: draw,
    drawMore: draw,
    abandon: { kind: "nothing", isStroke: true, act: ({ game }) => stroke(game, "abandonStroke") },
    select: {
      kind: "edit",
      act({ game }) {
        game.apply({ select: { x: 0, y: 0, columns: 10, rows: pick(10, 12) } });
        return game.apply(pick("deleteSelection", { turn: "across" }, { moveSelection: [1, 0] }));
      },
    },
    run: { kind: "run", act: ({ game }) => game.run({ goTo: pick(0, 1, 5, 50) }).done },
    clear: {
      kind: "wipe",
      act: ({ game, preferences }) => game.apply({ clear: preferences.usual }),
    },
    random: {
      kind: "wipe",
      act: ({ game, preferences }) =>
        game.apply({
          random: [
            preferences.usual,
            { percent: game.summary.columns > 100 ? 0.01 : 30, seed: random(3) },
          ],
        }),
    },
    rule: {
      kind: "reshape",
      act: ({ game }) => game.apply({ setRule: pick("Life", "HighLife", "WireWorld", "B9") }),
    },
    surface: {
      kind: "reshape",
      async act({ game }, visitor) {
        const [edges, { document }] = [pick("torus", "fixed", "infinite"), visitor];
        if (edges === game.summary.edges) return;
        await game.apply({ setSurface: [edges, null] });
        visitor.choose({ edges });
        visitor.lent.delete(document);
      },
    },
    resize: {
      kind: "edit",
      async act({ game }, visitor) {
        const size = pick(
          { columns: 12, rows: 10 },
          { columns: 30, rows: 20 },
          { columns: 1100, rows: 900 },
        );
        await game.apply({ resize: { ...size, held: false } });
        visitor.choose(size);
      },
    },
    speed: { kind: "nothing", act: (_, visitor) => visitor.choose({ interval: pick(10, 500) }) },
    open: {
      kind: "open",
      act({ game, preferences }, visitor) {
        game.open(game.parse(pick(...PATTERNS)), "open");
        preferences.bring({ interval: 20, stride: 32 });
        if (game.summary.edges === "infinite") visitor.lent.add(visitor.document);
      },
    },
    openKept: {
      kind: "reopen",
      act: async ({ autosave }) =>
        autosave.open([pick(...(await storedBoards()).keys()) ?? "none"]),
    },
    name: {
      kind: "name",
      act: async () =>
        vida.amendBoard(pick(...(await storedBoards()).keys()) ?? "none", { name: "Mine" }),
    },
    undo: travel("undo"),
    undoAgain: travel("undo"),
    redo: travel("redo"),
    reload: { kind: "reload" },
  };
}

async function reload(visitor) {
  const [{ autosave }, cells] = [visitor.tab, cellsOf(visitor.tab)];
  const [place, kept] = [vida.placeOf(autosave, autosave.current), autosave.current];
  const isLatest =
    !kept.isKept || (await storedBoards()).get(kept.id)?.start === startOf(visitor.tab);
  await visitor.tab.close();
  const again = new Visitor(visitor.chosen);
  const isBack = await vida.returnTo(again.tab.autosave, JSON.parse(JSON.stringify(place)));
  // Unless another tab has edited it since.
  if (isLatest)
    assert.deepEqual([isBack, cellsOf(again.tab)], [true, cells], "1: a reload comes back");
  again.families.set(again.document, {});
  return again;
}

async function step(visitors, which, { kind, act, isStroke }, trouble, tally) {
  const visitor = visitors[which];
  const { tab } = visitor;
  const { game, autosave } = tab;
  const [before, stored, shown] = [stateOf(tab), await storedBoards(), game.summary];
  const [start, own, family] = [
    startOf(tab),
    autosave.current,
    visitor.families.get(before.document),
  ];
  const [ownId, wasAhead] = [
    own.id,
    own.isKept && !own.isDeleted && stored.get(own.id)?.start !== start,
  ];

  let isRefused = false;
  const attempt = async () => {
    if (kind === "reload") visitors[which] = await reload(visitor);
    else {
      await (async () => act(tab, visitor))().catch((error) => {
        if (!error.code) throw error;
        isRefused = true;
        tally[error.code] = (tally[error.code] ?? 0) + 1;
      });
      await autosave.flush();
    }
  };
  await (trouble && !["reload", "name", "reopen"].includes(kind) ? trouble(attempt) : attempt());
  const hasFailed = Boolean(autosave.current.failure ?? autosave.earlierFailure);
  const [wasTroubled, after] = [await storedBoards(), stateOf(tab)];
  for (const { tab } of visitors) tab.autosave.storageChanged();
  for (const { tab } of visitors) await tab.autosave.flush();
  const [now, hasLeft] = [await storedBoards(), after.document !== before.document];
  const holds = (boards, text) => [...boards.values()].some((board) => board.start === text);

  const isSame = ["cells", "columns", "rows"].every((name) => after[name] === before[name]);
  // A stroke that runs out of memory halfway leaves what it had drawn, as an edit like any other.
  const isCutShort = isStroke && isRefused && after.edition !== before.edition;
  if (isCutShort) assert.ok(after.undos > 0, "1: half a stroke can be undone");
  else if (
    isRefused ||
    kind === "nothing" ||
    (isSame && ["edit", "reshape", "wipe"].includes(kind))
  )
    assert.deepEqual(after, before, "3: what changes nothing is no edit");

  const isEdit = !hasLeft && after.edition !== before.edition;
  for (const [id, board] of stored) {
    if (id !== ownId || !isEdit)
      assert.equal(now.get(id)?.start, board.start, "1: no other board changes");
    if (board.name) assert.ok(now.get(id)?.name, "1: a named board stays");
  }
  for (const { name, start } of now.values())
    assert.ok(name || !isEmpty(start), `1: an empty board is not kept: ${start}`);
  if (isEdit && kind !== "travel") {
    visitor.edited.add(after.document);
    assert.equal(startOf(tab), after.cells);
    if (!isEmpty(after.cells)) {
      assert.ok(holds(now, after.cells), "1: an edit is kept");
      assert.ok(holds(wasTroubled, after.cells) || hasFailed, "1: a failed write is told");
      tally.failed += hasFailed;
    }
  }
  if (kind === "reshape" && game.summary.population < shown.population)
    assert.ok(hasLeft, "1: dropping cells wipes");

  if (kind === "travel")
    assert.equal(visitor.families.get(after.document), family, "2: Undo stays with its board");
  if (!hasLeft || kind === "travel") return;
  tally[kind] = (tally[kind] ?? 0) + 1;
  if (stored.has(ownId) && !wasAhead) assert.ok(holds(now, start), "1: what was left is as it was");
  const isOpening = kind === "open" || kind === "reopen";
  if (!visitor.families.has(after.document))
    visitor.families.set(after.document, isOpening ? {} : family);
  if (kind === "open") assert.equal(after.undos, 0, "2: opening is no undo step");
  if (kind === "wipe") {
    const { interval = 100, edges = "torus" } = visitor.chosen;
    assert.deepEqual(
      [game.summary.rule, ...["interval", "stride"].map((it) => tab.preferences.get(it))],
      [shown.rule, interval, 1],
      "4: a pace leaves with its pattern",
    );
    if (shown.edges !== "infinite")
      assert.equal(game.summary.topology, shown.topology, "4: the controls told the truth");
    else if (visitor.lent.has(before.document) && !visitor.edited.has(before.document))
      assert.equal(game.summary.edges, edges, "4: a plane leaves with its pattern");
  }
  if (tally.steps % 3) return;
  game.apply(isOpening ? "goBack" : "undo");
  const back = stateOf(tab);
  assert.deepEqual(
    { ...back, redos: before.redos },
    before,
    isOpening ? "2: the way back" : "1: Undo returns",
  );
  await autosave.flush();
}

test("laws 1 to 4 hold after every step", async () => {
  const tally = { steps: 0, failed: 0 };
  const seeds = MODEL_SEED
    ? [Number(MODEL_SEED)]
    : Array.from({ length: MODEL_RUNS }, (_, at) => at);
  for (const seed of seeds) {
    const random = seeded(7919 * seed + 1);
    const [actions, done] = [actionsOf(random), []];
    const [names, visitors] = [Object.keys(actions), [new Visitor(), new Visitor()]];
    while (done.length < STEPS) {
      const [which, name] = [Number(!random(4)), names[random(names.length)]];
      const isLarge = visitors[which].tab.game.summary.columns > 100;
      const trouble = random(10) ? isLarge && !random(4) && withFullMemory : withFullStorage;
      done.push(`${which}:${name}${trouble ? ` ${trouble.name}` : ""}`);
      tally.steps++;
      await step(visitors, which, actions[name], trouble, tally).catch((error) => {
        error.message = `Seed ${seed}: ${done.join(", ")}\n${error.message}`;
        throw error;
      });
    }
    for (const { tab } of visitors) await tab.close();
    await emptyStorage();
    if (seed % 8 === 0) await freeClosedTabs();
  }
  for (const seen of MODEL_SEED
    ? []
    : ["wipe", "reshape", "open", "reopen", "failed", "out-of-memory", "bad-rule"])
    assert.ok(tally[seen] >= seeds.length / 200, `too few of ${seen}: ${JSON.stringify(tally)}`);
});
