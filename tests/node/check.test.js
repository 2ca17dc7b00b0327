// The checker of programs, on real programs' output and on every way of printing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";
import { vida } from "../support/command.js";
import { seeded } from "../support/naive.js";
import { EDGES, PROGRAMS, run } from "../support/programs.js";
import { importSource } from "../support/source.js";

const { init, checkProgram } = await importSource("engine/init.ts", "engine/program.ts");
await init();

const BOARD = readFileSync("examples/test-board.txt", "utf8");
const GRID = BOARD.trim()
  .split("\n")
  .map((line) => [...line].map(Number));
const plain = (frames) =>
  frames.map((frame) => frame.map((row) => row.join("")).join("\n")).join("\n\n");

test("the test board tells every slip and every edge apart in four generations", () => {
  const outputs = PROGRAMS.map(([program]) => plain(run(program, GRID, 4)));
  assert.equal(new Set(outputs).size, PROGRAMS.length);
  for (const [at, [, verdict]] of PROGRAMS.entries()) {
    const { edges, mistake } = checkProgram(outputs[at]);
    assert.deepEqual(
      { edges, slip: mistake?.slip ?? null, rule: mistake?.rule ?? null },
      verdict,
      outputs[at],
    );
  }
  for (const language of ["en", "es"])
    assert.ok(readFileSync(`www/page/article/${language}.html`, "utf8").includes(BOARD.trim()));
});

test("real programs are judged by the command", () => {
  execFileSync("cc", ["-o", "target/life-in-c", "tests/programs/life.c"]);
  const programs = [
    ["fixed", "target/life-in-c"],
    ["fixed", process.execPath, "tests/programs/life.js"],
  ];
  if (!process.env.WITHOUT_PYTHON) programs.push(["torus", "python3", "tests/programs/life.py"]);
  for (const [edges, program, ...options] of programs)
    for (const slip of [
      null,
      "in-place",
      "counts-itself",
      "frozen-border",
      "one-way-wrap",
      "other-rule",
    ]) {
      const { status, out } = vida(
        "check - --json",
        execFileSync(program, [...options, String(slip)], { input: BOARD }),
      );
      const { frame, x, y, ...verdict } = JSON.parse(out);
      assert.deepEqual(
        [status, verdict, [frame, x, y].includes(null)],
        [
          slip ? 1 : 0,
          {
            correct: !slip,
            frames: 5,
            edges: slip ? [] : [edges],
            slip,
            rule: slip === "other-rule" ? "B3/S3" : null,
          },
          !slip,
        ],
        program,
      );
    }
});

const MARKS = [
  "01",
  ".X",
  ".#",
  "-*",
  "_O",
  "·█",
  " #",
  " *",
  ["⬜", "⬛"],
  ["⬛", "⬜"],
  "XO",
  "OX",
  ".0",
  "-+",
  ["░░", "██"],
  ["  ", "██"],
  ["  ", "[]"],
  ["[ ]", "[X]"],
  ["False ", "True "],
  ["\x1b[40m  \x1b[0m", "\x1b[47m  \x1b[0m"],
  ["\x1b[90m■\x1b[0m", "\x1b[32m■\x1b[0m"],
];
const HEADINGS = [
  (n) => `Generation ${n}:`,
  (n) => `--- Generación ${n} ---`,
  (n) => `第${n}世代`,
  (n) => `\n${n}`,
  () => "\x1b[2J\x1b[H",
  () => "",
  () => "=".repeat(97),
  (n) => `\nStep #${n}, alive: 10\n`,
];
const widthOf = (line) => [...line.replaceAll("\x1b", "").replace(/\[\d+m/g, "")].length;
const BORDERS = [
  (lines) => lines,
  (lines) => lines,
  (lines) => lines.map((line) => `|${line}|`),
  (lines) => [
    `+${"-".repeat(widthOf(lines[0]))}+`,
    ...lines.map((line) => `|${line}|`),
    `+${"-".repeat(widthOf(lines[0]))}+`,
  ],
  (lines) => [
    `┌${"─".repeat(widthOf(lines[0]) + 2)}┐`,
    ...lines.map((line) => `│ ${line} │`),
    `└${"─".repeat(widthOf(lines[0]) + 2)}┘`,
  ],
];
const LISTS = [
  (frame) => JSON.stringify(frame),
  (frame) => JSON.stringify(frame, null, 2),
  (frame) => `[[${frame.map((row) => row.map((cell) => `${cell}.`).join(" ")).join("]\n [")}]]`,
  (frame) =>
    `${frame.map((row) => `[${row.map((cell) => `'${" X"[cell]}'`).join(", ")}]`).join("\n")}\n`,
  (frame) =>
    `   ${frame[0].map((_, x) => x % 10).join(" ")}\n${frame.map((row, y) => `${String(y).padStart(2)} ${row.map((cell) => ".#"[cell]).join(" ")}`).join("\n")}`,
];

/** One of the ways in which people print. */
function printed(frames, random) {
  const pick = (choices) => choices[random(choices.length)];
  const [marks, heading, border, list] = [
    pick(MARKS),
    pick(HEADINGS),
    pick(BORDERS),
    !random(5) && pick(LISTS),
  ];
  const gap = marks[0].length > 1 ? "" : pick(["", "", " "]);
  const draw = (frame) =>
    border(frame.map((row) => row.map((cell) => marks[cell]).join(gap))).join("\n");
  const text = frames.map((frame, at) => `${heading(at)}\n${(list || draw)(frame)}\n`).join("");
  return text.replaceAll("\n", pick(["\n", "\r\n", "\r"]));
}

function someGrid(random) {
  const [columns, rows, density] = [3 + random(20), 3 + random(14), 15 + random(40)];
  const grid = Array.from({ length: rows }, () =>
    Array.from({ length: columns }, () => Number(random(100) < density)),
  );
  [grid[1][1], grid[1][2], grid[0][1]] = [1, 1, 0];
  return grid;
}

test("a right program is never blamed, on any size, edge or layout", () => {
  const random = seeded(29);
  for (let turn = 0; turn < 4000; turn++) {
    const [edges, generations] = [EDGES[random(3)], 1 + random(12)];
    const text = printed(run({ edges }, someGrid(random), generations), random);
    let report;
    assert.doesNotThrow(() => {
      report = checkProgram(text);
    }, text);
    assert.deepEqual(
      [report.mistake?.frame, report.frames, report.edges.includes(edges)],
      [undefined, generations + 1, true],
      `${edges}\n${text}`,
    );
  }
});

test("nor is one whose dead cells are spaces, which an editor has trimmed", () => {
  const random = seeded(30);
  for (let turn = 0; turn < 500; turn++) {
    const frames = run({ edges: EDGES[random(3)] }, someGrid(random), 2 + random(6));
    const [gap, after] = [" ".repeat(random(2)), "\n".repeat(random(2))];
    const text = frames
      .map(
        (frame, at) =>
          `Turn ${at}\n${frame
            .map((row) =>
              row
                .map((cell) => " O"[cell])
                .join(gap)
                .trimEnd(),
            )
            .join("\n")}\n${after}`,
      )
      .join("");
    assert.equal(checkProgram(text).mistake, null, text);
  }
});

test("one wrong cell is found where it is, and no slip is made up for it", () => {
  const random = seeded(31);
  for (let turn = 0; turn < 500; turn++) {
    const grid = Array.from({ length: 24 }, () =>
      Array.from({ length: 30 }, () => Number(random(3) === 0)),
    );
    const frames = run({ edges: EDGES[random(3)] }, grid, 6);
    const [frame, x, y] = [3 + random(3), 1 + random(28), 1 + random(22)];
    frames[frame][y][x] ^= 1;
    const text = printed(frames, random);
    const { mistake } = checkProgram(text);
    assert.deepEqual(
      [mistake?.frame, mistake?.x, mistake?.y, mistake?.slip],
      [frame, x, y, null],
      text,
    );
  }
});

test("the command says why, and what it could not test or read", () => {
  const blinker = [".....\n..#..\n..#..\n..#..\n.....", ".....\n.....\n.###.\n.....\n....."];
  assert.match(
    vida("check -", blinker.join("\n\n")).out,
    /All 2 frames of 5 × 5 are right.*edges were not tested/s,
  );
  const wrong = vida("check -", `${blinker[0]}\n\n${blinker[0]}`);
  assert.match(
    wrong.out,
    /frame 1, at column 2, row 1.*Alive, with 1 neighbour: it dies of loneliness. Your program has it alive/s,
  );
  assert.match(
    vida("check -", plain(run({ inPlace: true }, GRID, 4)), { LC_ALL: "es_ES.UTF-8" }).out,
    /sobrescribe/,
  );
  assert.equal(vida("check - --edges fixed", plain(run({ edges: "torus" }, GRID, 4))).status, 1);
  assert.equal(
    vida("check - --rule B3/S3", plain(run({ lives: (_, count) => count === 3 }, GRID, 4))).status,
    0,
  );
  for (const edges of EDGES) {
    const expected = vida(
      `run examples/test-board.txt --edges ${edges} --generations 4 --every --format grid`,
    ).out;
    assert.ok(JSON.parse(vida("check - --json", expected).out).edges.includes(edges));
  }
  for (const [text, sentence] of [
    [blinker[0], /only one frame/],
    [`${blinker[0]}\n\n..#\n...`, /frame 1 is 3 × 2, and frame 0 is 5 × 5/],
    ["Segmentation fault", /no frames/],
    [Buffer.alloc(65 << 20, "01\n"), /64 MB/],
  ]) {
    const { status, error } = vida("check -", text);
    assert.equal(status, 2);
    assert.match(error, sentence);
  }
});
