// The row under the board: the classic buttons and the counters.
import { TEXT } from "../text/element.js";
import type { Phrase } from "../text/language.js";
import { button, download } from "../ui/controls.js";
import { ICONS, icon } from "../ui/icons.js";
import type { Appearance } from "./appearance.js";
import { exportPicture } from "./picture.js";
import type { Playback } from "./playback.js";
import type { State } from "./state.js";

export function controlBar(state: State, playback: Playback, appearance: Appearance): HTMLElement {
  const { ui } = state;
  const exportPng = async () => {
    const picture = await exportPicture(state, appearance.colours);
    if (!picture) return;
    download(ui.say(TEXT.pictureName, { generation: String(picture.generation) }), picture.png);
    if (!picture.carries) state.tell({ text: () => ui.say(TEXT.bareImage) });
  };
  const classic = (outline: string, name: Phrase, command: () => unknown, kind = "editing") =>
    button(
      ui,
      { class: `standard ${kind}`, part: "button" },
      () => state.act(command),
      icon(outline),
      name,
    );
  const counter = (part: "generation" | "population") =>
    ui.h(
      "div",
      {},
      ui.h("dt", {}, TEXT[part]),
      ui.h("dd", { part }, () => ui.number(state.summary[part])),
    );

  const play = button(
    ui,
    { class: () => `primary ${playback.playing ? "playing" : "paused"}`, part: "button play" },
    () => playback.toggle(),
    icon(ICONS.play),
    icon(ICONS.pause),
    ui.h("span", {}, () => (playback.playing ? TEXT.pause : TEXT.start)),
  );
  const step = button(
    ui,
    { part: "button step", "aria-disabled": () => playback.playing },
    () => playback.stepOnce(),
    icon(ICONS.step),
    TEXT.step,
  );
  return ui.h(
    "div",
    { class: "bar", part: "controls" },
    ui.lazily(
      ui.h(
        "div",
        { class: "buttons" },
        play,
        step,
        button(ui, { part: "button reset" }, () => playback.reset(), icon(ICONS.reset), TEXT.reset),
      ),
      () => state.isStandard,
      () => [
        classic(ICONS.clear, TEXT.clear, () => {
          playback.pause();
          state.game.apply("clear");
        }),
        classic(ICONS.random, TEXT.random, () => playback.withRoomToSow(() => playback.sow())),
        classic(ICONS.download, TEXT.exportPng, exportPng, ""),
      ],
    ),
    ui.h(
      "dl",
      { class: "counters", part: "counters" },
      counter("generation"),
      counter("population"),
    ),
  );
}

/** With no controls, a board that has ever moved by itself still gets a way to pause it. */
export function floatingPause(state: State, playback: Playback): HTMLElement {
  let hasPlayed = false;
  const needed = () => {
    hasPlayed ||= playback.playing;
    return state.settings.controls === "none" && (hasPlayed || state.settings.autoplay);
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
