// `vida posters`: gives each board of a built site its picture, in the pages and in the feeds.

import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { lstat, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, posix, sep } from "node:path";
import { checkLength } from "../engine/arguments.js";
import { type Command, complain, print, Refusal, readInput, speak } from "./command.js";
import { type Poster, posterOf } from "./first-frame.js";
import { Found, htmlInFeed, type Insertion, inserted, startTag } from "./html.js";
import { HELP, WORDS } from "./words.js";

const FOLDER = "vida-posters";
/** Stands for the site's address, where none is given. */
const NOWHERE = "https://site.invalid/";

class Elsewhere extends Refusal {}

class Site {
  added = 0;
  hasFailed = false;
  /** By their `src`, as pages last found them. A feed does not say which page a post is. */
  readonly #files = new Map<string, Uint8Array>();

  constructor(
    private readonly root: string,
    private readonly base: URL | undefined,
  ) {}

  #addressOf(path: string): URL {
    return new URL(path.split("/").map(encodeURIComponent).join("/"), this.base ?? NOWHERE);
  }

  async #fetch(src: string, path: string, isFeed: boolean): Promise<Uint8Array> {
    const known = isFeed && this.#files.get(src);
    if (known) return known;
    const [{ origin, pathname }, home] = [new URL(src, this.#addressOf(path)), this.#addressOf("")];
    if (origin !== home.origin || !pathname.startsWith(home.pathname))
      throw new Elsewhere(WORDS.elsewhere, { src });
    // From a root, no path leads out of the folder.
    const inside = posix.join(
      "/",
      decodeURIComponent(pathname.slice(home.pathname.length)).replaceAll("\\", "/"),
    );
    const bytes = await readInput(join(this.root, inside), checkLength);
    this.#files.set(src, bytes);
    return bytes;
  }

  /** Gives its path from the root. */
  async #save({ png }: Poster): Promise<string> {
    const path = `${FOLDER}/${createHash("sha256").update(png).digest("hex").slice(0, 16)}.png`;
    await mkdir(join(this.root, FOLDER), { recursive: true });
    await writeFile(join(this.root, path), png);
    return path;
  }

  /** What to insert, and the address of the first board's picture. */
  async #illustrate(
    page: Found,
    path: string,
    isFeed: boolean,
  ): Promise<[Insertion[], URL | undefined]> {
    const [boards, insertions, pictures] = [
      page.all("game-of-life"),
      [] as Insertion[],
      [] as string[],
    ];
    for (const board of boards) {
      // With scripts off, each would be a stray line.
      for (const child of [...board.all("life-mark"), ...board.all("life-cue")])
        if (child.place && child.getAttribute("hidden") === null)
          insertions.push([child.place.startOffset + `<${child.localName}`.length, ' hidden=""']);
      const [own] = board.all("img");
      if (own) {
        pictures.push(own.getAttribute("src") ?? "");
        continue;
      }
      try {
        const poster = await posterOf(board, {
          boards,
          fetch: (src) => this.#fetch(src, path, isFeed),
        });
        const file = await this.#save(poster);
        const absolute = this.base ? this.#addressOf(file).href : `/${file}`;
        const src = isFeed ? absolute : posix.relative(posix.join("/", path, ".."), `/${file}`);
        insertions.push([
          board.place?.startTag?.endOffset ?? 0,
          startTag("img", { src, ...poster.attributes, ...(!isFeed && { style: poster.style }) }),
        ]);
        pictures.push(src);
        this.added++;
      } catch (error) {
        this.hasFailed ||= !(error instanceof Elsewhere);
        await complain(error, isFeed ? path : `${path}:${board.place?.startLine}`);
      }
    }
    const first = pictures.find((src) => src && !src.startsWith("data:"));
    return [insertions, first ? new URL(first, this.#addressOf(path)) : undefined];
  }

  async #inPage(html: string, path: string): Promise<Insertion[]> {
    const page = Found.root(html);
    const [insertions, picture] = await this.#illustrate(page, path, false);
    const hasPreview = page
      .all("meta")
      .some((meta) => (meta.getAttribute("property") ?? meta.getAttribute("name")) === "og:image");
    // A page may leave out the tags of its head.
    const at =
      page.all("head")[0]?.place?.endTag?.startOffset ??
      page.all("title")[0]?.place?.startOffset ??
      page.all("body")[0]?.place?.startOffset;
    if (this.base && picture && !hasPreview && at !== undefined)
      insertions.push([at, startTag("meta", { property: "og:image", content: picture.href })]);
    return insertions;
  }

  async #inFeed(xml: string, path: string): Promise<Insertion[]> {
    const [insertions, language] = [
      [] as Insertion[],
      xml
        .match(/<language>([\w-]+)|xml:lang="([\w-]+)/)
        ?.slice(1)
        .join("") ?? "en",
    ];
    const opening = `<html lang="${language}">`;
    for (const { html, outwards } of htmlInFeed(xml)) {
      const [own] = await this.#illustrate(Found.root(opening + html), path, true);
      insertions.push(...own.map(([at, text]) => outwards([at - opening.length, text])));
    }
    return insertions;
  }

  async update(path: string, isFeed: boolean): Promise<void> {
    const file = join(this.root, path);
    if (!(await lstat(file)).isFile()) return;
    const bytes = await readFile(file);

    // Either way, each byte is written back as it was.
    const encoding = isUtf8(bytes) ? "utf8" : "latin1";
    const [, mark = "", text = ""] = bytes.toString(encoding).match(/^(\ufeff?)(.*)$/s) ?? [];
    if (!/game-of-life/i.test(text)) return;
    const insertions = await (isFeed ? this.#inFeed(text, path) : this.#inPage(text, path));
    if (insertions.length) await writeFile(file, mark + inserted(text, insertions), encoding);
  }
}

export const posters: Command = {
  help: HELP.posters,
  options: { "base-url": { type: "string" } },
  async act(folder, options) {
    const base =
      options["base-url"] === undefined
        ? undefined
        : String(options["base-url"]).replace(/\/?$/, "/");
    if (base && !(/^https?:\/\//.test(base) && URL.canParse(base)))
      throw new Refusal(WORDS.badBase);
    const site = new Site(folder, base ? new URL(base) : undefined);
    const paths = (await readdir(folder, { recursive: true }))
      .map((path) => path.replaceAll(sep, "/"))
      .sort();
    for (const path of paths.filter((it) => /\.html?$/i.test(it))) await site.update(path, false);
    for (const path of paths.filter((it) => /\.(xml|rss|atom)$/i.test(it)))
      await site.update(path, true);
    await print(speak(WORDS.added, { count: site.added }));
    return site.hasFailed ? 2 : 0;
  },
};
