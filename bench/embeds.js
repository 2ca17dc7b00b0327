// What three playing embeds cost a post.
import { megabytesHeld } from "./memory.js";
import { report } from "./report.js";
import { trace } from "./tasks.js";

const BOARDS = ["", 'pattern="gosper-glider-gun"', 'pattern="pulsar"']
  .map((source) => `<game-of-life ${source} controls="minimal" autoplay></game-of-life>`)
  .join("");

export default async function run(/** @type {import("./report.js").Open} */ open, site) {
  const page = await open(
    `<div style="width: 640px">${BOARDS}</div><div style="height: 9000px"></div>`,
  );
  await page.setViewportSize({ width: 1280, height: 1700 });
  const callbacks = async () => {
    const events = await trace(page, () => page.waitForTimeout(3000));
    return events.filter(({ name }) => name === "TimerFire" || name === "FireAnimationFrame")
      .length;
  };
  const onScreen = await callbacks();
  const held = await megabytesHeld(page);
  // These two draw between generations, and must rest too.
  await page.evaluate(() => {
    for (const life of document.querySelectorAll("game-of-life"))
      Object.assign(life, { trail: 16, follow: true, interval: 200 });
  });
  await page.waitForTimeout(1000);
  await page.evaluate(() => scrollTo(0, 5000));
  await page.waitForTimeout(300);
  report(
    "Timer and frame callbacks in 3 s off screen",
    await callbacks(),
    "",
    { atMost: 0 },
    `${onScreen} on screen`,
  );

  const blank = await page.context().browser().newPage();
  await blank.goto(site.add("/blank.html", "<!doctype html>"));
  report("Memory that three playing embeds add", held - (await megabytesHeld(blank)), " MB", {
    atMost: 8,
  });
}
