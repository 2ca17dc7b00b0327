// A pattern's name and a small picture of it, in a form that can be stored.
import { CLASSIC } from "../../element/core/preferences.js";
import { pictureOf } from "../../element/core/thumbnail.js";
import type { Game } from "../../engine/game.js";
import type { Universe } from "../../engine/universe.js";
import { aboutOf, miniatureOf } from "../../engine/universe.js";
import type { Cover } from "./record.js";

const THUMBNAIL_CELLS = CLASSIC.columns * CLASSIC.rows;

type Names = { name: string | null; spanishName: string | null };

export function coverOf(universe: Universe): Cover {
  return cover(aboutOf(universe), () => miniatureOf(universe, THUMBNAIL_CELLS));
}

export function coverOfDocument(game: Game, document: number): Cover {
  return cover(game.describe(document)?.about, () => game.thumbnail(document));
}

function cover(names: Names | undefined, picture: () => Parameters<typeof rowsOf>[0]): Cover {
  const title: Cover["title"] = names?.name ? [names.name, names.spanishName ?? names.name] : null;
  try {
    return { title, thumbnail: rowsOf(picture()) };
  } catch {
    // With no memory for a picture, the board is still worth keeping.
    return { title, thumbnail: [] };
  }
}

function rowsOf({ shades, columns }: { shades: Uint8Array; columns: number }): string[] {
  // From afar a soup is all half shades, so its denser half is what shows.
  const median = shades.slice().sort()[shades.length >> 1] ?? 0;
  const marks = Array.from(shades, (shade) => (shade > median || shade === 255 ? "o" : ".")).join(
    "",
  );
  return Array.from({ length: shades.length / columns }, (_, row) =>
    marks.slice(row * columns, (row + 1) * columns),
  );
}

export function thumbnailOf({ thumbnail }: Cover): SVGElement {
  const cells = thumbnail.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === "o" ? [x, y] : [])),
  );
  return pictureOf(cells, {
    x: 0,
    y: 0,
    columns: thumbnail[0]?.length ?? 0,
    rows: thumbnail.length,
  });
}
