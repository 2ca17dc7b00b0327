import type { State } from "../../element/state.js";
import { PATTERNS } from "../../text/patterns.js";
import { LIBRARY } from "./library.js";

const MAX_COMMENT_LINES = 500;

/** The open pattern's name, author and comments. */
export function patternCaption(state: State): HTMLElement {
  const caption = state.ui.h("div", { class: "caption" });
  const key = () => state.loaded && `${state.language} ${state.game.status.aboutRevision}`;
  return state.ui.fill(caption, key, (ui) => {
    if (!state.loaded) return [];
    const { comments, name } = state.universe;
    const entry = LIBRARY.find((entry) => entry.name[0] === name);
    const byline =
      state.game.about.author ?? (entry && !comments.length ? ui.say(entry.about) : null);
    const title = ui.h("p", {}, ui.h("b", {}, state.patternName), " ", byline);
    const text = ui.h("pre", { tabindex: 0 }, comments.slice(0, MAX_COMMENT_LINES).join("\n"));
    const details = ui.h("details", {}, ui.h("summary", {}, PATTERNS.comments), text);
    return [...(name || byline ? [title] : []), ...(comments.length ? [details] : [])];
  });
}
