// A hosted copy with no network, and after a new build.
import { readdirSync, readFileSync } from "node:fs";
import { Board, expect, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

/** The same files under /vida/, as another build would stamp them. */
function deploy(site, stamp) {
  const [, own] = readFileSync("dist/index.html", "utf8").match(/\?v=(\w+)/);
  for (const name of readdirSync("dist").filter((it) => /\./.test(it))) {
    const bytes = readFileSync(`dist/${name}`);
    site.add(
      `/vida/${name}`,
      /index|worker/.test(name) ? bytes.toString().replaceAll(own, stamp) : bytes,
    );
  }
  site.add("/vida/", readFileSync("dist/index.html", "utf8").replaceAll(own, stamp), {
    "content-type": "text/html",
  });
}

const keptStamps = (page) =>
  page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept.flat().map(({ url }) => url.split("=").at(-1));
  });
const loadedStamps = (page) =>
  page.$$eval("script[src]", (all) => all.map(({ src }) => src.split("=").at(-1)));

test("the app reloads offline, and takes a new build at the next visit, with My boards whole", async ({
  page,
  site,
  context,
  complaints,
}) => {
  deploy(site, "first");
  await page.goto(`${site.origin}/vida/`);
  const app = await new Board(page).ready();
  await app.press("Clear");
  await app.click(3, 3);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(
    `${site.origin}/vida/`,
  );
  const reopen = async (stamp) => {
    await page.reload();
    expect([await (await app.ready()).cells(), await loadedStamps(page)]).toEqual([
      ["3,3"],
      [stamp, stamp],
    ]);
  };
  site.isDown = true;
  await reopen("first");
  await app.tab("Publish");
  await app.element.getByRole("radio", { name: "Tag", exact: true }).check();
  expect((await app.download(() => app.press("Download vida.js"))).bytes.length).toBeGreaterThan(
    100_000,
  );

  site.isDown = false;
  deploy(site, "second");
  await reopen("second");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => keptStamps(page)).toEqual(Array(7).fill("second"));
  site.isDown = true;
  await reopen("second");

  site.isDown = false;
  site.add("/vida/vida.js", "window.isNewest = true");
  const post = await context.newPage();
  await post.goto(site.add("/vida/post.html", '<script src="vida.js"></script>'));
  expect(await post.evaluate(() => window.isNewest)).toBe(true);
  complaints.splice(
    0,
    Infinity,
    ...complaints.filter((it) => !/ERR_|fetching the script/.test(it)),
  );
});

test("a post and an iframe install nothing", async ({ post, page }) => {
  await post('<game-of-life></game-of-life><iframe src="/embed.html"></iframe>');
  await new Board(page, page.frameLocator("iframe").locator("game-of-life")).ready();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
