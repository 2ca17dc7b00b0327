// Six patterns under the board, each of which starts at one tap.
import type { Core, Feature } from "../../element/core/feature.js";
import { thumbnail } from "../../element/core/thumbnail.js";
import { Universe } from "../../engine/universe.js";
import { button } from "../../ui/controls.js";
import type { Demo, Demos } from "./demo.js";
import { demos } from "./demo.js";
import { LIBRARY } from "./library.js";
import { SHOWPIECES } from "./words.js";

interface Showpiece extends Demo {
  id: string;
  label: keyof typeof SHOWPIECES;
  /** The generation of its picture. */
  pictured: number;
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

export const showpieces: Feature = {
  add: (core) => core.place("after", row(core, core.need(demos))),
};

function row(core: Core, player: Demos): HTMLElement {
  const { state } = core;
  const { ui } = state;
  const card = (piece: Showpiece) => {
    const { id, label, pictured } = piece;
    const name = LIBRARY.find((entry) => entry.id === id)?.name ?? SHOWPIECES[label];
    const spoken = () => [...new Set([ui.say(SHOWPIECES[label]), ui.say(name)])].join(": ");
    const open = () => player.open(piece, () => Universe.named(id));
    const picture = ui.lazily(
      ui.h("span"),
      () => state.loaded,
      () => {
        const universe = Universe.named(id);
        universe.step(pictured);
        return [thumbnail(universe)];
      },
    );
    return button(
      ui,
      { "aria-label": spoken, title: name, "aria-current": () => player.shows(piece) },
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
