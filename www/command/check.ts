// `vida check`: whether a Life program's output is right, and if not, why.

import { checkOutputLength, checkProgram, type Mistake } from "../engine/program.js";
import { Universe } from "../engine/universe.js";
import { tellReport, VERDICT } from "../share/verdict.js";
import { EDGES } from "./board.js";
import { type Command, choiceOption, print, readInput, speak, ui } from "./command.js";
import { HELP } from "./words.js";

/** So many cells show to each side of the wrong one. */
const REACH = 3;

/** Before, expected and got, abreast, with the cell in brackets. */
function closeUp({ x, y, before, expected, got }: Mistake): string {
  const boards = [before, expected, got].map((text) => Universe.parse(text));
  const near = (at: number, side = 0) =>
    Array.from({ length: 2 * REACH + 1 }, (_, step) => at - REACH + step).filter(
      (it) => it >= 0 && it < side,
    );
  const rowOf = (board: Universe, row: number) =>
    near(x, board.columns)
      .map((column) => {
        const mark = board.get(column, row) ? "#" : ".";
        return column === x && row === y ? `[${mark}]` : ` ${mark} `;
      })
      .join("");
  const lines = [
    [VERDICT.before, VERDICT.expected, VERDICT.got].map((it) => ` ${speak(it)}`),
    ...near(y, boards[0]?.rows).map((row) => boards.map((board) => rowOf(board, row))),
  ];
  return lines
    .map((parts) =>
      parts
        .map((part) => part.padEnd(3 * (2 * REACH + 2)))
        .join("")
        .trimEnd(),
    )
    .join("\n");
}

export const check: Command = {
  help: HELP.check,
  options: { rule: { type: "string" }, edges: { type: "string" }, json: { type: "boolean" } },
  async act(file, options) {
    const [rule, asked] = [String(options.rule ?? "B3/S23"), choiceOption(options, "edges", EDGES)];
    const report = checkProgram(await readInput(file, checkOutputLength), rule, asked);
    const { frames, edges, mistake } = report;
    const { frame = null, x = null, y = null, slip = null } = mistake ?? {};
    const [first, ...rest] = tellReport(ui, report, rule);
    await print(
      options.json
        ? JSON.stringify({
            correct: !mistake,
            frames,
            edges,
            frame,
            x,
            y,
            slip,
            rule: mistake?.rule ?? null,
          })
        : [first, ...(mistake ? [closeUp(mistake)] : []), ...rest].join("\n\n"),
    );
    return mistake ? 1 : 0;
  },
};
