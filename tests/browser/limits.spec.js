// The limits that only the page has.
import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { expect, test } from "./support.js";

test.use({ isHosted: true });

const soup = (app, side) =>
  app.element.evaluate(
    (life, side) => Object.assign(life, { columns: side, rows: side, seed: side }).ready,
    side,
  );

test("a picture stays within 16,777,216 pixels, and carries its pattern", async ({ app }) => {
  for (const [side, width] of [
    [2048, 4096],
    [2049, 2049],
    [2600, 2600],
  ]) {
    await soup(app, side);
    const { bytes } = await app.download(() => app.press("Export PNG"));
    expect([PNG.sync.read(bytes).width, bytes.includes("iTXtvida")]).toEqual([width, true]);
  }
  // Its text is over 4 MB, and zlib must be able to read it too.
  const url = await app.element.evaluate((life) => life.toDataURL({ area: "0 0" }));
  const png = Buffer.from(url.split(",")[1], "base64");
  const text = inflateSync(png.subarray(png.indexOf("iTXtvida\0\x01") + 13)).toString();
  expect(text === (await app.text()) && text.length > 4 << 20).toBe(true);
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
