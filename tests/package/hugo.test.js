// The example post, built by Hugo as the manual says, and given its posters by the installed command.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import test from "node:test";
import { chromium } from "@playwright/test";
import { PNG } from "pngjs";
import { launchOptions } from "../support/chromium.js";
import { snippets } from "../support/docs.js";
import { serve } from "../support/server.js";
import { folder, run, tarball } from "./support.js";

const TYPES = { ".png": "image/png", ".xml": "application/xml" };
const recipe = (language) => snippets(language)[0].code;

test("the post shows its boards with scripts on, with scripts off and in the feed", async (context) => {
  const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
  context.after(() => Promise.all([browser.close(), site.close()]));
  const base = `${site.origin}/blog/`;
  const post = readFileSync("examples/one-cell.en.md", "utf8").replace(/<script.*/, "");
  const project = folder("blog", {
    "package.json": "{}",
    "config.toml": recipe("toml").replace("https://example.org/blog/", base),
    "layouts/_default/single.html": `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A post</title>${recipe("go-html-template")}
<style>${readFileSync("examples/post.css", "utf8")}</style></head><body>{{ .Content }}<p id="end">The end</p></body></html>`,
    "layouts/_default/rss.xml": recipe("xml"),
    "content/posts/one-cell.md": `---\ntitle: One cell\n---\n${post}`,
  });
  run(project, "npm", "install", "--no-audit", "--no-fund", tarball());
  cpSync(join(project, "node_modules/vida/dist/vida.js"), join(project, "static/vida.js"));
  run(project, "hugo");
  const built = () =>
    readdirSync(join(project, "public"), { recursive: true })
      .filter(extname)
      .map((path) => [path, readFileSync(join(project, "public", path))]);
  const posters = () =>
    run(project, "node_modules/.bin/vida", "posters", "public", "--base-url", base);
  posters();
  const files = built();
  posters();
  assert.deepEqual(built(), files);
  for (const [path, bytes] of files)
    site.add(
      `/blog/${path}`,
      bytes,
      TYPES[extname(path)] && { "content-type": TYPES[extname(path)] },
    );
  const address = `${base}posts/one-cell/index.html`;
  const pictures = (page) =>
    page.$$eval("game-of-life > img", (all) =>
      all.map((it) => [it.naturalWidth, /live cells/.test(it.alt)]),
    );
  const FOUR = Array(4).fill([1200, true]);

  for (const width of [375, 1280]) {
    const [off, on] = await Promise.all(
      [false, true].map((javaScriptEnabled) =>
        browser.newPage({ javaScriptEnabled, viewport: { width, height: 800 } }),
      ),
    );
    await Promise.all([off.goto(address), on.goto(address)]);
    assert.deepEqual(await pictures(off), FOUR);
    await on.$$eval("game-of-life", (all) => Promise.all(all.map((life) => life.ready)));
    const heights = (page) =>
      page.$$eval("game-of-life", (all) => all.map((it) => it.getBoundingClientRect().height));
    assert.deepEqual(await heights(on), await heights(off));
    const poster = PNG.sync.read(
      await (await on.request.get(await on.$eval("#first > img", (it) => it.src))).body(),
    );
    const drawn = Array.from({ length: 60 * 40 }, (_, at) =>
      Number(poster.data[4 * ((20 * Math.floor(at / 60) + 10) * 1200 + 20 * (at % 60) + 10)] < 100),
    );
    assert.deepEqual(drawn, await on.$eval("#first", (life) => [...life.universe.cells()]));
    await on.getByRole("button", { name: "generation 300" }).click();
    await on.waitForFunction(
      () => Number(document.querySelector("[of=difference]").textContent) > 100,
    );
    assert.equal(
      await off.getAttribute("[property='og:image']", "content"),
      await off.$eval("img", (it) => it.src),
    );
  }

  const reader = await browser.newPage();
  await reader.goto(site.add("/reader.html", ""));
  const html = await reader.evaluate(
    (xml) =>
      new DOMParser().parseFromString(xml, "application/xml").querySelector("item > description")
        .textContent,
    readFileSync(join(project, "public/index.xml"), "utf8"),
  );
  await reader.setContent(html);
  assert.deepEqual(await pictures(reader), FOUR);
});
