// The command, as a terminal runs it.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { vida } from "../support/command.js";
import { naiveStep } from "../support/naive.js";

const scratch = mkdtempSync(join(tmpdir(), "vida-command-"));
after(() => rmSync(scratch, { recursive: true }));

test("run prints each generation as a naive stepper does", () => {
  const grid = "01000\n00100\n11100\n00000";
  for (const edges of ["torus", "fixed"]) {
    let cells = [...grid.replaceAll("\n", "")].map(Number);
    const frames = vida(
      `run - --edges ${edges} --generations 9 --every --format grid`,
      grid,
    ).out.split("\n\n");
    assert.equal(frames.length, 10);
    for (const frame of frames) {
      assert.equal(frame.replaceAll("\n", ""), cells.join(""));
      cells = naiveStep(cells, 5, 4, edges);
    }
  }
  assert.match(
    vida("run glider --size 20x12 --edges torus --rule HighLife").out,
    /B36\/S23:T20,12/,
  );
});

test("identify gives published figures", () => {
  const { kind, period, lifespan } = JSON.parse(vida("identify pulsar --json").out);
  assert.deepEqual([kind, period, lifespan], ["oscillator", 3, 0]);
  assert.match(vida("identify r-pentomino").out, /settles: 1103/);
  assert.match(vida("identify glider", "", { LC_ALL: "es_ES.UTF-8" }).out, /Es una nave/);
});

test("picture draws a PNG that carries its pattern, and a GIF", () => {
  const [png, gif] = [join(scratch, "a.png"), join(scratch, "a.gif")];
  vida(`picture blinker --generations 1 -o ${png}`);
  const { width, height, data } = PNG.sync.read(readFileSync(png));
  const isAlive = (x, y) => data[4 * ((10 * y + 5) * width + 10 * x + 5)] < 100;
  assert.deepEqual(
    [width, height, isAlive(2, 2), isAlive(2, 4), isAlive(1, 3)],
    [50, 70, true, true, false],
  );
  assert.match(vida(`run ${png}`).out, /o\$o\$o!/);
  vida(`picture pulsar --generations 6 -o ${gif}`);
  assert.equal(new GifReader(readFileSync(gif)).numFrames(), 6);
});

test("bad input gets one sentence and exit code 2, and each command has its help", () => {
  for (const line of [
    "fly",
    "run",
    "run glidr",
    "run no.rle",
    "run .",
    "run glider --generations -1",
    "run glider --generations",
    "run glider --size 3",
    "run glider --fast",
    "run glider --rule B9",
    "run glider --format pdf",
    "picture glider",
    "posters no-such-folder",
    "posters . --base-url blog",
  ]) {
    const { status, out, error } = vida(line);
    assert.deepEqual([status, out], [2, ""], line);
    assert.match(error, /^vida: .*[.?]$/, line);
  }
  for (const name of ["run", "identify", "picture", "posters"])
    assert.match(vida(`${name} --help`).out, new RegExp(`^vida ${name}`));
});

test("posters only adds, in any encoding, and passes over a bad board", () => {
  const site = join(scratch, "site");
  mkdirSync(join(site, "deep"), { recursive: true });
  const board =
    '<GAME-OF-LIFE src=../g.rle label="Año <b>"><life-mark area="0 0 3 3">x</life-mark></GAME-OF-LIFE>';
  const page = `<!doctype html>\r\n<html lang=es><title>ñ</title><!-- <game-of-life> -->${board}<game-of-life rows=x></game-of-life>`;
  const files = {
    "g.rle": Buffer.from("bo$2bo$3o!"),
    "deep/a.html": Buffer.from(`\ufeff😀${page}`),
    "deep/b.html": Buffer.from(page, "latin1"),
    "feed.xml": Buffer.from(
      `<rss><d><![CDATA[${board}]]></d><d>😀&#xF1;${board.replaceAll("<", "&lt;")}</d></rss>`,
    ),
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(site, name), bytes);
  const read = () => Object.keys(files).map((name) => readFileSync(join(site, name), "latin1"));
  const { status, out, error } = vida(`posters ${site} --base-url https://example.org/blog`);
  assert.deepEqual([status, out], [2, "4 posters added."]);
  assert.match(error, /deep\/a.html:2: The attribute rows=“x”/);
  const first = read();
  const added = /<img [^>]*>|&lt;img .*?&gt;|<meta [^>]*>| hidden=""/g;
  assert.deepEqual(
    first.map((text) => text.replace(added, "")),
    Object.values(files).map((it) => it.toString("latin1")),
  );
  assert.match(
    first[2],
    /og:image" content="https:\/\/example.org\/blog\/vida-posters\/\w+.png">.*<img src="..\/vida-posters\/\w+.png" alt="A&#241;o &#60;b&#62;: 5 c&#233;lulas/s,
  );
  vida(`posters ${site} --base-url https://example.org/blog`);
  assert.deepEqual(read(), first);
});
