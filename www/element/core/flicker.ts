// Spots a board that flashes: much of it changes, and changes straight back.

/** WCAG's share of the view that may flash. */
const MAX_SHARE = 0.25;

export class Flicker {
  seen = false;
  #frames: Uint8Array[] = [];
  #revision = -1;

  /** Takes each generation's shades in turn. A glide draws one several times. */
  watch(revision: number, shades: Uint8Array): void {
    if (revision === this.#revision) return;
    this.#revision = revision;
    const [last, earlier] = this.#frames;
    this.#frames = [shades.slice(), ...this.#frames.slice(0, 1)];
    if (last?.length !== shades.length || earlier?.length !== shades.length) return;
    let swing = 0;
    shades.forEach((shade, at) => {
      const between = last[at] as number;
      const [there, back] = [between - (earlier[at] as number), between - shade];
      if (there * back > 0) swing += Math.min(Math.abs(there), Math.abs(back));
    });
    this.seen ||= swing > MAX_SHARE * 255 * shades.length;
  }
}
