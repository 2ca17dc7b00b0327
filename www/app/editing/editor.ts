// The commands of the Select tool, which its keys, buttons and gestures share.

import { MAX_SIDE } from "../../element/core/attributes.js";
import type { Core, Feature } from "../../element/core/feature.js";
import type { Question } from "../../element/core/state.js";
import type { Content } from "../../engine/arguments.js";
import { isVidaError } from "../../engine/errors.js";
import type { Game, Turn } from "../../engine/game.js";
import { around, type Rect } from "../../engine/types.js";
import type { Universe } from "../../engine/universe.js";
import { ruleTextOf } from "../../engine/universe.js";
import { explainError } from "../../text/errors.js";
import type { Chooser } from "../patterns/chooser.js";
import { choosing } from "../patterns/chooser.js";
import { Copies } from "./copies.js";
import styles from "./editing.css";
import { EDIT } from "./words.js";

/** Cells of room that Enlarge adds around a pattern. */
const ROOM = 20;

export class Editor {
  /** The rule that the last stamp was made for, while it is in hand or still selected. */
  stampRule: { name: string; text: string } | null = null;
  /** Where the stamp was last left to rest, and goes back to when the pointer leaves the board. */
  #resting: Rect | null = null;
  /** The signs of the drag that made the selection. */
  direction: [dx: number, dy: number] = [1, 1];
  readonly #copies = new Copies();

  constructor(
    private readonly core: Core,
    private readonly chooser: Chooser,
  ) {
    const { state } = core;
    state.ui.observe<Editor>(this, ["stampRule"]);
    // Undo brings a selection back, whatever the tool.
    state.ui.watch(
      () => state.tool !== "select" && Boolean(this.selection ?? this.floating),
      (isStray) => isStray && this.deselect(),
    );
  }

  get selection(): Rect | null {
    return this.core.state.status?.selection ?? null;
  }

  /** Where a paste or a stamp hovers. */
  get floating(): Rect | null {
    return this.core.state.status?.floating ?? null;
  }

  /** Selects the rectangle around two others. */
  span(from: Rect, to: Rect): void {
    this.stampRule = null;
    this.direction = [to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1];
    this.core.state.look({ select: around(from, to) });
  }

  selectAll(): void {
    const { state } = this.core;
    const { columns, rows, bounds } = state.universe;
    const area = bounds ?? { x: 0, y: 0, columns, rows };
    state.chooseTool("select");
    this.span(area, area);
    this.announce();
  }

  deselect(): void {
    this.stampRule = null;
    this.core.state.look("deselect");
  }

  announce(): void {
    const { state } = this.core;
    if (this.selection) state.announce(state.ui.say(EDIT.selected, { ...this.selection }));
  }

  /** Hands the selection, as RLE, to `take`. A cut can be undone, so it need not wait for it. */
  copy(cut: boolean, take: (text: string) => void): void {
    this.core.state.act((game) => {
      // The clipboard cannot wait, and would get the cells as they were.
      if (game.isEditing) return undefined;
      const text = game.copySelection();
      this.#copies.remember(text);
      take(text);
      return cut && game.apply("deleteSelection");
    });
  }

  /** Whether pasted text joins the board, and does not replace it. */
  claims(text: string): boolean {
    return this.core.state.tool === "select" || this.#copies.has(text);
  }

  paste(content: Content): void {
    const { core, chooser } = this;
    core.state.act(async () => {
      const choice = await chooser.first(content, () => this.paste(content));
      if (!choice) return;
      chooser.begin(choice, ({ pattern, index }, taken) => {
        // A stamp that does not fit is used up, and read again once there is room.
        pattern.free();
        this.stamp(() => chooser.reread(content, index));
        taken();
      });
    });
  }

  stamp(pattern: () => Universe): void {
    const { state, stage } = this.core;
    this.#withRoom((game) => {
      const universe = pattern();
      const rule = { name: universe.rule, text: ruleTextOf(universe) };
      game.open(universe, "float");
      this.stampRule = rule;
      this.rest();
      state.chooseTool("select");
      state.announce(state.ui.say(EDIT.placing));
      stage.canvas.focus();
    });
  }

  rest(): void {
    this.#resting = this.core.state.game.status.cursor;
  }

  returnToRest(): void {
    const { state } = this.core;
    const [to, from] = [this.#resting, state.status?.cursor];
    if (this.floating && to && from)
      state.look({ moveCursor: [to.x - from.x, to.y - from.y] }, "floatToCursor");
  }

  place(): void {
    this.#withRoom((game) => game.apply("place"));
    this.announce();
  }

  turn(turn: Turn): void {
    this.#withRoom((game) => game.apply({ turn }));
  }

  advance(): void {
    this.#withRoom((game) => game.apply("advanceSelection"));
  }

  move(dx: number, dy: number): void {
    this.#withRoom((game) => game.apply({ moveSelection: [dx, dy] }));
    this.announce();
  }

  remove(): void {
    this.#withRoom((game) => game.apply("deleteSelection"));
  }

  /** If the cells do not fit, asks how to make room, and then tries again. */
  #withRoom(command: (game: Game) => unknown): void {
    const { state } = this.core;
    const attempt = (game: Game) => {
      try {
        return command(game);
      } catch (error) {
        if (!isVidaError(error) || error.details.reason !== "does-not-fit") throw error;
        const after = (makeRoom: () => Promise<boolean> | undefined) => async () => {
          const { selection } = this;
          if ((await makeRoom()) === false) return;
          if (selection) this.span(selection, selection);
          await command(game);
        };
        const side = (name: "columns" | "rows") => {
          const [needed, now] = [Number(error.details[name]), state.summary[name]];
          return needed <= now ? now : Math.max(needed, Math.min(MAX_SIDE, needed + ROOM));
        };
        const [columns, rows] = [side("columns"), side("rows")];
        const answers: Question["answers"] = [
          [EDIT.goInfinite, after(() => game.apply({ setSurface: ["infinite", null] }))],
        ];
        if (Math.max(columns, rows) <= MAX_SIDE) {
          answers.unshift([
            EDIT.enlarge,
            after(() => game.apply({ resize: { columns, rows, held: false } })),
          ]);
        }
        state.ask({ text: () => explainError(state.language, error), answers });
        return undefined;
      }
    };
    state.act((game) => game.afterEdit(() => attempt(game)));
  }
}

export const editing: Feature<Editor> = {
  styles,
  add: (core) => new Editor(core, core.need(choosing)),
};
