// The classic settings: size, density, speed and edge.

import { button, checkbox, radioGroup } from "../../ui/controls.js";
import { numberField } from "../../ui/number-field.js";
import { MAX_SIDE } from "../core/attributes.js";
import type { Feature } from "../core/feature.js";
import type { Playback } from "../core/playback.js";
import type { Usual } from "../core/preferences.js";
import type { State } from "../core/state.js";
import { SURFACE_NAMES, TEXT } from "../core/words.js";
import styles from "./styles.css";
import { chooseSurface } from "./surface.js";

export function settingsPanel(state: State, playback: Playback): HTMLElement {
  const { ui } = state;
  const undoCrop = () => playback.undo("undoEdit");
  const cropped = () => ui.say(TEXT.cropped, { count: state.status?.cropped ?? 0 });
  const resize = async (change: Partial<Usual>, sliding: boolean) => {
    const { columns, rows } = { ...state.summary, ...change };
    const isMade = await state.game.apply({ resize: { columns, rows, held: sliding } });
    if (isMade !== false) state.preferences.choose(change);
    if (!state.status?.cropped) return;
    // A generation that passed would end the run of size changes, and make the loss final.
    if (!sliding && playback.playing) playback.pause();
    state.tellOfEdit(cropped, [TEXT.undoCrop, undoCrop]);
  };
  const surface = () => {
    const kind = state.ruleInfo?.surface ?? "plain";
    return kind === "plain" ? "" : `${ui.say(TEXT.edge)}: ${ui.say(SURFACE_NAMES[kind])}`;
  };
  const side = (name: "columns" | "rows") =>
    numberField(ui, {
      label: TEXT[name],
      min: 3,
      max: MAX_SIDE,
      sliderMax: 200,
      patient: true,
      read: () => state.summary[name],
      settle: () => state.look("endSlide"),
      write: (value, sliding) =>
        state.act((game) => {
          const change = () => resize({ [name]: value }, sliding);
          // Each value of a drag takes the place of the last.
          return sliding ? change() : game.afterEdit(change);
        }),
    });

  return ui.h(
    "div",
    { class: "settings", part: "settings" },
    editing(side("columns")),
    editing(side("rows")),
    editing(
      numberField(ui, {
        label: TEXT.density,
        hint: TEXT.densityHint,
        min: 0,
        max: 100,
        decimals: true,
        read: () => state.density,
        write: (density) => state.preferences.choose({ density }),
      }),
    ),
    ui.h(
      "div",
      {},
      numberField(ui, {
        label: TEXT.speed,
        min: 1,
        max: 2000,
        decimals: true,
        read: () => state.interval,
        write: (interval) => state.preferences.choose({ interval, topSpeed: false }),
      }),
      ui.h(
        "div",
        { class: "row spread" },
        checkbox(
          ui,
          TEXT.topSpeed,
          () => state.topSpeed,
          (topSpeed) => state.preferences.choose({ topSpeed }),
        ),
        ui.h("p", { class: "hint", part: "rate" }, () =>
          playback.rate ? ui.say(TEXT.rate, { rate: playback.rate }) : "",
        ),
      ),
    ),
    editing(
      radioGroup(
        ui,
        TEXT.edge,
        { torus: TEXT.torus, fixed: TEXT.fixed, infinite: TEXT.infinite },
        // On any other surface none is chosen, so that each can be.
        () => ((state.ruleInfo?.surface ?? "plain") === "plain" ? state.summary.edges : null),
        (edges) => state.act((game) => game.afterEdit(() => chooseSurface(state, playback, edges))),
      ),
    ),
    ui.h("p", { class: "hint", hidden: () => !surface() }, surface),
  );
}

/** Marks a control that `readonly` hides. */
function editing(control: HTMLElement): HTMLElement {
  control.classList.add("editing");
  return control;
}

export const settings: Feature = {
  styles,
  add({ state, playback, place }) {
    const { ui } = state;
    const fold = ui.observe({ isOpen: false });
    const toggle = () => Object.assign(fold, { isOpen: !fold.isOpen });
    const unfold = () =>
      button(ui, { class: "unfold", "aria-expanded": () => fold.isOpen }, toggle, TEXT.settings);
    place(
      "side",
      ui.optional(
        () => state.isStandard,
        () => ui.h("div", {}, unfold(), settingsPanel(state, playback)),
      ),
    );
  },
};
