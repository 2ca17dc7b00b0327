// The HTML that is published. Whatever comes from a pattern goes through `escaped`.
import type { Parts } from "../../element/parts.js";
import { captureScene } from "../../share/scene.js";
import { TEXT } from "../../text/element.js";
import { type CONTROLS, PUBLISH } from "../../text/publish.js";

export interface TagOptions {
  controls: keyof typeof CONTROLS;
  autoplay: boolean;
}
export type Attributes = Record<string, string>;

/** Besides HTML's own marks: line ends, and what Markdown, shortcodes and templates act on. */
function escaped(text: string): string {
  return text.replace(/[&<>"'`[\]{}\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function element(name: string, attributes: Attributes, text = ""): string {
  const spelled = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${escaped(value)}"` : ` ${key}`,
  );
  return `<${name}${spelled.join("")}>${escaped(text)}</${name}>`;
}

/** What makes a `<game-of-life>` show this board. Null if its text is longer than `limit`. */
export async function tagAttributes(
  parts: Parts,
  { controls, autoplay }: TagOptions,
  limit: number,
): Promise<Attributes | null> {
  const scene = await captureScene(parts, limit, { wrapped: false });
  if (!scene) return null;
  const { pattern, columns, rows, view, interval, preview } = scene;
  // Giving a size would centre a pattern of the plane, and so change its coordinates.
  const isBounded = parts.state.summary.edges !== "infinite";
  return {
    controls,
    ...(autoplay && { autoplay: "" }),
    ...(preview && { preview: "" }),
    ...(isBounded && { columns: String(columns), rows: String(rows) }),
    ...(view.length > 0 && { view: view.join(" ") }),
    ...(interval !== 100 && { interval: String(interval) }),
    pattern: pattern.trimEnd(),
  };
}

/** No blank line and no pattern outside an attribute, so Markdown and WordPress leave it alone. */
export function tagSnippet({ state }: Parts, attributes: Attributes, scriptUrl: string): string {
  const script = element("script", { src: scriptUrl, defer: "" });
  return `${script}\n${element("game-of-life", attributes, state.ui.say(PUBLISH.fallback))}`;
}

export function iframeSnippet(
  { state }: Parts,
  { controls, autoplay }: TagOptions,
  base: string,
  link: string,
): string {
  const options = `controls=${controls}&lang=${state.language}${autoplay ? "&autoplay" : ""}`;
  return element("iframe", {
    title: state.patternName ?? state.ui.say(TEXT.game),
    width: "640",
    height: controls === "standard" ? "800" : "480",
    style: "max-width: 100%; border: 0",
    loading: "lazy",
    sandbox: "allow-scripts allow-downloads",
    allow: "clipboard-write",
    src: `${base}embed.html?${options}${link}`,
  });
}

export function wholePage({ state, engine }: Parts, attributes: Attributes): string {
  return `<!doctype html>
<html lang="${state.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${element("title", {}, state.patternName ?? state.ui.say(TEXT.game))}
<body style="max-width: 1100px; margin: 16px auto; padding: 0 8px">
${element("game-of-life", attributes, state.ui.say(PUBLISH.fallback))}
<script>${engine.script()}</script>
`;
}
