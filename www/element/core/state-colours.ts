// The colour of each state, under a rule whose cells are not merely alive or dead.

import type { RuleInfo } from "../../engine/game.js";
import { type Colours, channelsOf } from "./painter.js";
import { type Channels, mix, type TrailColours } from "./palette.js";

/** Head, tail and wire differ in lightness too, the head most from the board. */
const WIREWORLD = {
  light: { head: "#172a7a", tail: "#2f8df0", wire: "#f0b450" },
  dark: { head: "#f0f9ff", tail: "#4aa3ff", wire: "#8a5614" },
};
const ANT = { light: "#dc2626", dark: "#ff5a5a" };
/** What Golly gives the states that a table's colours leave out. */
const GOLLY = { empty: [48, 48, 48, 255], first: [255, 0, 0, 255], last: [255, 255, 0, 255] };
/** In degrees. However many hues are taken so far apart, no two are alike. */
const GOLDEN_ANGLE = 137.5;

const cssOf = ([red, green, blue, opacity = 255]: Channels) =>
  `rgb(${red} ${green} ${blue} / ${opacity / 255})`;
const lightnessOf = ([red = 0, green = 0, blue = 0]: Channels) =>
  0.3 * red + 0.6 * green + 0.1 * blue;

export class StateColours {
  readonly pixels = new Uint32Array(256);
  /** By state, in CSS. */
  readonly css: string[];
  /** For the grid, and for shading the board from afar. */
  readonly board: Colours;

  constructor(ruleInfo: RuleInfo, theme: TrailColours, isDark: boolean) {
    const states = Array.from({ length: ruleInfo.states }, (_, state) =>
      ruleInfo.colours.length
        ? ownColour(ruleInfo, state)
        : designed(ruleInfo, state, theme, isDark),
    );
    new Uint8ClampedArray(this.pixels.buffer).set(states.flat());
    this.css = states.map(cssOf);
    const [empty = []] = states;
    const contrast = (colour: Channels) => Math.abs(lightnessOf(colour) - lightnessOf(empty));
    const boldest = states.reduce((best, it) => (contrast(it) > contrast(best) ? it : best));
    const grid = cssOf(mix(empty, [128, 128, 128, 255], 0.25));
    this.board = ruleInfo.colours.length
      ? { alive: cssOf(boldest), dead: cssOf(empty), grid }
      : theme;
  }
}

function ownColour({ colours, states }: RuleInfo, state: number): Channels {
  const own = colours[state];
  if (own) return [...own, 255];
  return state ? mix(GOLLY.first, GOLLY.last, (state - 1) / (states - 2 || 1)) : GOLLY.empty;
}

function designed(
  { roles, states }: RuleInfo,
  state: number,
  theme: TrailColours,
  isDark: boolean,
): Channels {
  const scheme = isDark ? "dark" : "light";
  if (state === 0) return channelsOf(theme.dead);
  const kind = roles[state]?.kind;
  if (kind === "head" || kind === "tail" || kind === "wire")
    return channelsOf(WIREWORLD[scheme][kind]);
  if (state === 1) return channelsOf(theme.alive);
  if (kind === "ant") return channelsOf(ANT[scheme]);
  if (kind !== "dying") return vivid(5 + GOLDEN_ANGLE * state, isDark ? 0.62 : 0.46);
  // A dying cell cools from one hue to the other, and fades as it does.
  const age = (state - 2) / (states - 2);
  const hue = mix(channelsOf(theme.trail), channelsOf(theme.mark), age);
  return mix(channelsOf(theme.dead), hue, 0.6 - 0.45 * age);
}

/** A hue in degrees, at three quarters of full saturation. */
function vivid(hue: number, lightness: number): Channels {
  const reach = 0.75 * Math.min(lightness, 1 - lightness);
  const channel = (offset: number) => {
    const place = (offset + hue / 30) % 12;
    return Math.round(255 * (lightness - reach * Math.max(-1, Math.min(place - 3, 9 - place, 1))));
  };
  return [channel(0), channel(8), channel(4), 255];
}
