// The Glider tool: it throws one from under the finger, the way that it is flicked.
import type { Core, Feature } from "../../element/core/feature.js";
import { ARROWS } from "../../element/core/keyboard.js";
import type { Rect } from "../../engine/types.js";
import { icon } from "../../ui/icons.js";
import { APP_ICONS } from "../common/icons.js";
import { APP } from "../common/words.js";

export const gliderTool: Feature = { add };

function add({ state, stage, tools, keys }: Core): void {
  const isChosen = () => state.tool === "glider";
  /** The signs of its flight. A tap throws the same way as the last. */
  let way: [dx: number, dy: number] = [1, 1];
  let isAiming = false;
  const aim = (dx: number, dy: number) => {
    way = [Math.sign(dx) || way[0], Math.sign(dy) || way[1]];
    arrow.style.scale = way.join(" ");
  };
  const hold = (held: boolean) => {
    isAiming = held;
    state.viewChanged();
  };
  const launch = () => {
    state.act({ throw: way });
    const { cursor } = state.game.status;
    if (cursor) state.announce(state.ui.say(APP.thrown, { ...cursor }));
  };

  const arrow = icon(APP_ICONS.aim);
  const sight = (): Rect | null => {
    const { cursor } = state.game.status;
    const isShown = isChosen() && (isAiming || stage.element.matches(".keyed:focus-within"));
    return isShown && cursor ? { x: cursor.x - 1, y: cursor.y - 1, columns: 3, rows: 3 } : null;
  };
  stage.box("aim", sight).append(arrow);

  let flies = true;
  state.ui.watch(
    () => state.loaded && state.summary.rule,
    (rule) => {
      flies = !rule || state.game.gliderFlies;
    },
  );
  tools.add(
    {
      name: "glider",
      key: "g",
      label: APP.glider,
      outline: APP_ICONS.glider,
      place: 1,
      applies: () => flies,
    },
    (start) => {
      if (!state.game.cellAt(...start)) return undefined;
      state.look({ pointAt: start });
      hold(true);
      return {
        move: ([x, y]) => aim(x - start[0], y - start[1]),
        end() {
          hold(false);
          launch();
        },
        cancel: () => hold(false),
      };
    },
  );

  state.describers.push(() => (isChosen() ? state.ui.say(APP.aimByKeys) : ""));
  keys.bind({
    x(_, toggle) {
      if (!isChosen()) return toggle();
      state.look({ moveCursor: [0, 0] });
      launch();
    },
  });
  for (const [key, move] of Object.entries(ARROWS)) {
    keys.bind({
      [key](event, moveCursor) {
        if (isChosen() && !event.shiftKey) aim(...move);
        moveCursor();
      },
    });
  }
}
