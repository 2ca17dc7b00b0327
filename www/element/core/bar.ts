// The row under the board: the classic buttons and the counters.

import type { Phrase } from "../../text/language.js";
import { button, download } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import { slider } from "../../ui/slider.js";
import type { Ui } from "../../ui/ui.js";
import type { Control } from "../api.js";
import type { Pictures } from "./picture.js";
import type { Playback } from "./playback.js";
import type { State } from "./state.js";
import { TEXT } from "./words.js";

/** The speed slider goes from the slowest to the fastest in so many even ratios. */
const [SLOWEST_MS, FASTEST_MS, NOTCHES] = [2000, 10, 23];

export function controlBar(state: State, playback: Playback, pictures: Pictures): HTMLElement {
  const { ui } = state;
  const exportPng = async () => {
    const picture = await pictures.export();
    if (!picture) return;
    download(ui.say(TEXT.pictureName, { generation: String(picture.generation) }), picture.png);
    if (!picture.carries) state.tell({ text: () => ui.say(TEXT.bareImage) });
  };
  const classic = (outline: string, name: Phrase, command: () => unknown, kind = "editing") =>
    button(ui, { class: kind, part: "button" }, () => state.act(command), icon(outline), name);
  const offered = (control: Control, build: () => HTMLElement) =>
    ui.optional(() => state.shows(control), build);
  const unless = (control: Control) => () => !state.shows(control);
  const counter = (part: "generation" | "population") =>
    ui.h(
      "div",
      {},
      ui.h("dt", {}, TEXT[part]),
      ui.h("dd", { part }, () => ui.number(state.summary[part])),
    );

  const play = button(
    ui,
    {
      class: () => `primary ${playback.playing ? "playing" : "paused"}`,
      part: "button play",
      hidden: unless("play"),
    },
    () => playback.toggle(),
    icon(ICONS.play),
    icon(ICONS.pause),
    ui.h("span", {}, () => (playback.playing ? TEXT.pause : TEXT.start)),
  );
  const step = button(
    ui,
    { part: "button step", hidden: unless("step"), "aria-disabled": () => playback.playing },
    () => playback.stepOnce(),
    icon(ICONS.step),
    TEXT.step,
  );
  return ui.h(
    "div",
    { class: "bar", part: "controls" },
    ui.h(
      "div",
      { class: "buttons" },
      play,
      offered("back", () => backButton(state, playback, ui, "button back")),
      step,
      button(
        ui,
        { part: "button reset", hidden: unless("reset") },
        () => playback.reset(),
        icon(ICONS.reset),
        TEXT.reset,
      ),
      offered("clear", () => classic(ICONS.clear, TEXT.clear, () => playback.clear())),
      offered("random", () =>
        classic(
          ICONS.random,
          TEXT.random,
          async () =>
            (await playback.randomize()) === false || playback.announceGeneration(TEXT.randomized),
        ),
      ),
      ui.optional(
        () => state.isStandard && !state.fullscreen,
        () => classic(ICONS.download, TEXT.exportPng, exportPng, ""),
      ),
    ),
    offered("speed", () => speedSlider(state)),
    ui.h(
      "dl",
      { class: "counters", part: "counters", hidden: unless("counters") },
      counter("generation"),
      counter("population"),
    ),
  );
}

export function backButton(
  state: State,
  playback: Playback,
  ui: Ui,
  part: string | null = null,
): HTMLElement {
  const isAtStart = () => state.summary.generation <= (state.status?.runStart ?? 0);
  return button(
    ui,
    { part, "aria-disabled": isAtStart },
    () => playback.stepBack(),
    icon(ICONS.back),
    TEXT.stepBack,
  );
}

function speedSlider(state: State): HTMLElement {
  const { ui } = state;
  const ratio = (FASTEST_MS / SLOWEST_MS) ** (1 / NOTCHES);
  const notch = () => Math.round(Math.log(state.interval / SLOWEST_MS) / Math.log(ratio));
  const rate = () =>
    state.topSpeed ? TEXT.topSpeed : ui.say(TEXT.rate, { rate: 1000 / state.interval });
  const track = slider(
    ui,
    { min: 0, max: NOTCHES, "aria-valuetext": rate, title: rate },
    {
      read: () => (state.topSpeed ? NOTCHES : Math.min(NOTCHES, Math.max(0, notch()))),
      slide: (to) =>
        state.preferences.choose({
          interval: Math.round(SLOWEST_MS * ratio ** to),
          topSpeed: false,
        }),
    },
  );
  return ui.h("label", { class: "speed" }, TEXT.pace, track);
}

/** With no play button, a board that has ever moved by itself still gets a way to pause it. */
export function floatingPause(state: State, playback: Playback): HTMLElement {
  let hasPlayed = false;
  const needed = () => {
    hasPlayed ||= playback.playing;
    // A follower stops with its leader.
    return !state.shows("play") && !state.group.leader && (hasPlayed || state.settings.autoplay);
  };
  const name = () => (playback.playing ? TEXT.pause : TEXT.start);
  const attributes = {
    class: () => `icon floating ${playback.playing ? "playing" : "paused"}`,
    part: "button",
    "aria-label": name,
    title: name,
    hidden: () => !needed(),
  };
  return button(state.ui, attributes, () => playback.toggle(), icon(ICONS.play), icon(ICONS.pause));
}
