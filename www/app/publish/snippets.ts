// The HTML that is published. Whatever comes from a pattern goes through `escaped`.
import type { Theme } from "../../element/api.js";
import type { Core } from "../../element/core/feature.js";
import type { State } from "../../element/core/state.js";
import { TEXT } from "../../element/core/words.js";
import { failure } from "../../engine/errors.js";
import { annotationsOf, checkedAnnotations, childrenOf } from "../../share/annotations.js";
import type { Quiz, Tag } from "../../share/quiz.js";
import { captureScene, type Framing, type Scene } from "../../share/scene.js";
import { framingOf, seenFraming } from "./framing.js";
import { type CONTROLS, PUBLISH } from "./words.js";

export interface TagOptions {
  controls: keyof typeof CONTROLS;
  theme: Theme;
  autoplay: boolean;
  readonly: boolean;
  /** The attributes that make it a challenge. They take the place of the rest. */
  challenge?: Attributes;
}
export type Attributes = Tag["attributes"];
export type { Tag };

/** In CSS pixels: a board, and what a phone's narrow column needs under it. */
const HEIGHTS = { none: 420, minimal: 480, standard: 1060, tour: 130, legend: 30, challenge: 220 };

/** Besides HTML's own marks: line ends, and what Markdown, shortcodes and templates act on. */
function escaped(text: string): string {
  return text.replace(/[&<>"'`[\]{}\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Between tags, Markdown and typographers act on nearly any punctuation. */
function escapedText(text: string): string {
  return escaped(text).replace(/&#\d+;|[*_~\\$!|^=+(:-]|\.(?=\.)/g, (mark) =>
    mark.length > 1 ? mark : `&#${mark.charCodeAt(0)};`,
  );
}

function element(name: string, attributes: Attributes, text = "", children = ""): string {
  const spelled = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${escaped(value)}"` : ` ${key}`,
  );
  return `<${name}${spelled.join("")}>${escapedText(text)}${children}</${name}>`;
}

function optionAttributes({
  controls,
  theme,
  autoplay,
  readonly,
  challenge,
}: TagOptions): Attributes {
  if (challenge) return challenge;
  return {
    controls,
    ...(theme !== "auto" && { theme }),
    ...(autoplay && { autoplay: "" }),
    ...(readonly && { readonly: "" }),
  };
}

/** A tag steps a generation at a time, so this is the nearest that it comes to the pace. */
export function tagInterval({
  topSpeed,
  interval,
  stride,
}: Pick<Scene, "topSpeed" | "interval" | "stride">): number {
  return topSpeed ? 1 : Math.max(1, Number((interval / stride).toFixed(2)));
}

/** A challenge keeps the room that its author sees, since pupils will draw in it. */
export async function framingFor(core: Core, { challenge }: TagOptions): Promise<Framing> {
  return challenge ? { ...seenFraming(core), follow: false, isPlain: true } : framingOf(core);
}

/** Null if the board's text is longer than `limit`. */
export async function tagOf(core: Core, options: TagOptions, limit: number): Promise<Tag | null> {
  // Giving a size would centre a pattern of the plane, and so change its coordinates.
  const { isPlane } = core.state;
  const chosen = optionAttributes(options);
  const scene = await captureScene(core, {
    limit,
    ...(await framingFor(core, options)),
    wrapped: false,
  });
  if (!scene) return null;
  const { pattern, columns, rows, view, preview, trail, grid, follow } = scene;
  const [annotations, interval] = [checkedAnnotations({ ...scene }), tagInterval(scene)];
  const attributes = {
    ...chosen,
    ...(preview && { preview: "" }),
    ...(trail && { trail: String(trail) }),
    ...(grid && grid !== "auto" && { grid }),
    ...(follow && { follow: "" }),
    ...(!isPlane && { columns: String(columns), rows: String(rows) }),
    ...(view.length > 0 && { view: view.join(" ") }),
    ...(interval !== 100 && { interval: String(interval) }),
    ...(annotations.stopAt && { "stop-at": String(annotations.stopAt) }),
    ...(annotations.loop && { loop: String(annotations.loop) }),
    pattern: pattern.trimEnd(),
  };
  return { attributes, annotations };
}

function board({ state }: Core, { attributes, annotations }: Tag, poster?: Attributes): string {
  // Hidden, or with scripts off each text would be a stray line.
  const children = childrenOf(annotations).map((child) =>
    element(child.element, { ...child.attributes, hidden: "" }, child.text),
  );
  if (poster) children.unshift(element("img", poster).replace(/<\/img>$/, ""));
  return element(
    "game-of-life",
    attributes,
    poster ? "" : state.ui.say(PUBLISH.fallback),
    children.join(""),
  );
}

/** No blank line and no pattern outside an attribute, so Markdown and WordPress leave it alone. */
export function tagSnippet(core: Core, tag: Tag, scriptUrl: string, poster?: Attributes): string {
  return withScript(scriptUrl, board(core, tag, poster));
}

export function withScript(scriptUrl: string, html: string): string {
  return `${element("script", { src: scriptUrl, defer: "" })}\n${html}`;
}

export function embedUrl(state: State, options: TagOptions, base: string, link: string): string {
  const query = Object.entries({ ...optionAttributes(options), lang: state.language }).map(
    ([name, value]) => (value ? new URLSearchParams({ [name]: value }) : name),
  );
  return `${base}embed.html?${query.join("&")}${link}`;
}

export function iframeSnippet(
  { state }: Core,
  options: TagOptions,
  base: string,
  link: string,
): string {
  const hasTour = annotationsOf(state.game).tour.length > 0;
  const height =
    HEIGHTS[options.controls] +
    (hasTour ? HEIGHTS.tour : 0) +
    (options.challenge ? HEIGHTS.challenge : state.preview ? HEIGHTS.legend : 0);
  return element("iframe", {
    title: state.patternName ?? state.ui.say(TEXT.game),
    width: "640",
    height: String(height),
    style: "max-width: 100%; border: 0",
    loading: "lazy",
    sandbox: "allow-scripts allow-downloads",
    allow: "clipboard-write; fullscreen",
    src: embedUrl(state, options, base, link),
  });
}

let script: Promise<string> | undefined;
/** The stamp of this build, by which the app finds its own vida.js with no network. */
const STAMP = (document.currentScript as HTMLScriptElement | null)?.src.match(/\?.*/)?.[0] ?? "";

/** The text of vida.js. Under file:// it cannot be fetched, so the script is run, and gives it. */
export function tagScript(): Promise<string> {
  script ??= new Promise((resolve, reject) => {
    const tag = Object.assign(document.createElement("script"), { src: `vida.js${STAMP}` });
    tag.addEventListener("vida-text", (event) => resolve(`(${(event as CustomEvent).detail})();`));
    tag.onerror = () => {
      script = undefined;
      reject(failure("load-failed", "src-unreachable", { src: "vida.js" }));
    };
    document.head.append(tag);
  });
  return script;
}

export function wholePage(core: Core, tag: Tag): Promise<string> {
  return pageAround(core, core.state.patternName ?? core.state.ui.say(TEXT.game), board(core, tag));
}

/** On one line for each board, with no blank one. */
export function quizTag(core: Core, { title, challenges }: Quiz): string {
  const boards = challenges.map((tag) => `\n${board(core, tag)}`);
  return element("life-quiz", title ? { label: title } : {}, "", `${boards.join("")}\n`);
}

export async function pageAround(
  { state }: Core,
  title: string,
  body: string,
  width = 1100,
): Promise<string> {
  return `<!doctype html>
<html lang="${state.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${element("title", {}, title)}
<body style="max-width: ${width}px; font-family: system-ui, sans-serif; margin: 16px auto; padding: 0 8px">
${body}
<script>${await tagScript()}</script>
`;
}
