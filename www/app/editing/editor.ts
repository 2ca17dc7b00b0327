// The commands of the Select tool, which its keys, buttons and gestures share.
import type { RawGame, RawUniverse } from "#wasm";
import { MAX_SIDE } from "../../element/attributes.js";
import type { Parts } from "../../element/parts.js";
import type { Question } from "../../element/state.js";
import { asBytes, type Content } from "../../engine/arguments.js";
import { isVidaError } from "../../engine/errors.js";
import type { Rect } from "../../engine/types.js";
import { EDIT } from "../../text/editing.js";
import { explainError } from "../../text/errors.js";

export type Turn = "right" | "left" | "across" | "over";
type Command = (game: RawGame) => void;

/** Cells of room that Enlarge adds around a pattern. */
const ROOM = 20;

export class Editor {
  #lastCopy = "";

  constructor(private readonly parts: Parts) {
    const { state } = parts;
    state.ui.watch(
      () => state.tool === "select",
      (active) => active || this.deselect(),
    );
  }

  get selection(): Rect | null {
    const { state } = this.parts;
    return state.loaded ? state.game.selection() : null;
  }

  /** Where a paste or a stamp hovers. */
  get floating(): Rect | null {
    const { state } = this.parts;
    return state.loaded ? state.game.floating_area() : null;
  }

  /** Selects the rectangle around two others. */
  span(from: Rect, to: Rect): void {
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    const right = Math.max(from.x + from.columns, to.x + to.columns);
    const bottom = Math.max(from.y + from.rows, to.y + to.rows);
    this.parts.state.look((game) => game.select(Float64Array.of(x, y, right - x, bottom - y)));
  }

  selectAll(): void {
    const { state } = this.parts;
    const { columns, rows, bounds } = state.universe;
    const area = bounds ?? { x: 0, y: 0, columns, rows };
    state.tool = "select";
    this.span(area, area);
    this.announce();
  }

  deselect(): void {
    this.parts.state.look((game) => {
      game.drop_floating();
      game.select(new Float64Array());
    });
  }

  announce(): void {
    const { state } = this.parts;
    if (this.selection) state.announce(state.ui.say(EDIT.selected, { ...this.selection }));
  }

  /** Hands the selection, as RLE, to `take`. A cut can be undone, so it need not wait for it. */
  copy(cut: boolean, take: (text: string) => void): void {
    this.parts.state.act((game) => {
      this.#lastCopy = game.copy_selection();
      take(this.#lastCopy);
      if (cut) game.delete_selection();
    });
  }

  /** Whether pasted text joins the board, and does not replace it. */
  claims(text: string): boolean {
    return this.parts.state.tool === "select" || text.replaceAll("\r", "") === this.#lastCopy;
  }

  paste(content: Content): void {
    this.stamp(() => this.parts.engine.RawUniverse.parse(asBytes(content)));
  }

  stamp(pattern: () => RawUniverse): void {
    const { state, stage } = this.parts;
    this.#withRoom((game) => {
      game.float(pattern());
      state.tool = "select";
      state.announce(state.ui.say(EDIT.placing));
      stage.canvas.focus();
    });
  }

  place(): void {
    this.#withRoom((game) => game.place());
    this.announce();
  }

  turn(turn: Turn): void {
    this.#withRoom((game) => game.turn(turn));
  }

  move(dx: number, dy: number): void {
    this.parts.state.act((game) => game.move_selection(dx, dy));
    this.announce();
  }

  remove(): void {
    this.parts.state.act((game) => game.delete_selection());
  }

  /** If the cells do not fit, asks how to make room, and then tries again. */
  #withRoom(command: Command): void {
    const { state } = this.parts;
    state.act((game) => {
      try {
        command(game);
      } catch (error) {
        if (!isVidaError(error) || error.details.reason !== "does-not-fit") throw error;
        const after = (makeRoom: () => void) => () => {
          const { selection } = this;
          makeRoom();
          if (selection) this.span(selection, selection);
          command(game);
        };
        const side = (name: "columns" | "rows") => {
          const [needed, now] = [Number(error.details[name]), state.standing[name]];
          return needed <= now ? now : Math.max(needed, Math.min(MAX_SIDE, needed + ROOM));
        };
        const [columns, rows] = [side("columns"), side("rows")];
        const answers: Question["answers"] = [
          [EDIT.goInfinite, after(() => game.set_edges("infinite"))],
        ];
        if (Math.max(columns, rows) <= MAX_SIDE) {
          answers.unshift([EDIT.enlarge, after(() => game.resize(columns, rows, false))]);
        }
        state.question = { text: () => explainError(state.language, error), answers };
      }
    });
  }
}
