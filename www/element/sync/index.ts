// Boards in step: `sync`, and `compare`.

import type { Phrases } from "../../text/language.js";
import { flag, text } from "../core/attributes.js";
import type { Core, Feature } from "../core/feature.js";
import type { State } from "../core/state.js";
import { Follower } from "./follower.js";
import styles from "./styles.css";

const SYNC = {
  inStep: ["It keeps step with “{name}”.", "Va al mismo paso que «{name}»."],
  differs: [
    "{count} {count|cell differs|cells differ} from it, and {count|has|have} a diamond.",
    "{count} {count|célula es distinta|células son distintas}, y {count|lleva|llevan} un rombo.",
  ],
} as const satisfies Phrases;

/** In pixels. */
const [SMALLEST_DIAMOND, LONE_DIAMOND] = [2, 8];
/** Of more cells, the description does not count those that differ. */
const MAX_DESCRIBED = 100_000;

/** A diamond with a rim shows on a live cell and on a dead one. */
function drawDifferences(
  state: State,
  leader: State,
  context: CanvasRenderingContext2D,
  style: CSSStyleDeclaration,
): void {
  const { shades, columns, left, top, scale } = state.game.differences(leader.game);
  // A few small ones would be lost in a soup.
  const count = shades.reduce((sum, shade) => sum + Math.sign(shade), 0);
  const least = Math.max(SMALLEST_DIAMOND, LONE_DIAMOND / Math.sqrt(count || 1)) * devicePixelRatio;
  const [diamonds, reach] = [new Path2D(), Math.max(least, 0.45 * scale)];
  shades.forEach((shade, at) => {
    if (!shade) return;
    const [x, y] = [
      left + ((at % columns) + 0.5) * scale,
      top + (Math.floor(at / columns) + 0.5) * scale,
    ];
    diamonds.moveTo(x - reach, y);
    diamonds.lineTo(x, y - reach);
    diamonds.lineTo(x + reach, y);
    diamonds.lineTo(x, y + reach);
    diamonds.lineTo(x - reach, y);
  });
  Object.assign(context, {
    fillStyle: style.color,
    strokeStyle: style.borderLeftColor,
    lineWidth: reach / 3.6,
  });
  context.stroke(diamonds);
  context.fill(diamonds);
}

function add(core: Core): void {
  const { state, stage } = core;
  new Follower(core);
  const compared = () => (state.settings.compare ? state.group.leader?.state : undefined);
  state.ui.watch(compared, () => state.loaded && state.viewChanged());
  stage.layer("differences", compared, (context, style) => {
    try {
      drawDifferences(state, compared() as State, context, style);
    } catch (error) {
      if (String(error) !== String(state.error)) state.fail(error);
    }
  });
  state.describers.push(() => {
    const leader = state.group.leader?.state;
    if (!leader) return "";
    const isCounted =
      compared() &&
      !core.playback.playing &&
      state.summary.population + leader.summary.population <= MAX_DESCRIBED;
    const count = isCounted
      ? state.ui.say(SYNC.differs, { count: state.game.countDifferences(leader.game) })
      : "";
    return `${state.ui.say(SYNC.inStep, { name: leader.name })} ${count}`;
  });
}

export const sync: Feature = { styles, attributes: { sync: text, compare: flag }, add };
