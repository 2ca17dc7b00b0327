import type { Feature } from "../../element/core/feature.js";
import type { State } from "../../element/core/state.js";
import { LIBRARY } from "./library.js";
import { PATTERNS } from "./words.js";

const MAX_COMMENT_LINES = 500;

/** Who made the open pattern, or else what the library says of it. */
export function bylineOf(state: State): string | null {
  if (!state.loaded) return null;
  const { name, author } = state.game.about;
  const entry = LIBRARY.find((entry) => entry.name[0] === name);
  return author ?? (entry ? state.ui.say(entry.about) : null);
}

export const comments: Feature = { add: ({ state, place }) => place("after", commentBox(state)) };

function commentBox(state: State): HTMLElement {
  return state.ui.fill(
    state.ui.h("div", { class: "caption" }),
    () => state.status && `${state.status.document} ${state.game.about.comments}`,
    (ui) => {
      const lines = state.loaded ? state.universe.comments : [];
      if (!lines.length) return [];
      const text = ui.h("pre", { tabindex: 0 }, lines.slice(0, MAX_COMMENT_LINES).join("\n"));
      return [ui.h("details", {}, ui.h("summary", {}, PATTERNS.comments), text)];
    },
  );
}
