// A tag's poster. It is taken from the tag itself, and so shows its first frame.

import { readSettings } from "../../element/core/attributes.js";
import { coreOf } from "../../element/core/element.js";
import type { Core } from "../../element/core/feature.js";
import { overlap } from "../../engine/types.js";
import { altOf, styleOf } from "../../share/poster.js";
import { boardFor } from "../../share/quiz.js";
import { fileName } from "../boards/in-page.js";
import type { Attributes, Tag } from "./snippets.js";

/** In pixels. */
const WIDTH = 1200;
/** Where a PNG's header has its width and height. */
const SIZE_BYTES = [16, 24];

export async function posterOf(
  app: Core,
  { attributes, annotations }: Tag,
): Promise<{ png: Blob; attributes: Attributes } | undefined> {
  const board = boardFor({ attributes, annotations });
  board.autoplay = false;
  // It needs the page's styles, and a place in it.
  Object.assign(board.style, {
    position: "fixed",
    top: "100%",
    width: "640px",
    visibility: "hidden",
  });
  document.body.append(board);
  try {
    await board.ready;
    const { state, pictures } = coreOf(board) as Core;
    const { framedView, outline } = state.game.status;
    const area = state.isPlane ? framedView : (overlap(framedView, outline) ?? outline);
    const picture = await pictures.export({
      area,
      cellSize: Math.max(1, Math.floor(WIDTH / area.columns)),
      grid: state.grid !== "none",
    });
    if (!picture) return undefined;
    const size = new DataView(await picture.png.slice(...SIZE_BYTES).arrayBuffer());
    const labels = annotations.marks.map(({ text }) => text);
    return {
      png: picture.png,
      attributes: {
        src: encodeURIComponent(fileName(app, "png")),
        alt: altOf(app.state.language, state.game, app.state.patternName, labels),
        width: String(size.getUint32(0)),
        height: String(size.getUint32(4)),
        style: styleOf(readSettings(board).settings, annotations.tour.length > 0),
      },
    };
  } finally {
    board.remove();
  }
}
