// Every kept board, rule file and quiz as one file, and back. docs/formats.md describes it.
import type { Core } from "../../element/core/feature.js";
import type { State } from "../../element/core/state.js";
import { failure } from "../../engine/errors.js";
import { checkedQuiz } from "../../share/quiz.js";
import { button } from "../../ui/controls.js";
import type { Ui } from "../../ui/ui.js";
import { saveFile, textOf } from "../common/files.js";
import { quizStore } from "../quizzes/store.js";
import { isRuleFile, type RuleFile, type RuleFiles } from "../rules/rule-files.js";
import type { Autosave } from "./autosave.js";
import { addBoard, listBoards, readBoard } from "./database.js";
import { type BoardRecord, isBoardRecord, type Texts } from "./record.js";
import { BOARDS } from "./words.js";

const [FORMAT, VERSION] = ["vida-backup", 1];

type Board = Texts & { record: BoardRecord };

function isBoard(value: unknown): value is Board {
  const { record, start, present }: Partial<Board> = Object(value);
  return isBoardRecord(record) && typeof start === "string" && typeof (present ?? "") === "string";
}

async function allBoards(): Promise<Board[]> {
  const read = await Promise.all((await listBoards()).boards.map(({ id }) => readBoard(id)));
  return read.flatMap((board) => (board ? [{ record: board.record, ...board.texts }] : []));
}

export function backupButtons(
  { state }: Core,
  ui: Ui,
  autosave: Autosave,
  ruleFiles: RuleFiles,
  pickFile: () => void,
): Node[] {
  const save = async () => {
    await Promise.all([autosave.flush(), ruleFiles.refresh()]);
    const boards = await allBoards().catch(() => null);
    if (!boards) return state.tell({ text: () => ui.say(BOARDS.unavailable) });
    const backup = JSON.stringify({
      format: FORMAT,
      version: VERSION,
      boards,
      rules: ruleFiles.files,
      quizzes: quizStore.all.map(({ title, challenges }) => ({ title, challenges })),
    });
    const day = new Date().toISOString().slice(0, 10);
    saveFile(ui.say(BOARDS.backupFile, { day }), backup, "application/json");
  };
  return [
    button(ui, {}, () => state.act(save), BOARDS.backUp),
    button(ui, {}, pickFile, BOARDS.import),
  ];
}

/** Its text, if it is a backup. */
export async function backupIn(file: Blob): Promise<string | undefined> {
  const isObject = /^\s*\{\s*"/.test(await textOf(file.slice(0, 200)));
  const text = isObject ? await textOf(file) : "";
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text) ? text : undefined;
}

function parse(text: string): Record<"boards" | "rules" | "quizzes", unknown[]> {
  let backup: Record<string, unknown> = {};
  try {
    backup = JSON.parse(text);
  } catch {
    // It is told as any other damage is.
  }
  const { version, boards, rules, quizzes } = backup;
  if (Number(version) > VERSION) throw failure("unsupported-format", "newer-backup");
  if (!Array.isArray(boards) || !Array.isArray(rules)) throw failure("bad-pattern", "bad-backup");
  return { boards, rules, quizzes: Array.isArray(quizzes) ? quizzes : [] };
}

/** It adds, and never replaces. What is here already is left out. */
export async function importBackup(
  state: State,
  ruleFiles: RuleFiles,
  text: string,
): Promise<void> {
  const backup = parse(text);
  const [boards, rules] = [
    backup.boards.filter(isBoard),
    backup.rules.map(Object).filter(isRuleFile),
  ];
  const count = {
    boards: 0,
    rules: 0,
    damaged: backup.boards.length + backup.rules.length - boards.length - rules.length,
  };
  try {
    const own = await allBoards();
    for (const { record, start, present = null } of boards) {
      // An earlier import may have had to name it as a copy.
      const isHere = (other: Board) =>
        other.start === start &&
        (other.record.name === record.name || other.record.edited === record.edited);
      if (own.some(isHere)) continue;
      await addBoard(record, { start, present }, state.language);
      count.boards++;
    }
    for (const file of rules) count.rules += Number(await addRule(ruleFiles, file));
  } catch {
    state.tell({ text: () => state.ui.say(BOARDS.unavailable), lasting: true });
  }
  state.tell({ text: () => state.ui.say(BOARDS.imported, count) });
  const known = quizStore.all.length;
  for (const quiz of backup.quizzes) {
    try {
      quizStore.add(checkedQuiz(Object(quiz)));
    } catch {
      count.damaged++;
    }
  }
  const quizzes = quizStore.all.length - known;
  if (quizzes) state.tell({ text: () => state.ui.say(BOARDS.quizzesImported, { quizzes }) });
  if (count.damaged) state.tell({ text: () => state.ui.say(BOARDS.notImported, count) });
}

/** Another file of its name stays, and this one gets a number. */
async function addRule(ruleFiles: RuleFiles, file: RuleFile): Promise<boolean> {
  await ruleFiles.refresh();
  let named = file;
  for (let number = 2; ruleFiles.clashes(named); number++) {
    const name = `${file.name}-${number}`;
    named = { ...file, name, text: file.text.replace(/^@RULE\s+\S+/, () => `@RULE ${name}`) };
  }
  return ruleFiles.keep(named);
}
