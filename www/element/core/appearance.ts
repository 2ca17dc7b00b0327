// The colours that the page's styles give the board, and whether the page is dark.
import type { ViewFrame } from "../../engine/game.js";
import { on } from "../../ui/ui.js";
import type { Colours } from "./painter.js";
import { Palette, type TrailColours } from "./palette.js";
import type { State } from "./state.js";
import { StateColours } from "./state-colours.js";

/** What a board that is in no document is exported with. */
const UNSTYLED: Colours = { alive: "#15803d", dead: "#fdfefd", grid: "#e2e8e3" };

export class Appearance {
  /** Invisible elements whose colours have a transition, so that any change raises an event. */
  readonly pageProbe: HTMLElement;
  readonly boardProbe: HTMLElement;
  /** Grows whenever a colour may have changed. */
  revision = 0;
  #darkPage = false;
  readonly #trails = new Palette();
  #states: { of: string; value: StateColours } | undefined;

  constructor(private readonly state: State) {
    const probe = (name: string) =>
      on(state.ui.h("i", { class: `probe ${name}` }), "transitionend", () => this.refresh());
    this.pageProbe = probe("page");
    this.boardProbe = probe("colours");
  }

  get dark(): boolean {
    const { theme } = this.state.settings;
    return theme === "dark" || (theme !== "light" && this.#darkPage);
  }

  get colours(): Colours {
    return this.state.ruleInfo?.isColoured ? this.stateColours.board : this.#themeColours;
  }

  get stateColours(): StateColours {
    const [{ ruleInfo }, theme] = [this.state.game, this.trailColours];
    const of = JSON.stringify([
      ruleInfo.roles[1]?.kind,
      ruleInfo.states,
      ruleInfo.colours,
      theme,
      this.dark,
    ]);
    if (this.#states?.of !== of)
      this.#states = { of, value: new StateColours(ruleInfo, theme, this.dark) };
    return this.#states.value;
  }

  /** The pixel for each of a frame's bytes, unless they are shades. */
  paletteOf(
    { isTinted, hasStates }: Pick<ViewFrame, "isTinted" | "hasStates">,
    eased = 1,
  ): Uint32Array | undefined {
    if (hasStates) return this.stateColours.pixels;
    return isTinted
      ? this.#trails.pixels(this.state.game.tints, this.trailColours, eased)
      : undefined;
  }

  get #themeColours(): Colours {
    const { color, borderLeftColor, borderRightColor } = getComputedStyle(this.boardProbe);
    return color ? { alive: color, dead: borderLeftColor, grid: borderRightColor } : UNSTYLED;
  }

  get trailColours(): TrailColours {
    const { borderTopColor, borderBottomColor, outlineColor } = getComputedStyle(this.boardProbe);
    const { alive } = UNSTYLED;
    return {
      ...this.#themeColours,
      trail: borderTopColor || alive,
      young: borderBottomColor || alive,
      mark: outlineColor || alive,
    };
  }

  /** Any CSS colour, such as one with `var()`, in a form that a canvas takes. */
  resolve(colour: string): string {
    this.boardProbe.style.caretColor = colour;
    return getComputedStyle(this.boardProbe).caretColor || colour;
  }

  // Light text means a dark page, whether it got there by `color-scheme` or by its own styles.
  refresh(): void {
    this.revision++;
    this.#darkPage = lightness(getComputedStyle(this.pageProbe).color) > 0.55;
    this.state.statusChanged();
    this.state.viewChanged();
  }
}

/** From 0 to 1, for a colour as `getComputedStyle` writes it. */
function lightness(colour: string): number {
  const [first = 0, second = 0, third = 0] = colour.match(/(?<=[ (])[\d.]+/g)?.map(Number) ?? [];
  if (colour.startsWith("ok")) return first;
  if (colour.startsWith("l")) return first / 100;
  return (0.3 * first + 0.6 * second + 0.1 * third) / (colour.startsWith("rgb") ? 255 : 1);
}
