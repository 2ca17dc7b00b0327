// Draws the cells, with their trails and grid, and keeps drawing while anything is in motion.
import type { Tint, ViewFrame } from "../../engine/game.js";
import type { Appearance } from "./appearance.js";
import { paint, paintTens } from "./painter.js";
import { lessMotion, type Playback } from "./playback.js";
import type { State } from "./state.js";

/** In this time a glide covers all but 1/e of what is left of its way. */
const GLIDE_MS = 160;
const FRAME_MS = 16;
/** From this interval up, births and deaths ease in over half of it, up to the longest. */
const [EASED_FROM_MS, LONGEST_EASING_MS] = [150, 250];

export class BoardPainter {
  #drawnAt = 0;
  /** The generation on screen, and since when. */
  #shown = { generation: -1, since: 0 };

  constructor(
    private readonly state: State,
    private readonly playback: Playback,
    private readonly appearance: Appearance,
  ) {
    state.ui.watch(
      () => `${this.#trail} ${state.grid}`,
      () => state.loaded && state.viewChanged(),
    );
    // Trails that are only hidden for a while go on being kept.
    state.ui.watch(
      () => !state.trail || state.settings.theme === "classic",
      (isUnwanted) => isUnwanted && state.look("endTrail"),
    );
  }

  /** In generations. */
  get #trail(): number {
    const { trailLength, settings, hidesTrails } = this.state;
    return settings.theme === "classic" || hidesTrails.some((is) => is()) ? 0 : trailLength;
  }

  draw(context: CanvasRenderingContext2D): void {
    const { state } = this;
    const { game, flicker, grid } = state;
    const now = performance.now();
    game.moveCamera(this.#glideShare(now), this.playback.playing);
    this.#drawnAt = now;
    const colours = this.appearance.colours;
    const tints = this.#trail ? game.tints : [];
    const eased = this.#trail ? this.#eased(now) : 1;
    const { isGliding, revision } = game.status;

    const frame = game.frame(this.#trail ? { trails: this.#trail } : "cells");
    const palette = this.appearance.paletteOf(frame, eased);
    if (flicker && !flicker.seen) flicker.watch(revision, plainShades(frame, tints));
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    paint(context, frame, colours, grid !== "none", palette);
    if (grid === "tens") paintTens(context, frame);
    // The frame under way must end first.
    if (isGliding || (frame.isTinted && eased < 1)) queueMicrotask(() => state.viewChanged());
  }

  #glideShare(now: number): number {
    const { status } = this.state.game;
    if (!status.following && !status.isGliding) return 1;
    if (!this.state.onScreen || lessMotion().matches) return 1;
    // After a rest, a glide begins with one frame's worth.
    const elapsed = now - this.#drawnAt;
    return (
      1 - Math.exp(-(elapsed > 4 * GLIDE_MS || !status.isGliding ? FRAME_MS : elapsed) / GLIDE_MS)
    );
  }

  #eased(now: number): number {
    const { interval, topSpeed, universe } = this.state;
    const { generation } = universe;
    if (generation !== this.#shown.generation) {
      const isSlow = this.playback.playing && !topSpeed && interval >= EASED_FROM_MS;
      this.#shown = { generation, since: isSlow && !lessMotion().matches ? now : -Infinity };
    }
    return Math.min(
      1,
      (now - this.#shown.since + FRAME_MS) / Math.min(LONGEST_EASING_MS, interval / 2),
    );
  }
}

function plainShades({ shades, isTinted, hasStates }: ViewFrame, tints: Tint[]): Uint8Array {
  if (hasStates) return shades.map((state) => (state === 1 ? 255 : 0));
  return isTinted ? shades.map((byte) => (tints[byte]?.isAlive ? 255 : 0)) : shades;
}
