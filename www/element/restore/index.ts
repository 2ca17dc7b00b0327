// The button that undoes all that a reader has done to the author's board.

import type { Phrases } from "../../text/language.js";
import { button, iconButton } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import type { Core, Feature } from "../core/feature.js";
import styles from "./styles.css";

const RESTORE = {
  restore: ["Restore", "Restaurar"],
  restored: [
    "The board is as its author left it.",
    "El tablero vuelve a estar como lo dejó su autor.",
  ],
} as const satisfies Phrases;

/** Gives the button for another place, where it shows, and not over the board, while that `isShown`. */
type Lend = (isShown: () => boolean) => Node;

function add({ state, stage, tools, scene }: Core): Lend {
  const { ui } = state;
  const isNeeded = () => state.status?.isTouched ?? false;
  const press = () => {
    stage.canvas.focus({ preventScroll: true });
    scene.restore();
    state.announce(ui.say(RESTORE.restored));
  };
  // Over a board that is meant for drawing, it would cover cells.
  const isAmongTools = () => state.shows("tools") && !state.settings.readonly;
  const part = () => (isAmongTools() ? "button restore" : null);
  tools.commands.prepend(
    ui.optional(isAmongTools, () =>
      iconButton(ui, ICONS.restore, RESTORE.restore, press, {
        class: () => `icon restore ${isNeeded() ? "" : "idle"}`,
        part,
      }),
    ),
  );
  const worded = (className: string) =>
    button(
      ui,
      { class: className, part: () => (isAmongTools() ? null : "button restore") },
      press,
      icon(ICONS.restore),
      RESTORE.restore,
    );
  const isWorded = () => isNeeded() && !isAmongTools();
  const places: (() => boolean)[] = [];
  const floats = () => isWorded() && !places.some((isShown) => isShown());
  stage.element.append(ui.optional(floats, () => worded("floating restore")));
  return (isShown) => {
    places.push(isShown);
    ui.invalidate();
    return ui.optional(isWorded, () => worded("restore"));
  };
}

export const restore: Feature<Lend> = { styles, add };
