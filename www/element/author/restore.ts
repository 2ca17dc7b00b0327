// The button that undoes all that a reader has done to the author's board.
import { AUTHOR } from "../../text/author.js";
import { button, iconButton } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import type { Stage } from "../stage.js";
import type { State } from "../state.js";
import type { Tools } from "../tools.js";
import type { Director } from "./director.js";

/** A challenge finds a place for it beside Check, with the function that this gives. */
export function addRestore(
  state: State,
  stage: Stage,
  tools: Tools,
  director: Director,
): () => Node {
  const { ui } = state;
  // The app's boards are the visitor's own.
  const isNeeded = () => !state.immersive && (state.status?.isTouched ?? false);
  const restore = () => {
    stage.canvas.focus({ preventScroll: true });
    director.restore();
    state.announce(ui.say(AUTHOR.restored));
  };
  // Over a board that is meant for drawing, it would cover cells.
  const isAmongTools = () => state.shows("tools") && !state.immersive && !state.settings.readonly;
  const part = () => (isAmongTools() ? "button restore" : null);
  tools.commands.prepend(
    ui.optional(isAmongTools, () =>
      iconButton(ui, ICONS.restore, AUTHOR.restore, restore, {
        class: () => `icon restore ${isNeeded() ? "" : "idle"}`,
        part,
      }),
    ),
  );
  const worded = (className: string) =>
    button(
      ui,
      { class: className, part: () => (isAmongTools() ? null : "button restore") },
      restore,
      icon(ICONS.restore),
      AUTHOR.restore,
    );
  const isShown = (hasGoal: boolean) => () =>
    isNeeded() && !isAmongTools() && Boolean(state.settings.goal) === hasGoal;
  stage.element.append(ui.optional(isShown(false), () => worded("floating restore")));
  return () => ui.optional(isShown(true), () => worded("restore"));
}
