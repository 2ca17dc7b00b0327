// An author's slips that still leave a board to show. A reader can do nothing about them, so they
// go to the console.
import { aboutOf } from "../engine/universe.js";
import { SLIPS } from "../text/errors.js";
import { areaOf } from "./attributes.js";
import { readPattern } from "./sources.js";
import type { State } from "./state.js";

export function warnOfSlips(state: State, isChanged: (attribute: string) => boolean): void {
  const { view, loop, pattern, src } = state.settings;
  const { columns, rows, edges } = state.universe;
  const [area, start] = [areaOf(view), state.game.status.runStart];
  const isOutside =
    area &&
    (area.x >= columns || area.y >= rows || area.x + area.columns <= 0 || area.y + area.rows <= 0);
  if (view && isOutside && edges !== "infinite" && ["view", "pattern", "src"].some(isChanged)) {
    warn(state, state.ui.say(SLIPS.view, { view, columns, rows }));
  }
  if (loop && loop <= start && ["loop", "pattern", "src"].some(isChanged)) {
    warn(state, state.ui.say(SLIPS.loop, { loop: String(loop), start }));
  }
  if (pattern || src || !isChanged("pattern")) return;
  const page = state.host.ownerDocument;
  const check = () => holdsPattern(state.host) && warn(state, state.ui.say(SLIPS.children));
  // The parser may not have got to the children yet.
  if (page.readyState === "loading") page.addEventListener("DOMContentLoaded", check);
  else check();
}

function warn({ host }: State, sentence: string): void {
  console.warn(`<game-of-life>: ${sentence}`, host);
}

function holdsPattern({ childNodes }: HTMLElement): boolean {
  const loose = [...childNodes].filter(({ nodeName }) => !/^(LIFE-|#comment)/.test(nodeName));
  const textContent = loose.map((node) => node.textContent).join("");
  if (!textContent.trim()) return false;
  try {
    const universe = readPattern(textContent);
    const isMeant = !aboutOf(universe).isDoubtful;
    universe.free();
    return isMeant;
  } catch {
    return false;
  }
}
