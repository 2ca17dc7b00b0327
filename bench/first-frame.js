// How long the reader of a post waits for the board, on a slow phone.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratchFile } from "./golly.js";
import { report, rounded } from "./report.js";

const RUNS = 9;
const CPU_SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: -1 };
const SETTLING_MS = 700;
const FLOOR_BYTES = 120_000;

/** The least that any script could do. Like the element, it tells of its drawing in a frame. */
const SQUARE = `
  const canvas = document.createElement("canvas");
  document.querySelector("game-of-life").append(canvas);
  requestAnimationFrame(() => {
    canvas.getContext("2d").fillRect(0, 0, 10, 10);
    canvas.dispatchEvent(new Event("life-change", { bubbles: true }));
  });`;

/** @type {(script: string) => string} */
const post = (script) => `<!doctype html><html lang="en"><title>A post</title>
  <script>
    const firstFrame = new Promise((resolve, reject) => {
      addEventListener("life-change", () => resolve(performance.now()));
      addEventListener("life-error", ({ error }) => reject(error));
    });
  </script>
  <script src="${script}" defer></script>
  <h1>A post</h1><p>This gun fires a glider every thirty generations.</p>
  <game-of-life pattern="gosper-glider-gun" controls="minimal" autoplay></game-of-life>`;

/** Random bytes in base64 gzip back to about their own size. */
function floorScript() {
  const padded = (bytes) => `// ${randomBytes(bytes).toString("base64")}${SQUARE}`;
  const excess = gzipSync(padded(FLOOR_BYTES), { level: 9 }).length - FLOOR_BYTES;
  return padded(FLOOR_BYTES - excess);
}

/** @type {(browser: import("@playwright/test").Browser, address: string, expression?: string) => Promise<number>} */ async function timeFirstFrame(
  browser,
  address,
  expression = "firstFrame",
) {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  // The browser is still starting the context's processes, which would share the cores at random.
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  await page.goto(address);
  // Playwright's own `evaluate` would first run its helpers in the page, on the clock.
  const { result, exceptionDetails } = await devtools.send("Runtime.evaluate", {
    expression,
    awaitPromise: true,
  });
  await page.close();
  if (exceptionDetails) throw new Error(`The post did not play: ${result.description}`);
  return result.value;
}

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** When its picture was painted, and how far the page had shifted by the first frame. */
const PAINTED = `
const entries = (type) => new Promise((resolve) => {
  new PerformanceObserver((list) => resolve(list.getEntries())).observe({ type, buffered: true });
  setTimeout(resolve, 500, []);
});
(document.querySelector("game-of-life") ? firstFrame : Promise.resolve()).then(async () =>
  JSON.stringify([(await entries("element"))[0].renderTime, (await entries("layout-shift")).reduce((sum, it) => sum + it.value, 0)]));`;

async function reportPoster(/** @type {import("@playwright/test").Browser} */ browser, site) {
  const file = scratchFile("poster.html", `${post("ours.js")}<p>It never stops.</p>`);
  execFileSync(process.execPath, ["dist/cli.mjs", "posters", dirname(file)]);
  const html = readFileSync(file, "utf8").replace("<img", '<img elementtiming="poster"');
  const [, picture] = html.match(/src="(vida-posters[^"]+)/);
  site.add(`/${picture}`, readFileSync(join(dirname(file), picture)), {
    "content-type": "image/png",
  });
  const plain = html.replace(/<script src.*|<\/?game-of-life[^>]*>/g, "");
  const posts = [site.add("/poster.html", html), site.add("/plain.html", plain)].map((address) => ({
    address,
    runs: [],
  }));
  for (let run = 0; run < RUNS; run++)
    for (const { address, runs } of posts)
      runs.push(JSON.parse(await timeFirstFrame(browser, address, PAINTED)));
  const [ours, image] = posts.map(({ runs }) => median(runs.map(([time]) => time)));
  report(
    "A poster's paint, against a plain image's",
    ours / image,
    "×",
    { atMost: 1.2 },
    `${rounded(ours)} ms against ${rounded(image)} ms`,
  );
  report(
    "Layout shift, up to the first frame",
    Math.max(...posts[0].runs.map(([, shift]) => shift)),
    "",
    { atMost: 0 },
  );
}

export default async function run(/** @type {import("./report.js").Open} */ open, site) {
  const blank = await open();
  const browser = blank.context().browser();
  await blank.close();

  const scripts = { ours: readFileSync("dist/vida.js"), floor: floorScript() };
  const posts = Object.entries(scripts).map(([name, script]) => {
    site.add(`/${name}.js`, gzipSync(script, { level: 9 }), { "content-encoding": "gzip" });
    return { address: site.add(`/${name}.html`, post(`${name}.js`)), times: [] };
  });
  for (let run = 0; run < RUNS; run++) {
    for (const { address, times } of posts) times.push(await timeFirstFrame(browser, address));
  }
  const [ours, floor] = posts.map(({ times }) => median(times));
  const times = `${rounded(ours)} ms against ${rounded(floor)} ms`;
  report("First frame of a post, against the floor", ours / floor, "×", { atMost: 2.25 }, times);
  await reportPoster(browser, site);
}
