import type { Core } from "../../element/core/feature.js";
import type { Ui } from "../../ui/ui.js";

const QUIET_MS = 200;

/** Something made from the board, and made again once the board or an option has changed. */
export class Latest<Value> {
  /** Undefined until it has first been made. */
  value: Value | undefined;
  madeFrom = "";
  #timer: ReturnType<typeof setTimeout> | undefined;
  #begun = 0;
  #underWay = 0;

  constructor(
    private readonly core: Core,
    ui: Ui,
    private readonly options: () => unknown,
    /** Gives undefined if it was cancelled. */
    private readonly make: () => Promise<Value | undefined>,
  ) {
    ui.observe<Latest<Value>>(this, ["value", "madeFrom"]);
    const remake = () => this.fresh().catch((error) => core.state.fail(error));
    ui.watch(
      // A run changes the board too often to follow. Its own task must not set it off again.
      () =>
        core.playback.playing || (core.state.game.status.busy && !this.#underWay)
          ? JSON.stringify([core.state.game.status.edition, options()])
          : this.#source,
      () => {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(remake, this.value === undefined ? 0 : QUIET_MS);
      },
    );
  }

  /** Undefined while the board or an option has changed since it was made. */
  get current(): Value | undefined {
    return this.madeFrom === this.#source ? this.value : undefined;
  }

  get #source(): string {
    const { revision, language, interval, topSpeed, stride, trail, grid, game } = this.core.state;
    return JSON.stringify([
      revision,
      language,
      interval,
      topSpeed,
      stride,
      trail,
      grid,
      game.status.edition,
      this.options(),
    ]);
  }

  async fresh(): Promise<Value | undefined> {
    const source = this.#source;
    const turn = ++this.#begun;
    if (source === this.madeFrom) return this.value;
    this.#underWay++;
    const value = await this.make().finally(() => this.#underWay--);
    if (value !== undefined && turn === this.#begun) [this.value, this.madeFrom] = [value, source];
    return value;
  }
}
