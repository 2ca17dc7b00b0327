// What a tag's first frame will show, worked out from its attributes and its children.

import type { Settings } from "../element/api.js";
import { readSettings } from "../element/core/attributes.js";
import { readPatternAttribute } from "../element/core/sources.js";
import { ratioOf } from "../element/core/stage.js";
import { soupSize } from "../element/cover/index.js";
import { patternOf, readCue } from "../element/cues/cue.js";
import { marksAt, readMark } from "../element/marks/mark.js";
import { borrowsCells } from "../element/sync/follower.js";
import { failure } from "../engine/errors.js";
import type { Game } from "../engine/game.js";
import { Universe } from "../engine/universe.js";
import { gameFor } from "../share/headless.js";
import { altOf, styleOf } from "../share/poster.js";
import { chooseLanguage } from "../text/language.js";
import { finish } from "./board.js";
import type { Found } from "./html.js";
import { Raster } from "./raster.js";

/** In pixels. A banner's box is known only to the page, so it gets a usual one. */
const [WIDTH, BANNER_HEIGHT] = [1200, 300];
/** A soup with no seed is another at each visit, and its poster is one such. */
const ANY_SEED = 1;

export interface Poster {
  png: Uint8Array;
  attributes: { alt: string; width: number; height: number };
  style: string;
}

/** The rest of the page. */
export interface Surroundings {
  boards: Found[];
  fetch(src: string): Promise<Uint8Array>;
}

interface Opened {
  game: Game;
  settings: Settings;
  leader: Opened | undefined;
  height: number;
  /** Its first generation. */
  origin: number;
}

async function open(tag: Found, page: Surroundings, followers: Found[] = []): Promise<Opened> {
  const { settings, faults } = readSettings(tag);
  for (const fault of faults.values()) throw fault;
  const { pattern, src, density, seed, columns, rows, view } = settings;
  const [id, covers] = [settings.sync?.trim(), settings.fit === "cover"];
  const named = page.boards.find((other) => id && other.getAttribute("id") === id);
  if (id && (!named || followers.includes(tag)))
    throw failure("invalid-argument", named ? "sync-circle" : "no-board", { name: "sync", id });
  const leader = named && (await open(named, page, [...followers, tag]));
  const source = borrowsCells(tag) ? leader : undefined;
  const ownHeight = covers ? BANNER_HEIGHT : Math.round(WIDTH / ratioOf(settings));
  const height = source && !(view || columns || rows || covers) ? source.height : ownHeight;
  const game = gameFor(
    covers && !(pattern || src || id)
      ? { ...settings, ...soupSize(settings, WIDTH, height) }
      : settings,
  );
  game.setCanvas(WIDTH, height);
  game.apply({ cover: covers });
  if (source) game.mirror(source.game, true);
  else if (pattern) game.open(readPatternAttribute(pattern), "load");
  else if (src) game.open(Universe.parse(await page.fetch(src)), "load");
  else await finish(game, { loadSoup: { percent: density, seed: seed ?? ANY_SEED } });

  const origin = game.universe.generation;
  const [stop] = tag.all("life-cue").map(readCue);
  const rule = stop?.rule ?? null;
  if (stop?.place)
    game.open(patternOf(stop.place), {
      place: { x: stop.place.x, y: stop.place.y, setup: true, rule },
    });
  else if (rule) game.apply({ restore: { setup: true, rule } });
  await finish(game, {
    setUp: leader?.game.universe.generation ?? stop?.generation ?? settings.startAt ?? 0,
  });
  if (stop?.view) game.apply({ glideTo: stop.view });
  game.moveCamera(1, false);
  return { game, settings, leader, height, origin };
}

export async function posterOf(tag: Found, page: Surroundings): Promise<Poster> {
  const { game, settings, leader, height, origin } = await open(tag, page);
  const raster = new Raster(WIDTH, height, game, settings.theme);
  raster.cells(game.frame("cells"), settings.grid !== "none");
  if (settings.compare && leader) raster.diamonds(game.differences(leader.game));
  const marks = marksAt(
    tag.all("life-mark").map(readMark),
    game.summary,
    game.summary.generation,
    origin,
  );
  for (const { area, to } of marks) raster.box(to ?? area);
  const alt = altOf(
    chooseLanguage(tag.language ?? "en"),
    game,
    settings.label,
    marks.map(({ label }) => label),
  );
  return {
    png: await raster.png(),
    attributes: { alt, width: WIDTH, height },
    style: styleOf(settings, tag.all("life-cue").length > 0),
  };
}
