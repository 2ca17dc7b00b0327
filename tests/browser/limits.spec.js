// The limits that only the page has.
import { PNG } from "pngjs";
import { expect, test } from "./support.js";

const BARE_IMAGE =
  "The pattern is too large to travel inside the picture, so the picture will not reopen.";

const soup = (app, side) =>
  app.element.evaluate(
    (life, side) => Object.assign(life, { columns: side, rows: side, seed: side }).ready,
    side,
  );

test("a picture stays within 16,777,216 pixels, and says when it carries no pattern", async ({
  app,
}) => {
  for (const [side, width, carries] of [
    [2048, 4096, true],
    [2049, 2049, true],
    [2600, 2600, false],
  ]) {
    await soup(app, side);
    const { bytes } = await app.download(() => app.press("Export PNG"));
    expect([PNG.sync.read(bytes).width, bytes.includes("iTXtvida")]).toEqual([width, carries]);
    await expect(app.element.locator("[part=note] p").first()).toHaveText(
      carries ? "" : BARE_IMAGE,
    );
  }
});

test("a link stays within 64 KB", async ({ app }) => {
  await app.tab("Publish");
  await soup(app, 520);
  const preview = app.element.getByRole("textbox", { name: "Text to copy" });
  await expect
    .poll(async () => new URL(await preview.inputValue(), "file:///").hash.length)
    .toBeGreaterThan(50_000);
  await soup(app, 620);
  await expect(app.element.getByText("too large for that")).toBeVisible();
});
