// Follows as much of a LifeViewer script, in a pattern's comments, as Vida has an equal for.
import type { Parts } from "../../element/parts.js";
import { type Annotation, annotationsOf, checkedAnnotations } from "../../share/annotations.js";

/** Each gives what follows it a later time, and so ends the opening view. */
const WAYPOINTS = ["T", "PAUSE", "POI"];

function wordsOf(comments: string[]): string[] {
  const words: string[] = [];
  let isScript = false;
  for (const [word] of comments.join(" ").matchAll(/"(?:\\.|[^"\\])*"|[^\s"]+/g)) {
    if (word === "[[" || word === "]]") isScript = word === "[[";
    else if (isScript) words.push(word);
  }
  return words;
}

export function followViewerScript({ state, playback, stage }: Parts): void {
  const words = wordsOf(state.universe.comments);
  const bounds = words.length ? state.universe.bounds : null;
  if (!bounds) return;
  const later = words.findIndex((word, at) => WAYPOINTS.includes(word) && words[at + 1] !== "0");
  const opening = later < 0 ? words : words.slice(0, later);
  const has = (name: string) => words.some((word, at) => word === name && words[at + 1] !== "OFF");
  const number = (among: string[], ...names: string[]) => {
    const at = among.findLastIndex((word) => names.includes(word));
    return at >= 0 && Number.isFinite(Number(among[at + 1])) ? Number(among[at + 1]) : null;
  };

  const marks = words.flatMap((word, at): Annotation[] => {
    if (word !== "LABEL" && word !== "ARROW") return [];
    const cell = (first: number) => [
      bounds.x + Math.round(Number(words[first])),
      bounds.y + Math.round(Number(words[first + 1])),
    ];
    const [from, to] = [cell(at + 1), word === "ARROW" ? cell(at + 3) : []];
    if (![...from, ...to].every(Number.isSafeInteger)) return [];
    if (to.length) return [{ text: "", area: from.join(" "), to: to.join(" ") }];
    const quoted = words.slice(at + 3, at + 6).find((word) => word.startsWith('"'));
    return quoted
      ? [
          {
            text: quoted.slice(1, -1).replaceAll("\\n", " ").replace(/\\(.)/g, "$1"),
            area: from.join(" "),
          },
        ]
      : [];
  });
  annotationsOf(state).adopt(
    checkedAnnotations({ marks, stopAt: number(words, "STOP"), loop: number(words, "LOOP") }),
  );

  // A zoom is pixels a cell, or below zero cells a pixel. X and Y count from the pattern's middle.
  const [zoom, dx, dy] = [number(opening, "ZOOM", "Z"), number(opening, "X"), number(opening, "Y")];
  if (zoom || dx || dy) {
    const { clientWidth, clientHeight } = stage.canvas;
    const size = zoom
      ? Math.min(64, Math.max(1 / 64, zoom < 0 ? -1 / zoom : zoom))
      : state.game.locate(0, 0).size / devicePixelRatio;
    const [columns = 1, rows = 1] = [clientWidth, clientHeight].map((side) =>
      Math.max(1, Math.floor(side / size)),
    );
    const x = Math.round(bounds.x + (bounds.columns - columns) / 2 + (dx ?? 0));
    const y = Math.round(bounds.y + (bounds.rows - rows) / 2 + (dy ?? 0));
    if (Number.isSafeInteger(x + y)) state.look({ glideTo: { x, y, columns, rows } });
  }
  const rate = number(opening, "GPS");
  if (rate && rate > 0)
    Object.assign(state, {
      interval: Math.min(2000, Math.max(1, Math.round(1000 / rate))),
      topSpeed: false,
    });
  if (has("GRID")) state.grid = "tens";
  if (has("AUTOFIT")) state.look({ follow: true });
  playback.autoplay(has("AUTOSTART"));
}
