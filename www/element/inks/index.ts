// The tray that chooses which state the pen draws. It is the legend of their colours too.

import type { Phrases } from "../../text/language.js";
import { on, type Ui } from "../../ui/ui.js";
import type { Core, Feature } from "../core/feature.js";
import { nameOfState } from "../core/states.js";
import styles from "./styles.css";

const INKS = {
  pen: ["State to draw", "Estado con el que dibujar"],
  keys: [
    "The digits, the comma and the full stop choose the state that X draws.",
    "Las cifras, la coma y el punto eligen el estado que dibuja X.",
  ],
} as const satisfies Phrases;

/** With more states than this, there is room only for their numbers. */
const MAX_NAMED = 4;

function add({ state, stage, keys, appearance, place }: Core): void {
  const { ui } = state;
  const pen = ui.observe({ ink: 1 });
  const states = () => state.ruleInfo?.states ?? 2;
  const kind = () => (states() > 2 ? `${state.game.ruleInfo.roles[1]?.kind} ${states()}` : "");
  const hasChoice = () => states() > 2 && !state.settings.readonly && !state.status?.hasSheet;
  const take = (ink: number) => {
    pen.ink = ink;
    state.look({ ink });
  };
  const wire = () => state.ruleInfo?.roles.findIndex((role) => role.kind === "wire") ?? -1;
  ui.watch(kind, () => take(Math.max(1, wire())));

  const type = (ink: number) => {
    if (!hasChoice() || ink < 1 || ink >= states()) return;
    take(ink);
    state.announce(nameOfState(ui, state.game.ruleInfo, ink));
  };
  for (let digit = 1; digit <= 9; digit++) keys.bind({ [digit]: () => type(digit) });
  keys.bind({ ",": () => type(pen.ink - 1), ".": () => type(pen.ink + 1) });
  state.describers.push(() => (hasChoice() ? ui.say(INKS.keys) : ""));

  const swatch = (ui: Ui, group: string, ink: number) => {
    const name = () => nameOfState(ui, state.game.ruleInfo, ink);
    const input = ui.h("input", { type: "radio", name: group, "aria-label": name });
    on(input, "click", () => {
      take(ink);
      if (state.tool) state.chooseTool("draw");
    });
    const { kind, heading = 0 } = state.game.ruleInfo.roles[ink] ?? {};
    const isNumbered = states() > MAX_NAMED && (kind === "numbered" || kind === "dying");
    if (kind === "ant") input.style.setProperty("--heading", `${heading / 4}turn`);
    input.classList.toggle("ant", kind === "ant");
    const label = ui.h("label", { title: name }, input, isNumbered ? ink : name);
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
    const tray = ui.h("div", { class: "tray inks", role: "radiogroup", "aria-label": INKS.pen });
    const shown = ui.scope(isShown);
    shown.fill(tray, kind, (ui) => {
      const group = ui.id();
      return Array.from({ length: states() - 1 }, (_, at) => swatch(ui, group, at + 1));
    });
    let painted: string[] = [];
    const paint = () => {
      const { css } = appearance.stateColours;
      if (css === painted && tray.querySelector("input")?.style.color) return;
      painted = css;
      for (const [at, input] of tray.querySelectorAll("input").entries()) {
        // An ant stands on the colour of its cell.
        const { kind, number = 0 } = state.game.ruleInfo.roles[at + 1] ?? {};
        Object.assign(input.style, {
          color: css[at + 1],
          background: css[kind === "ant" ? number : at + 1],
        });
      }
    };
    shown.always(paint);
    return tray;
  };
  place("tray", ui.optional(isShown, build));
  ui.watch(isShown, (shown) => stage.element.classList.toggle("inked", shown));
}

export const inks: Feature = { styles, add };
