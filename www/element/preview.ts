// Marks who will be born and who will die, with each cell's neighbours where there is room.
import type { Frame } from "../engine/game.js";
import { bytesAt } from "../engine/init.js";
import { TEXT } from "../text/element.js";
import { ICONS, icon } from "../ui/icons.js";
import type { Appearance } from "./appearance.js";
import type { Stage } from "./stage.js";
import type { State } from "./state.js";

/** The bits of a fate, above its count of neighbours. */
const [ALIVE, NEXT] = [16, 32];
const SHAPES_FROM_PIXELS = 6;
const COUNTS_FROM_CSS_PIXELS = 22;

/** Gives the legend. */
export function addPreview(state: State, stage: Stage, appearance: Appearance): HTMLElement {
  const { ui } = state;
  let scale = 1;
  const hasCounts = () => scale >= COUNTS_FROM_CSS_PIXELS * devicePixelRatio;

  stage.layer(
    "fates",
    () => state.preview,
    (context, style) => {
      const frame: Frame = state.game.fates_frame();
      const { pointer, columns, rows, left, top } = frame;
      const { alive, dead } = appearance.colours;
      const { color: born, borderLeftColor: dying, borderRightColor: cross } = style;
      const [births, deaths, crosses] = [new Path2D(), new Path2D(), new Path2D()];
      const counts: [string, number, number, string][] = [];
      scale = frame.scale;
      const [withCounts, middle] = [hasCounts(), hasCounts() ? 0.62 : 0.5];
      const radius = scale * (withCounts ? 0.2 : 0.3);
      bytesAt(pointer, columns * rows).forEach((fate, at) => {
        if (!fate) return;
        const [x, y] = [left + (at % columns) * scale, top + Math.floor(at / columns) * scale];
        const [cx, cy, change] = [x + middle * scale, y + middle * scale, fate & (ALIVE | NEXT)];
        if (withCounts)
          counts.push([
            String(fate & 15),
            x,
            y,
            change === ALIVE ? cross : fate & ALIVE ? dead : alive,
          ]);
        if (change === ALIVE) deaths.rect(x, y, scale, scale);
        if (scale < SHAPES_FROM_PIXELS) {
          if (change === NEXT) births.rect(x, y, scale, scale);
        } else if (change === NEXT) {
          births.moveTo(cx, cy);
          births.arc(cx, cy, radius, 0, 7);
        } else if (change === ALIVE) {
          for (const slope of [radius, -radius]) {
            crosses.moveTo(cx - radius, cy - slope);
            crosses.lineTo(cx + radius, cy + slope);
          }
        }
      });
      Object.assign(context, {
        fillStyle: dying,
        strokeStyle: cross,
        lineWidth: Math.max(1, scale / 12),
      });
      context.fill(deaths);
      context.stroke(crosses);
      Object.assign(context, {
        fillStyle: born,
        font: `600 ${0.4 * scale}px system-ui`,
        textAlign: "center",
      });
      context.fill(births);
      for (const [count, x, y, colour] of counts) {
        context.fillStyle = colour;
        context.fillText(count, x + 0.23 * scale, y + 0.4 * scale);
      }
    },
  );

  const key = (kind: "born" | "dies", outline: string) =>
    ui.h("span", { class: kind }, icon(outline), TEXT[kind]);
  return ui.h(
    "p",
    { class: "legend row hint", part: "legend", hidden: () => !state.preview },
    key("born", "M10 10h.1"),
    key("dies", ICONS.close),
    ui.h("span", {}, () => (scale ? (hasCounts() ? TEXT.counts : "") : TEXT.tooSmall)),
  );
}
