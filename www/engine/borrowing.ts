// A game that mirrors another's cells has its edits made there.

import type { Command, Pixel, Status } from "#wasm";
import type { Game } from "./game.js";

const EDITS =
  /^(press|drag|release|abandonStroke|\w+AtCursor|undo|redo|undoEdit|clear|random|resize|endSlide|setSurface|ink)$/;

/** Whether it belongs to whoever owns the cells. */
export function isEdit(command: Command): boolean {
  return EDITS.test(typeof command === "string" ? command : Object.keys(command).join());
}

/** A place on the borrower's canvas becomes the same cell on the owner's. */
export function relay(command: Command, borrower: Game, owner: Game): Promise<boolean> | undefined {
  const middleOf = (x: number, y: number): Pixel => {
    const { left, top, size } = owner.locate(x, y);
    return [left + size / 2, top + size / 2];
  };
  const moved = ([x, y]: Pixel) => {
    const { left, top, size } = borrower.locate(0, 0);
    return middleOf(Math.floor((x - left) / size), Math.floor((y - top) / size));
  };
  if (command === "toggleAtCursor" || command === "eraseAtCursor") {
    borrower.apply({ moveCursor: [0, 0] });
    const { x = 0, y = 0 } = borrower.status.cursor ?? {};
    owner.apply({ press: [middleOf(x, y), command === "eraseAtCursor" ? "erase" : "draw"] });
    return owner.apply("release");
  }
  if (typeof command === "string") return owner.apply(command);
  if ("press" in command)
    return owner.apply({ press: [moved(command.press[0]), command.press[1]] });
  return owner.apply("drag" in command ? { drag: moved(command.drag) } : command);
}

export function withEditsOf(owner: Game, status: Status): Status {
  const { undos, redos, isEdited, isTouched, cropped } = owner.status;
  return { ...status, undos, redos, isEdited, isTouched, cropped };
}
