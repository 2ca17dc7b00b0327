// The Board panel: the classic settings, and the ways to go far in time.

import type { Core } from "../../element/core/feature.js";
import { TEXT } from "../../element/core/words.js";
import { settings, settingsPanel } from "../../element/settings/index.js";
import { MAX_STRIDE } from "../../share/scene.js";
import { iconButton } from "../../ui/controls.js";
import { NUMBERS, parseNumber } from "../../ui/number-field.js";
import { APP_ICONS } from "../common/icons.js";
import { symmetryField } from "../common/symmetry.js";
import { commandField } from "../common/widgets.js";
import { APP } from "../common/words.js";
import { panel } from "../screen/tabs.js";
import { seedField } from "./seed.js";

/** Faster than this, a screen shows no more; from here on, speed comes from longer steps. */
const FRAME_MS = 16;

function strideField({ state, keys }: Core): HTMLElement {
  const { ui } = state;
  const scaleStride = (factor: number) => {
    state.preferences.choose({ stride: Math.min(MAX_STRIDE, Math.max(1, state.stride * factor)) });
    state.announce(`${ui.say(APP.stride)}: ${ui.number(state.stride)}`);
  };
  const scaleInterval = (factor: number) => {
    state.preferences.choose({
      interval: Math.min(2000, Math.ceil(state.interval * factor)),
      topSpeed: false,
    });
    state.announce(`${ui.say(TEXT.speed)}: ${ui.number(state.interval)}`);
  };
  const faster = () =>
    state.interval > FRAME_MS && !state.topSpeed ? scaleInterval(0.5) : scaleStride(2);
  keys.bind({
    "+": faster,
    "=": faster,
    "-": () => (state.stride > 1 ? scaleStride(0.5) : scaleInterval(2)),
  });

  const id = ui.id();
  return ui.h(
    "div",
    { class: "row stepper", role: "group", "aria-labelledby": id },
    ui.h("b", { id }, APP.stride),
    iconButton(ui, APP_ICONS.minus, APP.halveStride, () => scaleStride(0.5), {
      "aria-disabled": () => state.stride === 1,
    }),
    ui.h("span", {}, () => ui.number(state.stride)),
    iconButton(ui, APP_ICONS.plus, APP.doubleStride, () => scaleStride(2), {
      "aria-disabled": () => state.stride === MAX_STRIDE,
    }),
  );
}

function goToField({ state, playback }: Core): HTMLElement {
  const { ui } = state;
  return commandField(ui, { label: APP.goTo, verb: APP.go }, (typed) => {
    if (!state.loaded) return null;
    playback.pause();
    const { runStart: start, undos } = state.game.status;
    const max = Number.MAX_SAFE_INTEGER;
    const target = parseNumber(withoutPowers(typed), { min: 0, max });
    if (target === null || target < start) {
      const past = undos ? APP.beforeEdit : APP.beforeOpening;
      return () => ui.say(target === null ? NUMBERS.needsWhole : past, { min: start, max, start });
    }
    state.act(() => playback.goTo(target).then(() => playback.announceGeneration()));
    return null;
  });
}

/** Spells out 2^20, 1e6 and 1.5e3, as Golly's users write them. */
function withoutPowers(typed: string): string {
  const [, whole, decimals = "", sign, power] =
    typed.match(/^\s*(\d+)(?:[.,](\d+))?\s*([e^])\+?\s*(\d{1,2})\s*$/i) ?? [];
  if (!whole || !power) return typed;
  if (sign === "^") return decimals ? typed : String(BigInt(whole) ** BigInt(power));
  return decimals.length > Number(power) ? typed : whole + decimals.padEnd(Number(power), "0");
}

function symmetryOfRandom({ state }: Core): HTMLElement {
  return symmetryField(state.ui, {
    label: "ofRandom",
    size: () => state.summary,
    read: () => state.preferences.get("symmetry"),
    write: (symmetry) => state.preferences.choose({ symmetry }),
  });
}

export const boardPanel = panel(
  APP.board,
  (core, ui) => [
    settingsPanel(core.state, core.playback),
    ui.h(
      "div",
      { class: "section apart" },
      strideField(core),
      goToField(core),
      seedField(core),
      symmetryOfRandom(core),
    ),
  ],
  settings.styles,
);
