// Draws frames with no canvas, in the colours of the tag's own themes.

import type { Theme } from "../element/api.js";
import { channelsOf, GRID_SOLID_FROM_PIXELS } from "../element/core/painter.js";
import { type Channels, mix, type TrailColours } from "../element/core/palette.js";
import { StateColours } from "../element/core/state-colours.js";
import styles from "../element/core/theme.css";
import type { Frame, Game, ViewFrame } from "../engine/game.js";
import type { Pixels } from "../engine/indexed.js";
import { PngWriter } from "../engine/png.js";
import type { Rect } from "../engine/types.js";

function colourOf(name: string, theme: Theme): string {
  const inRule = (selector: string) =>
    styles.match(new RegExp(`${selector}\\S*\\s*{[^}]*?--${name}:\\s*(#\\w+)`))?.[1];
  return (
    (theme === "classic" && inRule("classic")) ||
    (inRule(theme === "dark" ? "\\.dark" : "\\.light") ?? "")
  );
}

export class Raster implements Pixels {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  readonly #pixels: Uint32Array;
  readonly #colours: TrailColours;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly game: Game,
    private readonly theme: Theme = "light",
  ) {
    this.data = new Uint8ClampedArray(4 * width * height);
    this.#pixels = new Uint32Array(this.data.buffer);
    const [alive = "", dead = "", grid = "", trail = "", young = "", mark = ""] = [
      "alive",
      "dead",
      "grid",
      "trail",
      "young",
      "tag",
    ].map((name) => colourOf(name, theme));
    this.#colours = { alive, dead, grid, trail, young, mark };
    this.#fill(0, 0, width, height, pixelOf(channelsOf(colourOf("panel", theme))));
  }

  #fill(left: number, top: number, width: number, height: number, pixel: number): void {
    const within = (at: number, side: number) => Math.max(0, Math.min(side, Math.round(at)));
    const [from, to] = [within(left, this.width), within(left + width, this.width)];
    for (let y = within(top, this.height); y < within(top + height, this.height); y++)
      this.#pixels.fill(pixel, y * this.width + from, y * this.width + to);
  }

  cells(frame: ViewFrame, hasGrid: boolean): this {
    // Reading the rule calls the engine, which would spoil a view into its memory.
    const { columns, rows, left, top, scale, hasStates, shades } = {
      ...frame,
      shades: frame.shades.slice(),
    };
    const [alive = [], dead = [], grid = []] = [
      this.#colours.alive,
      this.#colours.dead,
      this.#colours.grid,
    ].map(channelsOf);
    const states = hasStates
      ? new StateColours(this.game.ruleInfo, this.#colours, this.theme === "dark").pixels
      : undefined;
    const palette =
      states ??
      Uint32Array.from({ length: 256 }, (_, shade) => pixelOf(mix(dead, alive, shade / 255)));
    shades.forEach((shade, at) => {
      this.#fill(
        left + (at % columns) * scale,
        top + Math.floor(at / columns) * scale,
        scale,
        scale,
        palette[shade] ?? 0,
      );
    });
    if (!hasGrid || scale < GRID_SOLID_FROM_PIXELS) return this;
    const line = pixelOf(this.game.ruleInfo.colours.length ? [128, 128, 128, 255] : grid);
    for (let x = 0; x < columns; x++) this.#fill(left + x * scale, top, 1, rows * scale, line);
    for (let y = 0; y < rows; y++) this.#fill(left, top + y * scale, columns * scale, 1, line);
    return this;
  }

  diamonds({ shades, columns, left, top, scale }: Frame): void {
    const [ink, reach] = [
      pixelOf(channelsOf(this.#colours.mark)),
      Math.max(2, Math.round(0.45 * scale)),
    ];
    shades.forEach((shade, at) => {
      const [x, y] = [
        left + ((at % columns) + 0.5) * scale,
        top + (Math.floor(at / columns) + 0.5) * scale,
      ];
      for (let down = -reach; shade && down < reach; down++) {
        const half = reach - Math.abs(down + 0.5);
        this.#fill(x - half, y + down, 2 * half, 1, ink);
      }
    });
  }

  box({ x, y, columns, rows }: Rect): void {
    const [{ left, top, size }, line] = [this.game.locate(x, y), 3];
    const [width, height, ink] = [
      columns * size + line,
      rows * size + line,
      pixelOf(channelsOf(this.#colours.mark)),
    ];
    for (const down of [0, height])
      this.#fill(left - line, top - line + down, width + line, line, ink);
    for (const across of [0, width])
      this.#fill(left - line + across, top - line, line, height + line, ink);
  }

  /** `chunks` go after the header. */
  async png(chunks: BlobPart = ""): Promise<Uint8Array> {
    const writer = new PngWriter();
    writer.add(this);
    return new Uint8Array(await (await writer.finish(chunks)).arrayBuffer());
  }
}

function pixelOf(channels: Channels): number {
  return new Uint32Array(Uint8ClampedArray.from(channels).buffer)[0] ?? 0;
}
