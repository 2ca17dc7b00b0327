// Six patterns under the board, each of which starts at one tap.
import type { Parts } from "../../element/parts.js";
import type { Command } from "../../engine/game.js";
import { SHOWPIECES } from "../../text/patterns.js";
import { button } from "../../ui/controls.js";
import { thumbnail } from "../../ui/thumbnail.js";
import { sizeFor } from "../screen-size.js";
import { LIBRARY } from "./library.js";
import type { Opener } from "./open.js";

interface Showpiece {
  id: string;
  label: keyof typeof SHOWPIECES;
  /** The generation of its picture. */
  pictured: number;
  interval: number;
  /** Where it does its work, as x, y, columns and rows. */
  stage: [number, number, number, number];
  isFollowed?: boolean;
}

const PIECES: Showpiece[] = [
  { id: "gosper-glider-gun", label: "gun", pictured: 46, interval: 50, stage: [1, 1, 40, 26] },
  {
    id: "spaceship-fleet",
    label: "fleet",
    pictured: 0,
    interval: 60,
    stage: [0, 0, 60, 49],
    isFollowed: true,
  },
  { id: "gabriels-p138", label: "dance", pictured: 30, interval: 70, stage: [-8, -8, 31, 31] },
  { id: "acorn", label: "acorn", pictured: 0, interval: 25, stage: [-38, -24, 66, 50] },
  {
    id: "puffer-train",
    label: "train",
    pictured: 56,
    interval: 40,
    stage: [0, -6, 50, 30],
    isFollowed: true,
  },
  {
    id: "spacefiller",
    label: "flood",
    pictured: 12,
    interval: 60,
    stage: [-12, -12, 51, 51],
    isFollowed: true,
  },
];

export function showpieces(parts: Parts, opener: Opener): HTMLElement {
  const { state, playback, engine, loader, stage } = parts;
  const { ui } = state;
  /** The one on screen, with the number of its board and the pace that it took the place of. */
  const shown = ui.observe({ id: "", board: -1, interval: 0 });
  const isShown = (id: string) => shown.id === id && shown.board === state.status?.board;
  // Its pace and its camera must not outlast it, unless the reader has made them their own.
  state.farewells.push(() => {
    const piece = PIECES.find(({ id }) => isShown(id));
    if (piece?.interval === state.interval) state.interval = shown.interval;
    if (piece?.isFollowed) state.look({ follow: false });
  });

  // Its plane and its distant view are no place to draw, so wiping it brings back the first board.
  state.beforeWiping = () => {
    if (!PIECES.some(({ id }) => isShown(id))) return false;
    const size = sizeFor(stage.canvas) ?? { columns: 60, rows: 40 };
    const blank = new engine.Universe(size.columns, size.rows);
    loader.replace(() => state.game.open(blank, { reopen: { ...size, view: null } }));
    return true;
  };

  const start = ({ id, interval, stage: [x, y, columns, rows], isFollowed = false }: Showpiece) => {
    const view: Command[] = [{ show: { x, y, columns, rows } }, { follow: isFollowed }];
    Object.assign(shown, { id, board: state.game.status.board, interval: state.interval });
    Object.assign(state, { interval, topSpeed: false, stride: 1 });
    state.look(...view);
    playback.play();
  };
  const card = (piece: Showpiece) => {
    const { id, label, pictured } = piece;
    const name = LIBRARY.find((entry) => entry.id === id)?.name ?? SHOWPIECES[label];
    const spoken = () => [...new Set([ui.say(SHOWPIECES[label]), ui.say(name)])].join(": ");
    const open = () =>
      opener.open(
        () => engine.Universe.named(id),
        () => start(piece),
      );
    const picture = ui.lazily(
      ui.h("span"),
      () => state.loaded,
      () => {
        const universe = engine.Universe.named(id);
        universe.step(pictured);
        return [thumbnail(universe)];
      },
    );
    return button(
      ui,
      { "aria-label": spoken, title: name, "aria-current": () => isShown(id) },
      open,
      picture,
      SHOWPIECES[label],
    );
  };
  return ui.h(
    "div",
    { class: "showpieces", role: "group", "aria-label": SHOWPIECES.title },
    ...PIECES.map(card),
  );
}
