// A board's tour: the caption of its present stop, between Previous and Next.
import { AUTHOR } from "../../text/author.js";
import { button } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import type { Loader } from "../loader.js";
import type { State } from "../state.js";
import type { Children } from "./children.js";
import type { Director } from "./director.js";

export function tour(
  state: State,
  loader: Loader,
  children: Children,
  director: Director,
): HTMLElement {
  const { ui } = state;
  const chosen = ui.observe({ index: 0 });
  const index = () => Math.max(0, Math.min(chosen.index, children.stops.length - 1));
  const goTo = (next: number) => {
    const stop = children.stops[next];
    chosen.index = next;
    if (stop)
      state.act(async () =>
        state.announce(`${stop.caption} ${(await director.perform(stop)) ?? ""}`),
      );
  };

  let begun: number | string = 0;
  // Each board that is loaded begins at the first stop.
  const begin = async () => {
    await loader.settled;
    const [first] = children.stops;
    chosen.index = 0;
    if (!first || state.game.status.isTouched) return;
    const play = first.play || (!state.immersive && state.settings.autoplay);
    await director.perform({ ...first, play }, false).catch((error) => state.fail(error));
  };
  const opening = () =>
    JSON.stringify([
      state.game.status.scene,
      children.stops[0]?.generation,
      children.stops[0]?.view,
    ]);
  ui.watch(
    () => state.status?.scene,
    () => Object.assign(chosen, { index: 0 }),
  );
  ui.watch(
    () =>
      state.loaded && children.stops.length > 0 && (state.immersive ? state.toursAsked : opening()),
    (turn) => {
      if (turn === false || turn === begun) return;
      begun = turn;
      loader.holdReady(begin());
    },
  );

  const move = (by: number, ...content: Parameters<typeof button>[3][]) =>
    button(
      ui,
      { part: "button", "aria-disabled": () => !children.stops[index() + by] },
      () => goTo(index() + by),
      ...content,
    );
  // Unseen, the longest holds the room that any needs, so that the text below never jumps.
  const longest = () =>
    children.stops.reduce(
      (text, { caption }) => (caption.length > text.length ? caption : text),
      "",
    );
  return ui.h(
    "div",
    { class: "tour", role: "group", "aria-label": AUTHOR.tour },
    ui.h(
      "p",
      { part: "caption", "data-longest": longest },
      ui.h("span", {}, () => children.stops[index()]?.caption ?? ""),
    ),
    move(-1, icon(ICONS.back), AUTHOR.previous),
    ui.h("p", { class: "hint" }, () =>
      ui.say(AUTHOR.stop, { number: index() + 1, count: children.stops.length }),
    ),
    move(1, AUTHOR.next, icon(ICONS.forward)),
  );
}
