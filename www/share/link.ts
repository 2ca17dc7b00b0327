// Share links. docs/formats.md describes the fragment.
import type { Core } from "../element/core/feature.js";
import { failure, isVidaError } from "../engine/errors.js";
import { packed, unpacked } from "../engine/packing.js";
import { captureScene, type Framing, type Player, restoreScene } from "./scene.js";

const VERSION = "1";
export const MAX_LENGTH = 65_536;
/** Even a very regular pattern that is longer than this makes a poor link. */
const MAX_PATTERN = 4 << 20;
/** JSON spells a character in at most six, and labels and captions come beside the pattern. */
const MAX_UNPACKED = 6 * MAX_PATTERN + (8 << 20);

export function isLink(fragment: string): boolean {
  return /^#v\d/.test(fragment);
}

/** The fragment with its `#`, or null if the board is too large for a link. */
export async function makeLink(core: Core, framing: Framing): Promise<string | null> {
  const marked = core.state.game.about.hasHistory && (await pack(core, framing, true));
  return marked || pack(core, framing, false);
}

async function pack(core: Core, framing: Framing, marks: boolean): Promise<string | null> {
  const scene = await captureScene(core, { limit: MAX_PATTERN, ...framing, marks });
  if (!scene) return null;
  const fragment = `#v${VERSION}.${await packed(scene)}`;
  return fragment.length <= MAX_LENGTH ? fragment : null;
}

/**
 * Rejects, and changes nothing, if the link cannot be opened. `overruled` are fields to leave out,
 * and `opened` runs before any update.
 */
export async function openLink(
  player: Player,
  fragment: string,
  { overruled = [], opened }: { overruled?: string[]; opened?(): void } = {},
): Promise<void> {
  const fields = await readLink(fragment);
  try {
    for (const name of overruled) delete fields[name];
    restoreScene(player, fields);
    opened?.();
  } catch (error) {
    throw isVidaError(error) && error.code === "out-of-memory" ? error : damaged();
  }
}

const damaged = () => failure("bad-pattern", "bad-link");

/** Its fields, which are still to be checked. */
export async function readLink(fragment: string): Promise<Record<string, unknown>> {
  // A chat program may take the full stop or bracket after a link to be part of it.
  const [, version, text = ""] = fragment.match(/^#v(\d+)\.([\w-]+)[.,;:!?)\]]*$/) ?? [];
  if (version && version !== VERSION) throw failure("unsupported-format", "newer-link");
  try {
    if (text.length > MAX_LENGTH) throw damaged();
    return await unpacked(text, MAX_UNPACKED);
  } catch {
    throw damaged();
  }
}
