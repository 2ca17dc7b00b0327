// Finds the board in what Vida has published: a link, an iframe, a tag or a whole page.

import { areaOf, readSettings } from "../../element/core/attributes.js";
import { textOf } from "../../element/core/children.js";
import { CLASSIC } from "../../element/core/preferences.js";
import { numbersOf } from "../../engine/types.js";

/** The fragment of an address, or of an iframe's, if the text is no more than that. */
export function linkIn(text: string): string | null {
  return (
    text.match(/^\s*(?:<iframe[^#]*|[^\s#]*)(#v\d+\.[\w-]+)(?:"[^#]*<\/iframe>|\S?)\s*$/)?.[1] ??
    null
  );
}

/** The fields of a scene, from the first tag that spells its pattern. */
export function sceneIn(text: string): Record<string, unknown> | null {
  if (!text.includes("<game-of-life")) return null;
  // Such a document runs no script, and loads nothing.
  const tag = new DOMParser()
    .parseFromString(text, "text/html")
    .querySelector("game-of-life[pattern*='\\a ']");
  if (!tag) return null;
  const { pattern, view, interval, preview, trail, grid, follow, stopAt, loop, ...size } =
    readSettings(tag).settings;
  return {
    ...CLASSIC,
    ...{ pattern, interval, preview, trail: trail ?? 0, grid, follow, stopAt, loop },
    columns: size.columns ?? CLASSIC.columns,
    rows: size.rows ?? CLASSIC.rows,
    view: numbersOf(areaOf(view)),
    ...annotationsIn(tag),
  };
}

export function annotationsIn(tag: Element): Record<"marks" | "tour", unknown> {
  const children = (name: string) =>
    [...tag.querySelectorAll(name)].map((child) => ({
      ...Object.fromEntries([...child.attributes].map(({ name, value }) => [name, value])),
      text: textOf(child),
    }));
  return { marks: children("life-mark"), tour: children("life-cue") };
}
