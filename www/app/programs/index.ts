// Tells a program's output from a pattern, and shows the verdict on it.

import type { Core, Feature } from "../../element/core/feature.js";
import { asBytes, type Content } from "../../engine/arguments.js";
import { isVidaError } from "../../engine/errors.js";
import { checkProgram, type Mistake, type Report } from "../../engine/program.js";
import { tellReport, VERDICT } from "../../share/verdict.js";
import { button } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";
import { showDialog } from "../common/dialog.js";
import styles from "./styles.css";

/** So many bytes are enough to tell. */
const HEAD = 1 << 18;
const IS_PATTERN = /^\s*(!|#[A-Z]|\[M2\]|x\s*=\s*\d|@RULE)/m;
/** Of a larger board, so many cells a side show. */
const VIEW = 24;

function figure(
  ui: Ui,
  core: Core,
  { columns, rows }: Report,
  mistake: Mistake,
  name: "before" | "expected" | "got",
): HTMLElement {
  const { x, y } = mistake;
  const from = (at: number, side: number) => Math.max(0, Math.min(side - VIEW, at - VIEW / 2));
  const view = [
    from(x, columns),
    from(y, rows),
    Math.min(VIEW, columns),
    Math.min(VIEW, rows),
  ].join(" ");
  const attributes = {
    pattern: mistake[name],
    view,
    label: VERDICT[name],
    controls: "none",
    readonly: true,
    theme: core.state.settings.theme,
  };
  const board = ui.h("game-of-life", attributes);
  const mark = board.appendChild(document.createElement("life-mark"));
  mark.setAttribute("area", `${x} ${y}`);
  return ui.h("figure", { class: name }, ui.h("figcaption", {}, VERDICT[name]), board);
}

export class Programs {
  constructor(private readonly core: Core) {}

  #show(report: Report, asPattern?: () => void): void {
    const { core } = this;
    const { mistake } = report;
    showDialog(
      core,
      VERDICT.title,
      (ui, close) => {
        const [first, ...rest] = tellReport(ui, report).map((text, at) =>
          ui.h(
            "p",
            { class: at ? null : "verdict", tabindex: at ? null : -1, autofocus: !at },
            text,
          ),
        );
        const figures =
          mistake &&
          (["before", "expected", "got"] as const).map((name) =>
            figure(ui, core, report, mistake, name),
          );
        const openAnyway = () => {
          close();
          asPattern?.();
        };
        return [
          first as Node,
          ui.h("div", { class: "frames" }, ...(figures ?? [])),
          ...rest,
          button(ui, { hidden: !asPattern }, openAnyway, VERDICT.asPattern),
        ];
      },
      mistake !== null,
    );
  }

  /** Shows the verdict if the text is plainly several frames, and says whether it did. */
  offer(content: Content, asPattern: () => void): boolean {
    const bytes = asBytes(content);
    const head = bytes.subarray(0, HEAD);
    if (IS_PATTERN.test(new TextDecoder().decode(head))) return false;
    try {
      const report = checkProgram(head);
      if (Math.min(report.columns, report.rows) < 3) return false;
      this.#show(bytes.length > HEAD ? checkProgram(bytes) : report, asPattern);
    } catch (error) {
      if (!isVidaError(error)) throw error;
      // The head may end in the middle of a frame.
      if (bytes.length <= HEAD || !/^unequal/.test(error.details.reason) || !error.details.frame)
        return false;
      this.#show(checkProgram(bytes), asPattern);
    }
    return true;
  }

  /** For a text that is no pattern. It throws `fault`, unless it has a better sentence. */
  explain(content: Content, fault: unknown): void {
    if (
      !isVidaError(fault) ||
      fault.code !== "bad-pattern" ||
      IS_PATTERN.test(new TextDecoder().decode(asBytes(content).subarray(0, HEAD)))
    )
      throw fault;
    try {
      this.#show(checkProgram(content));
    } catch (error) {
      throw isVidaError(error) &&
        /^(unequal-frames|frame-too|output-too)/.test(error.details.reason)
        ? error
        : fault;
    }
  }
}

export const programs: Feature<Programs> = { styles, add: (core) => new Programs(core) };
