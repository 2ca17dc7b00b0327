// The seed of the soup on the board. The same seed, size and density always give the same soup.
import type { Parts } from "../element/parts.js";
import { MAX_SEED } from "../share/scene.js";
import { APP } from "../text/app.js";
import { TEXT } from "../text/element.js";
import { parseNumber } from "../ui/number-field.js";
import { commandField } from "./widgets.js";

export function seedField({ state, playback }: Parts): HTMLElement {
  const range = { min: 0, max: MAX_SEED };
  const read = () => String(state.status?.seed ?? "");
  return commandField(state.ui, { label: APP.seed, verb: APP.sow, read }, (typed) => {
    const seed = parseNumber(typed, range);
    if (seed === null) return () => state.ui.say(TEXT.needsWhole, range);
    state.act(() => playback.randomize(seed));
    return null;
  });
}
