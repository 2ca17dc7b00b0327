// Follows the LifeViewer script in a pattern's comments, as it is opened.

import type { Core } from "../../element/core/feature.js";
import type { Rect } from "../../engine/types.js";
import { annotate, checkedAnnotations, MAX_ANNOTATIONS } from "../../share/annotations.js";
import { ANNOTATE } from "./words.js";

export function followViewerScript({ state, playback, stage }: Core): void {
  const { game, preferences } = state;
  const { script } = game;
  if (!script) return;
  const spell = ({ x, y }: Rect) => `${x} ${y}`;
  const marks = script.labels.map(({ text, at, to, during }) => ({
    generations: during?.join(" "),
    text,
    area: spell(at),
    to: to && spell(to),
  }));
  annotate(game, checkedAnnotations({ ...script, marks }), true);
  if (marks.length > MAX_ANNOTATIONS)
    state.tell({
      text: () => state.ui.say(ANNOTATE.tooMany, { count: marks.length, limit: MAX_ANNOTATIONS }),
      lasting: true,
    });

  if (script.middle) {
    const size = script.zoom ?? game.locate(0, 0).size / devicePixelRatio;
    const [columns = 1, rows = 1] = [stage.canvas.clientWidth, stage.canvas.clientHeight].map(
      (side) => Math.max(1, Math.floor(side / size)),
    );
    const [x, y] = [
      Math.round(script.middle[0] - columns / 2),
      Math.round(script.middle[1] - rows / 2),
    ];
    if (Number.isSafeInteger(x + y)) state.look({ glideTo: { x, y, columns, rows } });
  }
  if (script.rate) {
    const interval = Math.min(2000, Math.max(1, Math.round(1000 / script.rate)));
    preferences.bring({ interval, topSpeed: false });
  }
  if (script.hasGrid) preferences.bring({ grid: "tens" });
  if (script.follows) state.look({ follow: true });
  playback.autoplay(script.starts);
}
