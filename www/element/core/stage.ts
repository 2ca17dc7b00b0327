// The board on screen: the canvas, its size, and what lies over it.

import type { Rect } from "../../engine/types.js";
import type { Live } from "../../ui/ui.js";
import type { Settings } from "../api.js";
import type { Appearance } from "./appearance.js";
import { areaOf } from "./attributes.js";
import { BoardPainter } from "./board-painter.js";
import { contextOf, MAX_PIXELS } from "./painter.js";
import type { Playback } from "./playback.js";
import { CLASSIC } from "./preferences.js";
import type { State } from "./state.js";
import { TEXT } from "./words.js";

const MAX_SIDE_PIXELS = 16_384;

/** A place on the canvas, in its own pixels. */
export type Point = [x: number, y: number];

/** @internal The width of a board with those attributes, over its height. */
export function ratioOf({ view, columns, rows }: Settings): number {
  const area = areaOf(view);
  const ratio =
    (area?.columns ?? columns ?? CLASSIC.columns) / (area?.rows ?? rows ?? CLASSIC.rows);
  return Math.min(6, Math.max(0.5, ratio));
}

export class Stage {
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** The attributes that decide its proportions. */
  shapedBy: () => Settings = () => this.state.settings;
  readonly #grid: HTMLElement;
  /** The canvas's size in CSS pixels, and the pixel ratio, when it was last measured. */
  #measured = "";
  /** Where the view was when it was last drawn, and the frame that will tell of a change. */
  #viewed = "";
  #viewFrame = 0;

  constructor(
    private readonly state: State,
    playback: Playback,
    appearance: Appearance,
  ) {
    const { ui } = state;
    const keys = ui.h("p", { id: ui.id(), hidden: true }, () =>
      [
        ...state.describers.map((describe) => describe()),
        state.keyDescribers.map((describe) => describe()).join("") || ui.say(TEXT.keys),
      ].join(" "),
    );
    const name = () => state.name;
    // Screen readers pass keys on to the cell of a grid, and some do not to an application.
    this.canvas = ui.h("canvas", {
      part: "board",
      tabindex: 0,
      role: "gridcell",
      "aria-label": name,
      "aria-roledescription": TEXT.board,
      "aria-describedby": keys.id,
    });
    this.#grid = ui.h(
      "div",
      { role: "grid", "aria-label": name },
      ui.h("div", { role: "row" }, this.canvas),
    );
    this.element = ui.h(
      "div",
      { class: "stage", "data-tool": () => state.tool },
      this.#grid,
      keys,
      appearance.boardProbe,
    );

    // The attributes alone decide the shape, so that the text below never jumps.
    ui.watch(
      () => ratioOf(this.shapedBy()),
      (ratio) => {
        this.element.style.aspectRatio = String(ratio);
      },
    );

    // It goes first, since it sizes the canvas and moves the camera for all that lies over it.
    const painter = new BoardPainter(state, playback, appearance);
    state.painters.push(() => this.#draw(painter));
    this.box(
      () => `edge ${state.summary.edges}`,
      () => state.game.status.outline,
    );
    this.box("cursor", () => state.game.status.cursor);

    const observer = new ResizeObserver(([entry]) => {
      if (this.#measure(entry?.devicePixelContentBoxSize?.[0])) state.drawNow();
    });
    try {
      observer.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      // Safari has no such box.
      observer.observe(this.canvas);
    }
  }

  /** Keeps a styled box over an area of cells. */
  box(className: Live, area: () => Rect | null): HTMLElement {
    const box = this.state.ui.h("div", { "data-box": className, hidden: true });
    this.element.append(box);
    this.state.painters.push(() => {
      const cells = area();
      box.hidden = !cells;
      if (!cells) return;
      const [left, top, right, bottom] = this.#shares(cells).map(
        (share) => 100 * Math.min(1.1, Math.max(-0.1, share)),
      ) as Sides;
      box.style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
    });
    return box;
  }

  /**
   * Keeps a canvas over the board while it is `shown`. `draw` gets it blank, with its own style. With
   * `inputs`, it is drawn again only when one of them, or the view, has changed.
   */
  layer(
    name: string,
    shown: () => unknown,
    draw: (context: CanvasRenderingContext2D, style: CSSStyleDeclaration) => void,
    inputs?: () => unknown[],
  ): void {
    const { state } = this;
    const canvas = state.ui.h("canvas", {
      class: `layer ${name}`,
      "aria-hidden": true,
      hidden: true,
      width: 0,
      height: 0,
    });
    this.#grid.after(canvas);
    let drawn: unknown[] = [];
    // A reset of the graphics card blanks it.
    canvas.oncontextrestored = () => drawn.pop();
    state.painters.push(() => {
      if (canvas.hidden && !shown()) return;
      canvas.hidden = !shown();
      // Assigning a size clears it, and a hidden one gives its memory back.
      const { width, height } = canvas.hidden ? { width: 0, height: 0 } : this.canvas;
      const now = inputs && [width, height, this.#viewed, ...inputs()];
      if (now?.length === drawn.length && now.every((it, at) => it === drawn[at])) return;
      drawn = now ?? [];
      Object.assign(canvas, { width, height });
      if (!canvas.hidden) draw(contextOf(canvas), getComputedStyle(canvas));
    });
  }

  cellRect(x: number, y: number): DOMRect {
    // A new size blanks the canvas.
    if (this.#fitCanvas()) this.state.drawNow();
    const [left, top, right, bottom] = this.#shares({ x, y, columns: 1, rows: 1 });
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = [(right - left) * box.width, (bottom - top) * box.height];
    return new DOMRect(box.x + left * box.width, box.y + top * box.height, width, height);
  }

  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    const { canvas } = this;
    return [((clientX - x) * canvas.width) / width, ((clientY - y) * canvas.height) / height];
  }

  /** The sides of an area, as shares of the canvas. */
  #shares({ x, y, columns, rows }: Rect): Sides {
    const { left, top, size } = this.state.game.locate(x, y);
    const { width, height } = this.canvas;
    const [right, bottom] = [left + columns * size, top + rows * size];
    return [left / width, top / height, right / width, bottom / height];
  }

  #draw(painter: BoardPainter): void {
    this.#fitCanvas();
    try {
      painter.draw(contextOf(this.canvas));
    } catch (error) {
      this.state.fail(error);
    }
    const viewed = JSON.stringify(this.state.game.locate(0, 0));
    if (this.#viewed && viewed !== this.#viewed) {
      this.#viewFrame ||= requestAnimationFrame(() => {
        this.#viewFrame = 0;
        this.state.emit("life-view");
      });
    }
    this.#viewed = viewed;
  }

  #fitCanvas(): boolean {
    const hasChanged = this.#measure();
    this.state.game.setCanvas(this.canvas.width, this.canvas.height);
    return hasChanged;
  }

  /** Gives the canvas one pixel for each of the screen's, and says whether that changed it. */
  #measure(exact?: ResizeObserverSize): boolean {
    const style = getComputedStyle(this.canvas);
    const measured = `${style.width} ${style.height} ${devicePixelRatio}`;
    if (!style.width.endsWith("px") || (measured === this.#measured && !exact)) return false;
    this.#measured = measured;
    const pixels = (length: string, reported = 0) => {
      const estimate = Number.parseFloat(length) * devicePixelRatio;
      // An emulated screen reports CSS pixels as if they were its own.
      return Math.max(1, Math.abs(reported - estimate) <= 1 ? reported : Math.round(estimate));
    };
    const [wide, tall] = [
      pixels(style.width, exact?.inlineSize),
      pixels(style.height, exact?.blockSize),
    ];
    const shrink = Math.min(
      1,
      Math.sqrt(MAX_PIXELS / (wide * tall)),
      MAX_SIDE_PIXELS / Math.max(wide, tall),
    );
    const [width, height] = [Math.floor(wide * shrink), Math.floor(tall * shrink)];
    if (width === this.canvas.width && height === this.canvas.height) return false;
    Object.assign(this.canvas, { width, height });
    return true;
  }
}

type Sides = [left: number, top: number, right: number, bottom: number];
