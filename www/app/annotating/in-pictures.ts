// An exported PNG carries the board's marks and tour, in a chunk of its own. docs/formats.md has its form.

import type { Feature } from "../../element/core/feature.js";
import type { Content } from "../../engine/arguments.js";
import { pngChunk, pngChunkIn } from "../../engine/png.js";
import type { Annotations } from "../../share/annotations.js";
import { annotationsOf, checkedAnnotations, NO_ANNOTATIONS } from "../../share/annotations.js";

const [TYPE, VERSION] = ["viDA", 1];
/** As much of the run's start as a link takes. */
const MAX_START = 4 << 20;

export const annotatedPictures: Feature = {
  add({ state, pictures }) {
    pictures.attachments.push(async () => {
      const { game } = state;
      const [annotations, { generation }] = [annotationsOf(game), game.summary];
      if (annotations === NO_ANNOTATIONS) return "";
      // A tour's stops are counted from there.
      const needsStart = annotations.tour.length > 0 && generation > game.status.runStart;
      const start = needsStart ? await game.textWithin(MAX_START, { instant: "start" }) : undefined;
      const fields = { version: VERSION, ...annotations, start, generation };
      return pngChunk(TYPE, new TextEncoder().encode(JSON.stringify(fields)));
    });
  },
};

export interface Carried {
  annotations: Annotations;
  /** The start of the run, and the generation of the picture. */
  start: string | null;
  generation: number;
}

/** Null for any other file. */
export function carriedBy(content: Content): Carried | null {
  const data = content instanceof ArrayBuffer ? pngChunkIn(content, TYPE) : null;
  try {
    const { version, start, generation, ...fields } = JSON.parse(
      new TextDecoder().decode(data ?? undefined),
    );
    if (version !== VERSION || !Number.isSafeInteger(generation)) return null;
    return {
      annotations: checkedAnnotations(fields),
      start: typeof start === "string" ? start : null,
      generation,
    };
  } catch {
    return null;
  }
}
