// The seed of the soup on the board. The same seed, size and density always give the same soup.

import type { Core } from "../../element/core/feature.js";
import { MAX_SEED } from "../../share/scene.js";
import { NUMBERS, parseNumber } from "../../ui/number-field.js";
import { commandField } from "../common/widgets.js";
import { APP } from "../common/words.js";

export function seedField({ state, playback }: Core): HTMLElement {
  const range = { min: 0, max: MAX_SEED };
  const read = () => String(state.status?.seed ?? "");
  return commandField(state.ui, { label: APP.seed, verb: APP.sow, read }, (typed) => {
    const seed = parseNumber(typed, range);
    if (seed === null) return () => state.ui.say(NUMBERS.needsWhole, range);
    state.act(() => playback.randomize(seed));
    return null;
  });
}
