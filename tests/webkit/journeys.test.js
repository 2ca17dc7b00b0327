// The main journeys in WebKitGTK, through its WebDriver. It needs a display: see scripts/test.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import test, { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { init, Universe } from "../../dist/vida.mjs";
import { serve } from "../support/server.js";

await init();
const [site, spare] = [await serve(), await serve()];
// A port that was free a moment ago.
const { port } = new URL(spare.origin);
spare.close();
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });

async function ask(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
    method,
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function until(work) {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (tries === 100) throw error;
      await sleep(200);
    }
  }
}

const { sessionId } = await until(() => ask("", { capabilities: {} }));
const send = (path, body) => ask(`/${sessionId}/${path}`, body);
await send("window/rect", { width: 1280, height: 900 });
after(async () => {
  await ask(`/${sessionId}`, undefined, "DELETE").finally(() => driver.kill());
  site.close();
});

/** Runs a function in the page, with `life` as its first board. */
const run = (work, ...args) =>
  send("execute/sync", {
    script: `const life = document.querySelector("game-of-life"); return Promise.resolve(life.ready).then(() => (${work})(life, ...arguments))`,
    args,
  });

async function open(url) {
  await send("url", { url });
  await run((life) => {
    // The driver passes on no console.
    window.faults = [];
    addEventListener("error", ({ message }) => faults.push(message));
    life.pause();
  });
}

function click([x, y]) {
  const steps = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return send("actions", { actions: [{ type: "pointer", id: "mouse", actions: steps }] });
}

/** `along` is where in its width. */
async function press(name, along = 0.5) {
  const find = (life, name, along) => {
    const button = [...life.shadowRoot.querySelectorAll("button")].find(
      (it) => it.offsetParent && (it.ariaLabel ?? it.textContent) === name,
    );
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + along * width, y + height / 2];
  };
  await click(await until(() => run(find, name, along)));
}

const draw = async (x, y) =>
  click(await run((life, x, y) => [life.cellRect(x, y).x + 4, life.cellRect(x, y).y + 4], x, y));
const cells = () => run((life) => life.universe.liveCells().join());
const expectRun = (work, expected) =>
  until(async () => assert.deepEqual(await run(work), expected));

test("a blinker is drawn, painted, stepped, kept and undone", async () => {
  await open(site.origin);
  await press("Clear");
  for (const x of [10, 11, 12]) await draw(x, 10);
  await expectRun(
    (life) => {
      const [canvas, cell] = [life.shadowRoot.querySelector("[part=board]"), life.cellRect(11, 10)];
      const { x, y } = canvas.getBoundingClientRect();
      return [...canvas.getContext("2d").getImageData(cell.x - x + 4, cell.y - y + 4, 1, 1).data];
    },
    [0x15, 0x80, 0x3d, 255],
  );
  await press("Step");
  await expectRun(
    (life) => life.shadowRoot.querySelector(".notice").textContent.includes("every 2"),
    true,
  );
  await press("Patterns");
  await expectRun((life) => life.shadowRoot.querySelectorAll(".boards .card").length, 1);
  assert.deepEqual(await run(() => faults), []);

  await open(site.origin);
  assert.equal(await cells(), "11,9,11,10,11,11");
  await press("Reset");
  await press("Random");
  await press("Undo");
  assert.equal(await cells(), "10,10,11,10,12,10");
});

test("the last button of a panel takes its click, and the language is underlined", async () => {
  await open(site.origin);
  await press("Rule");
  await press("Born with 8", 0.8);
  await expectRun((life) => life.universe.rule, "B38/S23");
  await expectRun(
    () =>
      getComputedStyle(document.querySelector("#switches [aria-pressed=true]")).textDecorationLine,
    "underline",
  );
});

test("a link and a PNG reopen, in the app and the iframe", async () => {
  await open(site.origin);
  await press("Random");
  await press("Publish");
  const link = await until(
    async () =>
      (await run((life) => life.shadowRoot.querySelector("textarea").value)).match(/#v1\..+/)[0],
  );
  const [board, picture] = [await cells(), await run((life) => life.toDataURL())];
  await open(`${site.origin}/embed.html${link}`);
  assert.equal(await cells(), board);
  await press("Step");
  await run(
    async (life, picture) => life.load(await (await fetch(picture)).arrayBuffer()),
    picture,
  );
  assert.equal(await cells(), board);
});

const POST = site.add(
  "/post.html",
  '<html lang="en"><script src="vida.js"></script><life-cue for="a" generation="30">Go</life-cue><game-of-life id="a" pattern="gosper-glider-gun" controls="minimal"></game-of-life>',
);

test("the tag plays, and a cue is underlined and drives it", async () => {
  await open(POST);
  await expectRun(
    () => getComputedStyle(document.querySelector("life-cue")).textDecorationLine,
    "underline",
  );
  await click([14, 16]);
  await expectRun((life) => life.universe.population, 41);
  await press("Start");
  await expectRun((life) => life.universe.generation > 33, true);
});

test("each engine gives the cells that it gives in Node", async () => {
  const play = (Universe, rule, topology, generations) => {
    const universe = new Universe(70, 50);
    Object.assign(universe, { rule, topology }).randomize(35, 1);
    universe.step(generations);
    return universe.format("rle");
  };
  await open(POST);
  for (const given of [
    ["B3/S23", "T70,50", 100],
    ["B3/S23", "", 100],
    ["B3/S23", "", 100_000],
    ["B2-a/S12", "P70,50", 50],
    ["B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", "T70,50", 50],
    ["345/2/4", "K70*,50", 50],
    ["R5,C0,M1,S34..58,B34..45,NM", "T70,50", 20],
    ["Langtons-Ant", "S50", 5],
  ]) {
    const found = await run(`(_, ...given) => (${play})(Vida.Universe, ...given)`, ...given);
    assert.equal(found, play(Universe, ...given), given.join(" "));
  }
});
