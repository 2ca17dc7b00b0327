// The dialog that marks hand-ins: pupils by challenges, and any one attempt.

import { coreOf } from "../../element/core/element.js";
import type { Core } from "../../element/core/feature.js";
import { QUIZ } from "../../element/quiz/words.js";
import { boardFor, type Quiz, type Tag } from "../../share/quiz.js";
import { button, slugOf } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import { on, type Ui } from "../../ui/ui.js";
import { saveCsv } from "../common/csv.js";
import { showDialog } from "../common/dialog.js";
import { textOf } from "../common/files.js";
import { PanelTask } from "../common/panel-task.js";
import { EXPLORE } from "../explore/words.js";
import { handInsIn } from "./hand-ins.js";
import { type Mark, type Marking, mark, type Pupil } from "./marking.js";
import { REMARKS, RESULTS } from "./words.js";

/** Milliseconds of marking between two rests. */
const SLICE_MS = 20;
const MAX_FILE = 16 << 20;

const total = (marks: (Mark | null | undefined)[]) => marks.filter((mark) => mark?.isRight).length;
const outcomeOf = (mark: Mark | null) =>
  !mark ? "missing" : mark.isRight ? "right" : mark.cells.length ? "wrong" : "blank";
const SIGNS = { right: "✓", wrong: "✗", blank: "–", missing: "" };

interface Opened {
  heading: () => string;
  tag: Tag;
  cells: number[];
}

function attemptView(ui: Ui, { heading, tag, cells }: Opened, theme: string): Node[] {
  const board = boardFor({ ...tag, attributes: { ...tag.attributes, theme } });
  const title = ui.h("h3", { tabindex: -1 }, heading);
  board.ready.then(async () => {
    const { state } = coreOf(board) as Core;
    state.ui.flush();
    if (cells.length) state.act({ paint: cells });
    if (!state.error) await board.check();
    title.focus();
    board.scrollIntoView({ block: "nearest" });
  });
  return [title, board];
}

function table(ui: Ui, quiz: Quiz, pupils: Pupil[], open: (opened: Opened) => void): HTMLElement {
  const nameOf = ({ name }: Pupil) => name || ui.say(RESULTS.unnamed);
  const cell = (pupil: Pupil, mark: Mark | null, at: number) => {
    const heading = () =>
      ui.say(RESULTS.attempt, {
        name: nameOf(pupil),
        number: at + 1,
        outcome: ui.say(RESULTS[outcomeOf(mark)]),
      });
    const show = () => open({ heading, tag: quiz.challenges[at] as Tag, cells: mark?.cells ?? [] });
    return ui.h(
      "td",
      {},
      mark &&
        button(
          ui,
          { class: `icon ${outcomeOf(mark)}`, "aria-label": heading },
          show,
          SIGNS[outcomeOf(mark)],
        ),
    );
  };
  const head = quiz.challenges.map(({ attributes }, at) =>
    ui.h("th", { scope: "col", title: attributes.label ?? null }, at + 1),
  );
  const rows = pupils.map((pupil) =>
    ui.h(
      "tr",
      {},
      ui.h("th", { scope: "row" }, () => nameOf(pupil)),
      ...pupil.marks.map((mark, at) => cell(pupil, mark, at)),
      ui.h("td", {}, total(pupil.marks)),
    ),
  );
  const sums = quiz.challenges.map((_, at) =>
    ui.h("td", {}, total(pupils.map(({ marks }) => marks[at]))),
  );
  return ui.h(
    "div",
    { class: "marks" },
    ui.h(
      "table",
      {},
      ui.h(
        "thead",
        {},
        ui.h(
          "tr",
          {},
          ui.h("th", { scope: "col" }, RESULTS.name),
          ...head,
          ui.h("th", { scope: "col" }, RESULTS.total),
        ),
      ),
      ui.h("tbody", {}, ...rows),
      ui.h(
        "tfoot",
        {},
        ui.h(
          "tr",
          {},
          ui.h("th", { scope: "row" }, RESULTS.total),
          ...sums,
          ui.h("td", {}, total(pupils.flatMap(({ marks }) => marks))),
        ),
      ),
    ),
  );
}

function saveMarks(ui: Ui, { title, challenges }: Quiz, pupils: Pupil[]): void {
  const heads = challenges.map(({ attributes: { label } }, at) =>
    [ui.say(QUIZ.numbered, { number: at + 1 }), label].filter(Boolean).join(": "),
  );
  const rows = pupils.map(({ name, marks }) => [
    name,
    ...marks.map((mark) => (mark ? Number(mark.isRight) : "")),
    total(marks),
  ]);
  saveCsv(`${slugOf(title)}.csv`, [
    [ui.say(RESULTS.name), ...heads, ui.say(RESULTS.total)],
    ...rows,
  ]);
}

/** Gives the function that adds more texts, which says whether the dialog is still there. */
export function showResults(core: Core, quiz: Quiz, first: string[]): (texts: string[]) => boolean {
  let add: ((texts: string[]) => void) | undefined;
  showDialog(
    core,
    RESULTS.title,
    (ui, _, closed) => {
      const shown = ui.observe<{ marking: Marking | null; opened: Opened | null }>({
        marking: null,
        opened: null,
      });
      const [task, files] = [new PanelTask(ui), [] as string[]];
      const field = ui.h("textarea", {
        rows: 3,
        spellcheck: "false",
        "aria-label": RESULTS.paste,
        placeholder: RESULTS.paste,
      });
      const remark = () =>
        task.run(
          (progress) => {
            let [isCancelled, rested] = [false, performance.now()];
            const goesOn = async (done: number) => {
              if (performance.now() - rested > SLICE_MS) {
                progress(done);
                await new Promise((resolve) => setTimeout(resolve));
                rested = performance.now();
              }
              return !isCancelled;
            };
            const answer = handInsIn([...files, field.value]).then((handIns) =>
              mark(quiz, handIns, goesOn),
            );
            return {
              answer,
              cancel: () => {
                isCancelled = true;
              },
            };
          },
          (marking) => Object.assign(shown, { marking, opened: null }),
        );
      add = (texts) => {
        files.push(...texts);
        remark();
      };
      closed.then(() => {
        add = undefined;
        task.reset();
      });
      const picker = ui.h("input", { type: "file", multiple: true, hidden: true });
      on(picker, "change", async () => {
        const picked = [...(picker.files ?? [])];
        picker.value = "";
        add?.(await Promise.all(picked.map((file) => textOf(file.slice(0, MAX_FILE)))));
      });
      on(field, "input", remark);
      if (first.length) add(first);

      const results = (ui: Ui) => {
        const { pupils = [], remarks = [] } = shown.marking ?? {};
        const remarked = remarks.map(({ kind, name, number }) =>
          ui.h("li", {}, () =>
            ui.say(REMARKS[kind], { number, name: name || ui.say(RESULTS.unnamed) }),
          ),
        );
        return [
          ...(remarks.length ? [ui.h("ul", { class: "remarks" }, ...remarked)] : []),
          ...(pupils.length
            ? [
                table(ui, quiz, pupils, (opened) => Object.assign(shown, { opened })),
                button(
                  ui,
                  {},
                  () => saveMarks(ui, quiz, pupils),
                  icon(ICONS.download),
                  EXPLORE.csv,
                ),
              ]
            : []),
        ];
      };
      const counted = () => {
        if (!shown.marking) return "";
        const { pupils, remarks } = shown.marking;
        const marked = ui.say(RESULTS.counted, { count: pupils.length });
        return remarks.length
          ? `${marked} ${ui.say(RESULTS.remarked, { count: remarks.length })}`
          : marked;
      };
      return [
        ui.h("p", { class: "conditions" }, quiz.title),
        field,
        ui.h(
          "div",
          { class: "row" },
          button(ui, {}, () => picker.click(), RESULTS.pick),
          picker,
          ui.h("p", { role: "status" }, counted),
        ),
        task.view(),
        ui.fill(ui.h("div", { class: "section" }), () => shown.marking, results),
        ui.fill(
          ui.h("div", { class: "section" }),
          () => shown.opened,
          (ui) => (shown.opened ? attemptView(ui, shown.opened, core.state.settings.theme) : []),
        ),
        ui.h("p", { class: "hint" }, RESULTS.honesty),
      ];
    },
    true,
  );
  return (texts) => {
    add?.(texts);
    return add !== undefined;
  };
}
