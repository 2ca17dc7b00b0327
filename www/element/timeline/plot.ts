// Population over time, which is also the slider that rewinds: bare, or with its axes.

import type { Sample } from "../../engine/game.js";
import type { Phrases } from "../../text/language.js";
import { icon } from "../../ui/icons.js";
import { slider } from "../../ui/slider.js";
import { on, type Ui } from "../../ui/ui.js";
import type { Core } from "../core/feature.js";
import { TEXT } from "../core/words.js";

const PLOT = {
  scrub: ["Timeline", "Línea de tiempo"],
  noRun: [
    "Start the game, then drag here to go back in time.",
    "Inicia el juego y luego arrastra aquí para volver atrás.",
  ],
  atLeast: [
    "At least {peak}: not every generation has been counted.",
    "Al menos {peak}: no se han contado todas las generaciones.",
  ],
} as const satisfies Phrases;

/** Its width in CSS pixels. */
const THUMB = 8;

/** One board's. It is another object whenever it has changed. */
export interface Curve {
  samples: Sample[];
  start: number;
  end: number;
  /** Whether no generation can have more cells than the greatest sample. */
  knowsPeak: boolean;
}

const known = new WeakMap<Core, { of: string; curve: Curve }>();

/** As far as the board has run. */
export function curveOf(board: Core): Curve {
  const { game } = board.state;
  const { revision, undos, knowsPeak, runStart: start, runEnd: end } = game.status;
  const [of, last] = [[revision, undos, knowsPeak].join(), known.get(board)];
  if (last?.of === of) return last.curve;
  const curve = { samples: game.samples, start, end, knowsPeak };
  known.set(board, { of, curve });
  return curve;
}

export class Plot {
  readonly element: HTMLElement;
  /** The generation under the pointer. */
  pointed: number | null = null;
  #extent = { start: 0, end: 0, peak: 0, knowsPeak: true };

  /** The boards must be loaded. The first gives the present. */
  constructor(
    private readonly ui: Ui,
    private readonly boards: Core[],
    curves = () => boards.map(curveOf),
    valueText = () => ui.say(TEXT.counters, { ...boards[0]?.state.summary }),
  ) {
    ui.observe<Plot>(this, ["pointed"]);
    const lines = boards.map((_, at) => {
      const line = icon("");
      line.setAttribute("viewBox", "0 0 1 1");
      line.setAttribute("preserveAspectRatio", "none");
      line.setAttribute("class", `curve-${at} ${boards.length > 1 ? "" : "filled"}`);
      return line;
    });
    let drawn: Curve[] = [];
    ui.always(() => {
      const now = curves();
      if (now.some((curve, at) => curve !== drawn[at])) this.#draw(now, lines);
      drawn = now;
    });
    const hint = ui.h("p", { class: "hint" }, () => (this.#hasRun ? "" : PLOT.noRun));
    this.element = ui.h("div", { class: "timeline" }, ...lines, hint, this.#track(valueText));
  }

  get #hasRun(): boolean {
    return this.#extent.end > this.#extent.start;
  }

  #draw(curves: Curve[], lines: SVGElement[]): void {
    const start = Math.min(...curves.map((it) => it.start));
    const end = Math.max(...curves.map((it) => it.end));
    const peak = curves
      .flatMap((it) => it.samples)
      .reduce((most, it) => Math.max(most, it.population), 0);
    this.#extent = { start, end, peak, knowsPeak: curves.every((it) => it.knowsPeak) };
    curves.forEach(({ samples }, at) => {
      const points = samples.map(
        ({ generation, population }) =>
          `${(generation - start) / (end - start)} ${1 - population / (peak || 1)}`,
      );
      const outline = curves.length > 1 ? `M${points.join("L")}` : `M0 1L${points.join("L")}H1V1z`;
      lines[at]?.firstElementChild?.setAttribute("d", end > start && points.length ? outline : "");
    });
  }

  #track(valueText: () => string): HTMLElement {
    const { ui, boards } = this;
    const heads = () => new Set(boards.map(({ state }) => state.group.head));
    /** Where the marker waits while the board catches up. */
    const marker = ui.observe<{ target: { generation: number } | null }>({ target: null });
    let dragged: number | null = null;
    const slide = (generation: number, held: boolean) => {
      const target = { generation };
      [marker.target, dragged] = [target, held ? generation : null];
      for (const { state, playback } of heads())
        state.act(() =>
          playback.scrubTo(generation, !held).finally(() => {
            if (marker.target === target) marker.target = null;
          }),
        );
    };
    const track = slider(
      ui,
      {
        min: () => this.#extent.start,
        max: () => this.#extent.end,
        "aria-label": PLOT.scrub,
        "aria-valuetext": valueText,
      },
      {
        read: () => marker.target?.generation ?? boards[0]?.state.summary.generation ?? 0,
        slide,
        settle: () => dragged !== null && slide(dragged, false),
      },
    );
    on(track, "pointerdown", ({ pointerType }) => {
      // A finger may only be scrolling.
      if (pointerType === "mouse") for (const { playback } of heads()) playback.pause();
    });
    on(track, "pointermove", ({ offsetX }) => {
      const { start, end } = this.#extent;
      const share = (offsetX - THUMB / 2) / (track.offsetWidth - THUMB);
      this.pointed = Math.round(start + Math.min(1, Math.max(0, share)) * (end - start));
    });
    return on(track, "pointerleave", () => {
      this.pointed = null;
    });
  }

  withAxes(): HTMLElement {
    const { ui } = this;
    const tick = (name: "start" | "end" | "peak") =>
      this.#hasRun ? ui.number(this.#extent[name]) : "";
    const isBound = () => this.#hasRun && !this.#extent.knowsPeak;
    const title = () => (isBound() ? ui.say(PLOT.atLeast, { peak: this.#extent.peak }) : null);
    const peak = ui.h("span", { title }, () => (isBound() ? "≥" : "") + tick("peak"));
    return ui.h(
      "div",
      { class: "axes" },
      ui.h("p", { class: "hint upright" }, TEXT.population),
      ui.h("p", { class: "hint up" }, peak, ui.h("span", {}, "0")),
      this.element,
      ui.h(
        "p",
        { class: "hint along" },
        ui.h("span", {}, () => tick("start")),
        ui.h("span", {}, TEXT.generation),
        ui.h("span", {}, () => tick("end")),
      ),
    );
  }
}
