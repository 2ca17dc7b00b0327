// Marks who will be born and who will die, with each cell's neighbours where there is room.
import { TEXT } from "../text/element.js";
import { ICONS, icon } from "../ui/icons.js";
import type { Appearance } from "./appearance.js";
import type { Stage } from "./stage.js";
import type { State } from "./state.js";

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
      const { fates } = state.game;
      const frame = state.game.frame("fates");
      const { shades, columns, left, top } = frame;
      const { alive, dead } = appearance.colours;
      const { color: born, borderLeftColor: dying, borderRightColor: cross } = style;
      const [births, deaths, crosses] = [new Path2D(), new Path2D(), new Path2D()];
      const counts: [string, number, number, string][] = [];
      scale = frame.scale;
      const [withCounts, middle] = [hasCounts(), hasCounts() ? 0.62 : 0.5];
      const radius = scale * (withCounts ? 0.2 : 0.3);
      shades.forEach((byte, at) => {
        const fate = fates[byte];
        if (!fate || !(fate.alive || fate.neighbours)) return;
        const [dies, isBorn] = [fate.alive && !fate.next, fate.next && !fate.alive];
        const [x, y] = [left + (at % columns) * scale, top + Math.floor(at / columns) * scale];
        const [cx, cy] = [x + middle * scale, y + middle * scale];
        if (withCounts)
          counts.push([String(fate.neighbours), x, y, dies ? cross : fate.alive ? dead : alive]);
        if (dies) deaths.rect(x, y, scale, scale);
        if (scale < SHAPES_FROM_PIXELS) {
          if (isBorn) births.rect(x, y, scale, scale);
        } else if (isBorn) {
          births.moveTo(cx, cy);
          births.arc(cx, cy, radius, 0, 7);
        } else if (dies) {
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
