// Offers every pattern of a text that holds several.
import type { Parts } from "../../element/parts.js";
import type { Content } from "../../engine/arguments.js";
import { isVidaError, type VidaError } from "../../engine/errors.js";
import type { Universe } from "../../engine/universe.js";
import { explainError } from "../../text/errors.js";
import { PATTERNS } from "../../text/patterns.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import type { Ui } from "../../ui/ui.js";
import { coverOf, thumbnailOf } from "../boards/cover.js";
import type { Cover } from "../boards/record.js";
import { APP_ICONS } from "../icons.js";

/** Milliseconds of reading after which the rest wait for their pictures. */
const SLICE_MS = 20;

/** Does something with a pattern, and then calls `taken`, unless the reader thinks better of it. */
export type Take = (pattern: Universe, taken: () => void, index: number) => void;

const isAboutOthers = ({ details }: VidaError) => /^(several|many)-patterns$/.test(details.reason);

/** Takes the first pattern of some content, tells its warnings, and offers any others. */
export function takeFirst(parts: Parts, content: Content, first: Universe, take: Take): void {
  const { state } = parts;
  const { count, limit } = first.warnings.find(isAboutOthers)?.details ?? { reason: "" };
  const chosen = state.ui.observe({ index: 0 });
  const choose = (index: number, pattern: Universe) => {
    const { warnings } = pattern;
    take(
      pattern,
      () => {
        chosen.index = index;
        state.notes = note ? [note] : [];
        state.tellWarnings(warnings.filter((warning) => !isAboutOthers(warning)));
      },
      index,
    );
  };
  const total = Number(count ?? limit ?? 0);
  const note = total > 1 && {
    text: () => state.ui.say(count ? PATTERNS.several : PATTERNS.many, { count: total }),
    content: (ui: Ui) =>
      choices(
        parts,
        ui,
        content,
        total,
        () => chosen.index,
        (index) => state.act(() => choose(index, parts.engine.parseNth(content, index))),
      ),
    lasting: true,
  };
  choose(0, first);
}

function choices(
  parts: Parts,
  ui: Ui,
  content: Content,
  total: number,
  chosen: () => number,
  choose: (index: number) => void,
): HTMLElement {
  const read = ui.observe<{ covers: (Cover | VidaError)[] }>({ covers: [] });
  const readMore = () => {
    const [covers, deadline] = [[...read.covers], performance.now() + SLICE_MS];
    while (covers.length < total && performance.now() < deadline)
      covers.push(coverOrError(parts, content, covers.length));
    read.covers = covers;
    if (covers.length < total) setTimeout(() => row.isConnected && readMore());
  };
  const buttons = Array.from({ length: total }, (_, index) => {
    const cover = () => read.covers[index];
    const name = () => {
      const [found, numbered] = [cover(), ui.say(PATTERNS.nth, { number: index + 1 })];
      if (isVidaError(found)) return `${numbered}: ${explainError(ui.language(), found)}`;
      return found?.title ? `${numbered}: ${ui.say(found.title)}` : numbered;
    };
    const attributes = {
      "aria-label": name,
      title: name,
      "aria-pressed": () => chosen() === index,
      "data-own-enter": true,
    };
    return ui.fill(
      button(ui, attributes, () => choose(index)),
      cover,
      () => {
        const found = cover();
        return found ? [isVidaError(found) ? icon(APP_ICONS.warning) : thumbnailOf(found)] : [];
      },
    );
  });
  const row = ui.h(
    "div",
    { class: "choices", role: "group", "aria-label": PATTERNS.title },
    ...buttons,
  );
  setTimeout(readMore);
  return row;
}

function coverOrError(parts: Parts, content: Content, index: number): Cover | VidaError {
  try {
    const universe = parts.engine.parseNth(content, index);
    const cover = coverOf(parts, universe);
    universe.free();
    return cover;
  } catch (error) {
    if (isVidaError(error)) return error;
    throw error;
  }
}
