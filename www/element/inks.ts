// The tray that chooses which state the pen draws. It is the legend of their colours too.

import { nameOfState, STATES } from "../text/states.js";
import { on, type Ui } from "../ui/ui.js";
import type { Appearance } from "./appearance.js";
import type { Keymap } from "./keyboard.js";
import type { Stage } from "./stage.js";
import type { State } from "./state.js";

/** With more states than this, there is room only for their numbers. */
const MAX_NAMED = 4;

export function addInks(state: State, stage: Stage, keymap: Keymap, appearance: Appearance): void {
  const { ui } = state;
  const pen = ui.observe({ ink: 1 });
  const states = () => state.laws?.states ?? 2;
  const kind = () => (states() > 2 ? `${state.game.laws.roles[1]?.kind} ${states()}` : "");
  const hasChoice = () => states() > 2 && !state.settings.readonly && !state.isPredicting;
  const take = (ink: number) => {
    pen.ink = ink;
    state.look({ ink });
  };
  const wire = () => state.laws?.roles.findIndex((role) => role.kind === "wire") ?? -1;
  ui.watch(kind, () => take(Math.max(1, wire())));

  const type = (ink: number) => {
    if (!hasChoice() || ink < 1 || ink >= states()) return;
    take(ink);
    state.announce(nameOfState(ui, state.game.laws, ink));
  };
  for (let digit = 1; digit <= 9; digit++) keymap[digit] = () => type(digit);
  Object.assign(keymap, { ",": () => type(pen.ink - 1), ".": () => type(pen.ink + 1) });
  state.describers.push(() => (hasChoice() ? ui.say(STATES.keys) : ""));

  const swatch = (ui: Ui, group: string, ink: number) => {
    const name = () => nameOfState(ui, state.game.laws, ink);
    const input = ui.h("input", { type: "radio", name: group, "aria-label": name });
    on(input, "click", () => {
      take(ink);
      if (state.tool) state.tool = "draw";
    });
    const label = ui.h("label", { title: name }, input, states() > MAX_NAMED ? ink : name);
    ui.watch(
      () => pen.ink === ink,
      (isChosen) => {
        input.checked = isChosen;
        const row = label.parentElement;
        if (isChosen)
          row?.scrollTo({ left: label.offsetLeft - (row.clientWidth - label.offsetWidth) / 2 });
      },
    );
    return label;
  };
  const isShown = () =>
    hasChoice() && state.shows("tools") && state.tool !== "select" && state.tool !== "why";
  const build = () => {
    const tray = ui.h("div", { class: "tray inks", role: "radiogroup", "aria-label": STATES.pen });
    const shown = ui.scope(isShown);
    shown.fill(tray, kind, (ui) => {
      const group = ui.id();
      return Array.from({ length: states() - 1 }, (_, at) => swatch(ui, group, at + 1));
    });
    let painted: string[] = [];
    const paint = () => {
      const { css } = appearance.stateColours;
      if (css === painted && tray.querySelector("[style]")) return;
      painted = css;
      for (const [at, input] of tray.querySelectorAll("input").entries())
        input.style.background = css[at + 1] ?? "";
    };
    shown.always(paint);
    return tray;
  };
  stage.element.after(ui.optional(isShown, build));
  ui.watch(isShown, (shown) => stage.element.classList.toggle("inked", shown));
}
