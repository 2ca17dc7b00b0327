// The pixel for each tint of a frame with trails.
import type { Tint } from "../../engine/game.js";
import { type Colours, channelsOf } from "./painter.js";

export interface TrailColours extends Colours {
  trail: string;
  young: string;
  mark: string;
}

/** The most that a dead cell takes of a hue, so that by lightness alone it is plainly dead. */
const DEAD_STRENGTH = 0.3;

export type Channels = number[];

/** A share of the way between two colours. What is transparent lends none of its own. */
export function mix(from: Channels, to: Channels, share: number): Channels {
  const [behind, ahead] = [(1 - share) * (from[3] ?? 0), share * (to[3] ?? 0)];
  const weight = ahead / (behind + ahead || 1);
  return from.map((start, at) =>
    at === 3 ? behind + ahead : start + weight * ((to[at] ?? 0) - start),
  );
}

export class Palette {
  readonly #pixels = new Uint32Array(256);
  #of = "";
  #colours = new Map<string, Channels>();
  #eased = -1;

  /** `eased` is how far the latest births and deaths have come, from 0 to 1. */
  pixels(tints: Tint[], colours: TrailColours, eased: number): Uint32Array {
    const of = Object.values(colours).join();
    if (of !== this.#of)
      this.#colours = new Map(
        Object.entries(colours).map(([name, css]) => [name, channelsOf(css)]),
      );
    else if (eased === this.#eased) return this.#pixels;
    [this.#of, this.#eased] = [of, eased];
    const named = (name: keyof TrailColours) => this.#colours.get(name) ?? [];
    const channels = new Uint8ClampedArray(this.#pixels.buffer);
    tints.forEach(({ isAlive, hue, strength, isNew }, byte) => {
      const own = mix(
        named(isAlive ? "alive" : "dead"),
        named(hue),
        isAlive ? strength : DEAD_STRENGTH * strength,
      );
      channels.set(isNew ? mix(named(isAlive ? "dead" : "alive"), own, eased) : own, 4 * byte);
    });
    return this.#pixels;
  }
}
