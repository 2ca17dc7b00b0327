// What pages and stored boards rely on. A name may be added here; none may ever go.
import { readFileSync } from "node:fs";
import { Board, expect, test } from "./support.js";

const RECORD = readFileSync("tests/fixtures/record-v1.json", "utf8");

test("the element has exactly these members and parts", async ({ post }) => {
  const board = await post("<game-of-life></game-of-life>");
  const names = await board.element.evaluate((life) => ({
    global: Object.keys(Vida),
    members: Object.getOwnPropertyNames(Object.getPrototypeOf(life)).filter(
      (name) => !/Callback|constructor/.test(name),
    ),
    parts: [
      ...new Set([...life.shadowRoot.querySelectorAll("[part]")].flatMap((node) => [...node.part])),
    ],
  }));
  expect(Object.values(names).map((list) => list.sort().join(" "))).toEqual([
    "Universe init",
    "autoplay cellRect census check columns compare controls density edges fit follow goTo goal goalCells grid hint interval label load loop pattern pause play playing " +
      "preview readonly ready refresh reset restore rows rule seed show src startAt step stopAt sync theme toDataURL toggle trail universe view",
    "board button census controls counters error frame generation legend note play population rate reset restore settings step tools",
  ]);
});

for (const source of ["link", "record"]) {
  test(`a stored ${source} of version 1 opens whole`, async ({ page, site }) => {
    await page.goto(site.add("/blank.html", ""));
    if (source === "record")
      await page.evaluate((record) => localStorage.setItem("vida:board", record), RECORD);
    const fragment =
      source === "link" ? readFileSync("tests/fixtures/link-v1.txt", "utf8").trim() : "";
    await page.goto(`${site.origin}/${fragment}`);
    const app = await new Board(page).ready();
    expect(await app.text()).toBe(JSON.parse(RECORD).pattern);
    await expect(app.field("Speed (ms/gen)")).toHaveValue("40");
    const { height } = await app.canvas.boundingBox();
    expect(Math.round(height / (await app.cellSize()))).toBe(10);
    await app.press("Step");
    expect(await app.read("generation")).toBe(14);
  });
}
