// Runs the suites named in the arguments, or all. docs/performance.md explains the method.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/chromium.js";
import { serve } from "../tests/support/server.js";

import { ISOLATED } from "./report.js";

const SUITES = [
  "size",
  "first-frame",
  "stepping",
  "hensel",
  "families",
  "large",
  "playing",
  "plane",
  "states",
  "reading",
  "responsive",
  "drawing",
  "embeds",
  "insight",
  "experiment",
  "search",
  "endurance",
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
const unknown = chosen.find((name) => !SUITES.includes(name));
if (unknown) throw new Error(`There is no suite “${unknown}”. Choose among: ${SUITES.join(", ")}.`);

const site = await serve();
const browser = await chromium.launch(launchOptions);
console.log(`${cpus()[0].model}, ${cpus().length} cores; Chromium ${browser.version()}`);

/** @type {import("./report.js").Open} */
async function open(body = "") {
  for (const context of browser.contexts()) await context.close();
  const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
  const html = `<!doctype html><script src="/vida.js"></script>${body}`;
  await page.goto(site.add("/bench.html", html, ISOLATED));
  await page.evaluate(async () => {
    const { memory } = await Vida.init();
    Object.assign(window, { memory, life: document.querySelector("game-of-life") });
    await window.life?.ready;
  });
  return page;
}

try {
  for (const name of chosen) {
    console.log(`\n${name}`);
    await (await import(`./${name}.js`)).default(open, site);
  }
} finally {
  await browser.close();
  site.close();
}
