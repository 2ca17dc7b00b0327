// What a pointer does on the board, and the strip that chooses it and moves the view.

import type { Brush } from "../../engine/game.js";
import type { Phrase } from "../../text/language.js";
import { button, iconButton } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import type { Control } from "../api.js";
import type { Keys } from "./keyboard.js";
import type { Playback } from "./playback.js";
import type { Point, Stage } from "./stage.js";
import type { State } from "./state.js";
import { TEXT } from "./words.js";

export interface Gesture {
  move?(point: Point): void;
  end?(): void;
  /** The press turned out to be a scroll or a pinch. */
  cancel?(): void;
}

export interface Tool {
  /** Whether it leaves the cells alone, and so works on a board that is locked. */
  onlyLooks?: boolean;
  begin(point: Point, event: PointerEvent): Gesture | undefined;
}

export interface ToolButton extends Pick<Tool, "onlyLooks"> {
  name: string;
  key: string;
  label: Phrase;
  outline: string;
  /** What an author asks for to have it. */
  control?: Control;
  /** Whether it makes sense on this board. */
  applies?(): boolean;
  /** Among the buttons. It is the last by default. */
  place?: number;
}

export class Tools {
  readonly named = new Map<string, Tool>();
  readonly strip: HTMLElement;
  /** The group at the strip's far end, for commands. */
  readonly commands: HTMLElement;
  /** Whether a tool stays chosen when it is pressed again. If not, the finger goes back to the page. */
  isSticky = false;
  readonly #buttons: HTMLElement;
  readonly #controls = new Set<Control>(["tools"]);

  constructor(
    private readonly state: State,
    stage: Stage,
    private readonly keys: Keys,
    playback: Playback,
  ) {
    const { ui } = state;
    const isShown = () => state.shows("tools");
    this.#buttons = ui.h("div", { role: "group", "aria-label": TEXT.tools });
    this.commands = ui.h("div", { hidden: () => !isShown() });
    this.strip = ui.h(
      "div",
      { class: "tools", part: "tools", hidden: () => !this.isShown },
      this.#buttons,
      this.commands,
    );

    const named = (name: "draw" | "erase" | "pan") => ({
      name,
      key: name.charAt(0),
      label: TEXT[name],
      outline: ICONS[name],
    });
    this.add(named("draw"), (point, event) => paint(state, point, brushOf(event)));
    this.add(named("erase"), (point) => paint(state, point, "erase"));
    this.add({ ...named("pan"), onlyLooks: true }, (point) => pan(state, stage, point));

    const { canvas } = stage;
    const zoom = (factor: number) => () =>
      state.look({ zoom: [factor, [canvas.width / 2, canvas.height / 2]] });
    const following = () => state.status?.following ?? false;
    const fit = () => state.look("fit", { follow: following() || state.settings.follow });
    const follow = () => state.look({ follow: !following() });
    keys.bind({ "[": zoom(0.5), "]": zoom(2), f: fit, t: follow });
    const travel = (direction: "undo" | "redo") =>
      iconButton(ui, ICONS[direction], TEXT[direction], () => playback.undo(direction), {
        class: `icon editing ${direction}`,
        "aria-disabled": () =>
          !state.status?.[`${direction}s`] && !(direction === "undo" && state.status?.floating),
      });
    ui.lazily(this.commands, isShown, () => [
      travel("undo"),
      travel("redo"),
      iconButton(ui, ICONS.zoomOut, TEXT.zoomOut, zoom(0.5)),
      iconButton(ui, ICONS.zoomIn, TEXT.zoomIn, zoom(2)),
      iconButton(ui, ICONS.fit, TEXT.fit, fit),
      iconButton(ui, ICONS.follow, TEXT.follow, follow, { "aria-pressed": following }),
    ]);
    // Without the strip, there must still be a way back from a zoom.
    const lost = () =>
      !isShown() && state.status?.isMoved && !(following() && state.settings.follow);
    stage.element.append(
      iconButton(ui, ICONS.fit, TEXT.fit, fit, { class: "icon floating", hidden: () => !lost() }),
    );
  }

  get isShown(): boolean {
    return [...this.#controls].some((control) => this.state.shows(control));
  }

  add(
    { name, key, label, outline, control = "tools", place, onlyLooks, applies }: ToolButton,
    begin: Tool["begin"],
  ): void {
    const { state } = this;
    const { ui } = state;
    const isOffered = () => state.shows(control) && (applies?.() ?? true);
    const choose = () => {
      state.chooseTool(state.tool === name && !this.isSticky ? null : name);
      state.announce(ui.say(state.tool ? TEXT.toolChosen : TEXT.noTool, { name: ui.say(label) }));
      state.ui.flush();
      state.drawNow();
    };
    const attributes = {
      class: `tool ${name} ${onlyLooks ? "" : "editing"}`,
      title: label,
      "aria-label": label,
      "aria-pressed": () => state.tool === name,
    };
    const build = () => button(ui, attributes, choose, icon(outline), ui.h("span", {}, label));
    this.#buttons.insertBefore(
      ui.optional(isOffered, build),
      this.#buttons.childNodes[place ?? -1] ?? null,
    );
    ui.watch(
      () => state.tool === name && !isOffered(),
      (isStray) => isStray && state.chooseTool(this.isSticky ? "draw" : null),
    );
    this.keys.bind({ [key]: () => isOffered() && choose() });
    this.#controls.add(control);
    this.named.set(name, { begin, onlyLooks });
    ui.invalidate();
  }
}

function paint(state: State, point: Point, brush: Brush): Gesture {
  for (const prepare of state.beforeDrawing) prepare();
  state.look({ press: [point, brush] });
  return {
    move: (to) => state.act({ drag: to }),
    end: () => state.act("release"),
    cancel: () => state.act("abandonStroke"),
  };
}

/** A click without a drag brings that place to the middle. */
function pan(state: State, { canvas }: Stage, start: Point): Gesture {
  let last = start;
  const panBy = ([x, y]: Point) => state.look({ pan: [x - last[0], y - last[1]] });
  return {
    move(to) {
      panBy(to);
      last = to;
    },
    end: () => last === start && panBy([canvas.width / 2, canvas.height / 2]),
  };
}

function brushOf({ button, ctrlKey, pointerType }: PointerEvent): Brush {
  const secondary = button !== 0 || (ctrlKey && pointerType === "mouse");
  if (secondary) return "erase";
  return pointerType === "mouse" ? "draw" : "opposite";
}
