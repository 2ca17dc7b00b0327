// Where a tab is, so that a reload comes back to it even if it was only looked at.

import { CLASSIC } from "../../element/core/preferences.js";
import type { Description } from "../../engine/game.js";
import type { Autosave } from "./autosave.js";
import type { KeptBoard } from "./kept-board.js";
import type { Look, Shared, Texts } from "./record.js";

export interface Place {
  /** A kept board, after the copy that an edit on its way may have made of it. */
  ids: string[];
  /** Or else one that is not kept. A large soup is its empty board, with its density and seed. */
  draft?: {
    texts: Texts;
    look: Look;
    shared: Shared;
    hasEdits: boolean;
    soup?: NonNullable<Description["soup"]>;
  };
  /** Or else one that is too large to bring back. */
  isLost?: boolean;
  /** A run follows from its start, so this is all that it takes to play one again. */
  generation?: number;
  look?: Look;
}

export function placeOf({ host: { game } }: Autosave, board: KeptBoard): Place {
  const { copyId, id, shared, description } = board;
  if (!description) return { ids: [copyId, id] };
  const { look, hasEdits } = board;
  const place: Place = { ids: [copyId, id], generation: description.generation, look };
  if (board.isKept) return place;
  const { texts } = board;
  if (texts) return { ...place, draft: { texts, look, shared, hasEdits } };
  const { soup } = description;
  if (!soup || description.hasWork || board.document !== game.status.document)
    return { ...place, isLost: true };
  const [{ rule, topology }, { ruleText }] = [game.summary, game];
  const heading = `x = 0, y = 0, rule = ${rule}${topology && ":"}${topology}`;
  const start = `${heading}\n!\n${ruleText === rule ? "" : ruleText}`;
  return { ...place, draft: { texts: { start, present: null }, look, shared, hasEdits, soup } };
}

/** Says whether there was anything to open. `shown` is called before a long run is played again. */
export async function returnTo(
  autosave: Autosave,
  place: Place,
  shown?: () => void,
): Promise<boolean> {
  const [{ game, preferences }, { ids, draft, generation, look }] = [autosave.host, place];
  const isOpen =
    (await autosave.open(ids, look)) || (draft && autosave.show(draft.texts, draft.look, draft));
  if (!isOpen) return false;
  shown?.();
  if (draft?.soup) {
    const [[percent, seed, kind], { density, interval, topSpeed, stride, viewpoint }] = [
      draft.soup,
      draft.look,
    ];
    const symmetry = kind ?? undefined;
    if ((await game.apply({ random: [CLASSIC, { percent, seed, symmetry }] })) === false)
      return true;
    preferences.bring({ density, symmetry, interval, topSpeed, stride });
    if (viewpoint) game.apply({ lookFrom: viewpoint });
  }
  if (Number.isSafeInteger(generation)) await game.run({ setUp: Number(generation) }).done;
  return true;
}
