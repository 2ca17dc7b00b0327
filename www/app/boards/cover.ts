// A pattern's name and a small picture of it, in a form that can be stored.
import type { Parts } from "../../element/parts.js";
import type { Universe } from "../../engine/universe.js";
import { pictureOf } from "../../ui/thumbnail.js";
import type { Cover } from "./record.js";

const THUMBNAIL_CELLS = 60 * 40;

export function coverOf({ engine }: Parts, universe: Universe): Cover {
  const { name, spanishName } = engine.aboutOf(universe);
  const title: Cover["title"] = name ? [name, spanishName ?? name] : null;
  try {
    return { title, thumbnail: rowsOf(engine.miniatureOf(universe, THUMBNAIL_CELLS)) };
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
