// Changes the board's surface, and first asks if that would lose cells.

import { around } from "../../engine/types.js";
import type { Playback } from "../core/playback.js";
import type { State } from "../core/state.js";
import { TEXT } from "../core/words.js";

/** Takes plain edges, or a topology. */
export function chooseSurface(state: State, playback: Playback, surface: string): void {
  state.act((game) => {
    const { count, kept } = game.lossTo(surface);
    const change = async () => {
      const isMade = await game.apply({ setSurface: [surface, kept] });
      const { edges } = game.summary;
      if (isMade !== false && edges === surface) state.preferences.choose({ edges });
    };
    const { viewpoint, universe } = game;
    if (!count || !universe.bounds) return change();
    // The count and the picture must stay true while the reader thinks.
    playback.pause();
    const all = around(kept, universe.bounds);
    // The question covers the bottom of the board, and most of all on a phone.
    game.apply({
      show: { ...all, rows: Math.ceil(all.rows * (state.host.clientWidth < 600 ? 2.2 : 1.2)) },
    });
    state.ask({
      text: () => state.ui.say(TEXT.wouldLose, { count, columns: kept.columns, rows: kept.rows }),
      answers: [[TEXT.discard, change]],
      kept,
      cancelled: () => state.look({ lookFrom: viewpoint }),
    });
  });
}
