// Finds tags in a page or a feed, and adds to the text without touching the rest of it.

import { type DefaultTreeAdapterTypes as Parsed, parse } from "parse5";
import type { Tag } from "../element/core/children.js";

export type Insertion = [at: number, text: string];

/** An element of a parsed page. */
export class Found implements Tag {
  constructor(private readonly node: Parsed.Element) {}

  static root(html: string): Found {
    const { childNodes } = parse(html, { sourceCodeLocationInfo: true });
    return new Found(childNodes.find((node) => "tagName" in node) as Parsed.Element);
  }

  get localName(): string {
    return this.node.tagName;
  }

  get textContent(): string {
    return this.node.childNodes
      .map((node) =>
        "value" in node ? node.value : "tagName" in node ? new Found(node).textContent : "",
      )
      .join("");
  }

  get place(): Parsed.Element["sourceCodeLocation"] {
    return this.node.sourceCodeLocation;
  }

  get attributes(): string[][] {
    return this.node.attrs.map(({ name, value }) => [name, value]);
  }

  getAttribute(name: string): string | null {
    return this.node.attrs.find((it) => it.name === name)?.value ?? null;
  }

  get language(): string | null {
    const { parentNode } = this.node;
    return (
      this.getAttribute("lang") ??
      (parentNode && "tagName" in parentNode ? new Found(parentNode).language : null)
    );
  }

  /** Its descendants of that name, in order. */
  all(name: string): Found[] {
    return this.node.childNodes.flatMap((node) => {
      if (!("tagName" in node)) return [];
      const child = new Found(node);
      return node.tagName === name ? [child, ...child.all(name)] : child.all(name);
    });
  }
}

/** All ASCII, so that it suits a file in any encoding. */
export function escaped(text: string): string {
  return text.replace(/[&<>"'\]]|[^ -~]/gu, (mark) => `&#${mark.codePointAt(0)};`);
}

export function startTag(name: string, attributes: Record<string, string | number>): string {
  return `<${name}${Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${escaped(String(value))}"`)
    .join("")}>`;
}

export function inserted(text: string, insertions: Insertion[]): string {
  const sorted = insertions.toSorted(([one], [other]) => one - other);
  const pieces = sorted.map(
    ([at, added], index) => text.slice(sorted[index - 1]?.[0] ?? 0, at) + added,
  );
  return pieces.join("") + text.slice(sorted.at(-1)?.[0] ?? 0);
}

const XML_ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

/** A piece of HTML in a feed, with what turns an insertion into it into one into the feed. */
export interface Embedded {
  html: string;
  outwards(insertion: Insertion): Insertion;
}

/** Those that hold a board, whether in CDATA or escaped. */
export function htmlInFeed(xml: string): Embedded[] {
  return [...xml.matchAll(/<!\[CDATA\[(.*?)\]\]>|<!--.*?-->|<[^>]*>|([^<]+)/gs)].flatMap(
    ({ 1: raw, 2: text, index }): Embedded[] => {
      if (!/game-of-life/i.test(raw ?? text ?? "")) return [];
      if (raw)
        return [{ html: raw, outwards: ([at, added]) => [index + "<![CDATA[".length + at, added] }];
      const [characters, starts] = [[] as string[], [] as number[]];
      for (const { 0: whole, 1: number, 2: name, index: start } of `${text} `.matchAll(
        /&#(x[\da-f]{1,5}|\d{1,6});|&(\w+);|./gis,
      )) {
        const character = number
          ? String.fromCodePoint(Number(number.replace(/^x/i, "0x")))
          : (XML_ENTITIES[name ?? ""] ?? whole);
        characters.push(character);
        for (let unit = 0; unit < character.length; unit++) starts.push(index + start);
      }
      const outwards = ([at, added]: Insertion): Insertion => [
        starts[at] ?? index,
        added.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
      ];
      return [{ html: characters.join(""), outwards }];
    },
  );
}
