// Marks who will be born and who will die, with each cell's neighbours where there is room.

import type { Phrases } from "../../text/language.js";
import { ICONS, icon } from "../../ui/icons.js";
import { flag } from "../core/attributes.js";
import type { Core, Feature } from "../core/feature.js";
import styles from "./styles.css";

const PREVIEW = {
  born: ["will be born", "va a nacer"],
  dies: ["will die", "va a morir"],
  counts: ["numbers count live neighbours", "los números indican las vecinas vivas"],
  tooSmall: ["zoom in to see them", "acerca la vista para verlas"],
  noPreview: [
    "Births and deaths are not marked under this rule.",
    "Con esta regla no se marcan los nacimientos ni las muertes.",
  ],
} as const satisfies Phrases;

const SHAPES_FROM_PIXELS = 6;
const COUNTS_FROM_CSS_PIXELS = 22;

const DIAGONALS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

function add({ state, stage, place }: Core): void {
  const { ui } = state;
  let scale = 1;
  const applies = () => state.ruleInfo?.hasPreview ?? true;
  const hasCounts = () => scale >= COUNTS_FROM_CSS_PIXELS * devicePixelRatio;

  stage.layer(
    "fates",
    () => state.preview && applies(),
    (context, style) => {
      const { fates } = state.game;
      const frame = state.game.frame("fates");
      const { shades, columns, left, top } = frame;
      const { color: born, borderLeftColor: dying, borderRightColor: cross } = style;
      const { borderTopColor: onAlive, borderBottomColor: onDead } = style;
      const [births, deaths, crosses] = [new Path2D(), new Path2D(), new Path2D()];
      const counts: [string, number, number, string][] = [];
      scale = frame.scale;
      const withCounts = hasCounts();
      const line = withCounts ? 1 : 0;
      // A count sits in the middle, inside the ring or between the tips of the cross.
      const [inner, outer] = withCounts ? [0.26 * scale, 0.41 * scale] : [0, 0.3 * scale];
      shades.forEach((byte, at) => {
        const fate = fates[byte];
        if (!fate || !(fate.alive || fate.neighbours)) return;
        const [dies, isBorn] = [fate.alive && !fate.next, fate.next && !fate.alive];
        const [x, y] = [left + (at % columns) * scale, top + Math.floor(at / columns) * scale];
        const [cx, cy] = [x + scale / 2, y + scale / 2];
        const ink = dies ? cross : isBorn ? born : fate.alive ? onAlive : onDead;
        if (withCounts) counts.push([String(fate.neighbours), cx, cy, ink]);
        if (dies) deaths.rect(x + line, y + line, scale - line, scale - line);
        if (scale < SHAPES_FROM_PIXELS) {
          if (isBorn) births.rect(x, y, scale, scale);
        } else if (isBorn) {
          births.moveTo(cx + outer, cy);
          births.arc(cx, cy, outer, 0, 7);
        } else if (dies) {
          for (const [across, down] of DIAGONALS) {
            crosses.moveTo(cx + across * inner, cy + down * inner);
            crosses.lineTo(cx + across * outer, cy + down * outer);
          }
        }
      });
      const lineWidth = Math.max(1, scale / (withCounts ? 16 : 12));
      Object.assign(context, { fillStyle: dying, strokeStyle: cross, lineWidth });
      context.fill(deaths);
      context.stroke(crosses);
      Object.assign(context, {
        fillStyle: born,
        strokeStyle: born,
        font: `600 ${0.48 * scale}px system-ui`,
        textAlign: "center",
      });
      if (withCounts) context.stroke(births);
      else context.fill(births);
      const drop = context.measureText("8").actualBoundingBoxAscent / 2;
      for (const [count, x, y, colour] of counts) {
        context.fillStyle = colour;
        context.fillText(count, x, y + drop);
      }
    },
  );

  const remark = () => {
    if (!applies()) return PREVIEW.noPreview;
    return scale ? (hasCounts() ? PREVIEW.counts : "") : PREVIEW.tooSmall;
  };
  const key = (kind: "born" | "dies", outline: string) =>
    ui.h("span", { class: kind, hidden: () => !applies() }, icon(outline), PREVIEW[kind]);
  state.hidesTrails.push(() => state.preview);
  const legend = ui.h(
    "p",
    {
      class: () => `legend row hint ${hasCounts() ? "counted" : ""}`,
      part: "legend",
      hidden: () => !state.preview,
    },
    key("born", "M16 10a6 6 0 1 0 0 .1"),
    key("dies", ICONS.close),
    ui.h("span", {}, remark),
  );
  place("after", legend);
}

export const preview: Feature = { styles, attributes: { preview: flag }, add };
