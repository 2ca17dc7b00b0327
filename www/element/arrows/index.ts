// Arrows along the edges of a twisted or shifted surface. Those that look alike are joined.
import type { Core, Feature } from "../core/feature.js";

import styles from "./styles.css";

/** In CSS pixels: half a head's width, and how far inside its edge the head's tip lies. */
const [HEAD, INSET] = [7, 12];

function add({ state, stage }: Core): void {
  stage.layer(
    "arrows",
    () => state.game.ruleInfo.arrows.length,
    (context, { color, borderLeftColor, borderRightColor: halo }) => {
      const { game } = state;
      const { width, height } = context.canvas;
      const ratio = width / (stage.canvas.clientWidth || width);
      const { left, top, size } = game.locate(0, 0);
      const { columns, rows } = state.summary;
      const edges = { left, top, right: left + columns * size, bottom: top + rows * size };
      Object.assign(context, { lineCap: "round", lineJoin: "round" });
      for (const { side, at, way, heads } of game.ruleInfo.arrows) {
        const isLevel = side === "top" || side === "bottom";
        const across = edges[side] + ratio * (side === "top" || side === "left" ? INSET : -INSET);
        // Along an endless side, any place is as good as another.
        const along =
          game.ruleInfo.surface === "tube"
            ? (isLevel ? width : height) / 2
            : (isLevel ? left : top) + at * size;
        const point = (ahead: number, aside: number) => {
          const place = [along + ahead * way * ratio, across + aside * ratio];
          return (isLevel ? place : place.reverse()).join(" ");
        };
        let outline = `M${point(-4 * HEAD, 0)}L${point(3 * HEAD, 0)}`;
        for (let tip = 3 * HEAD; tip > (3 - heads) * HEAD; tip -= HEAD)
          outline += `M${point(tip - HEAD, -HEAD)}L${point(tip, 0)}L${point(tip - HEAD, HEAD)}`;
        const arrow = new Path2D(outline);
        Object.assign(context, { strokeStyle: halo, lineWidth: 7 * ratio }).stroke(arrow);
        const strokeStyle = heads === 1 ? color : borderLeftColor;
        Object.assign(context, { strokeStyle, lineWidth: 2.5 * ratio }).stroke(arrow);
      }
    },
  );
}

export const arrows: Feature = { styles, add };
