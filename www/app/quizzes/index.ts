// A teacher's quizzes: kept in My boards, filled from Publish, and marked when hand-ins come.

import { allowanceOf, goalOf } from "../../element/challenge/goal.js";
import { areaOf } from "../../element/core/attributes.js";
import type { Core, Feature } from "../../element/core/feature.js";
import { CLASSIC } from "../../element/core/preferences.js";
import { failure } from "../../engine/errors.js";
import { numbersOf } from "../../engine/types.js";
import { checkedQuiz, type Quiz, readQuizLink, type Tag } from "../../share/quiz.js";
import { restoreScene } from "../../share/scene.js";
import { beforeLeaving, keeping } from "../boards/in-page.js";
import { annotationsIn } from "../patterns/published.js";
import { showQuiz } from "./editor.js";
import { handInsIn, hasHandIn } from "./hand-ins.js";
import { Judge } from "./judge.js";
import { likeness } from "./marking.js";
import { showResults } from "./results.js";
import { quizStore } from "./store.js";
import styles from "./styles.css";
import { QUIZZES } from "./words.js";

/** A challenge that is on the board to be changed. */
interface Editing {
  id: string;
  challenge: Tag;
  /** The board's, for as long as it is that one. */
  scene: number;
  /** Its place in the quiz from 1, and the board's revision, when it was opened. */
  number: number;
  revision: number;
}

/** From a page or a tag. Such a document runs no script, and loads nothing. */
function quizIn(html: string): Quiz | null {
  const tag =
    html.includes("<life-quiz") &&
    new DOMParser().parseFromString(html, "text/html").querySelector("life-quiz");
  if (!tag) return null;
  if (tag.querySelector("[goal]:is([src], [sync])"))
    throw failure("bad-pattern", "quiz-needs-patterns");
  const challenges = [...tag.querySelectorAll("game-of-life[goal]")].map((board) => ({
    attributes: Object.fromEntries([...board.attributes].map(({ name, value }) => [name, value])),
    annotations: annotationsIn(board),
  }));
  return checkedQuiz({ title: tag.getAttribute("label") ?? "", challenges });
}

/** On the same board, the author's own spelling stays, since hand-ins know a challenge by that. */
function reworded(old: Tag, { attributes, annotations }: Tag): Tag {
  const task = (it: Tag["attributes"]) =>
    JSON.stringify([goalOf(it.goal ?? null), allowanceOf(it["goal-cells"] ?? null)]);
  if (task(old.attributes) !== task(attributes)) return { attributes, annotations };
  const isFree = ([name]: [string, string]) => ["label", "hint", "view"].includes(name);
  const kept = Object.entries(old.attributes).filter((it) => !isFree(it));
  return {
    attributes: Object.fromEntries([...kept, ...Object.entries(attributes).filter(isFree)]),
    annotations,
  };
}

export class Quizzes {
  /** The one that a new challenge goes to, or null for a new quiz. */
  chosen: string | null = null;
  #editing: Editing | null = null;
  #addToResults: ((texts: string[]) => boolean) | undefined;

  constructor(private readonly core: Core) {
    core.state.ui.observe<Quizzes>(this, ["chosen"]);
    quizStore.listeners.add(() => core.state.ui.invalidate());
  }

  get editing(): Editing | null {
    return this.#editing?.scene === this.core.state.status?.scene ? this.#editing : null;
  }

  open(id: string): void {
    this.chosen = id;
    showQuiz(this.core, id, {
      edit: (challenge) => this.core.state.act(() => this.#edit(id, challenge)),
      mark: () => this.#mark(quizStore.find(id), []),
    });
  }

  #mark(quiz: Quiz | undefined, texts: string[]): void {
    if (quiz) this.#addToResults = showResults(this.core, quiz, texts);
  }

  async #edit(id: string, challenge: Tag): Promise<void> {
    const { state, playback, need } = this.core;
    const judge = new Judge(challenge);
    const { universe, status } = await judge.board();
    const view = numbersOf(
      areaOf(judge.settings.view) ?? (universe.edges === "infinite" ? status.framedView : null),
    );
    const { columns, rows } = universe;
    const scene = {
      ...CLASSIC,
      ...challenge.annotations,
      pattern: universe.format("rle"),
      columns,
      rows,
      view,
      trail: 0,
    };
    beforeLeaving(this.core, need(keeping), () => {
      playback.pause();
      restoreScene(state, scene);
      const { scene: opened, revision } = state.game.status;
      const spelled = quizStore.find(id)?.challenges.map((it) => JSON.stringify(it)) ?? [];
      const number = spelled.indexOf(JSON.stringify(challenge)) + 1;
      this.#editing = { id, challenge, scene: opened, number, revision };
    });
  }

  /** In place of the one that is being edited, if `replaces`. */
  add(challenge: Tag, replaces: boolean): void {
    const [{ state }, { editing }] = [this.core, this];
    const title = state.ui.say(QUIZZES.untitled, { number: quizStore.all.length + 1 });
    const kept = quizStore.find(replaces ? (editing?.id ?? null) : this.chosen);
    const challenges = [...(kept?.challenges ?? [])];
    const found = challenges.findIndex(
      (it) => replaces && JSON.stringify(it) === JSON.stringify(editing?.challenge),
    );
    const at = found < 0 ? challenges.length : found;
    const isAsOpened = found >= 0 && editing?.revision === state.status?.revision;
    challenges[at] = isAsOpened ? reworded(challenges[at] as Tag, challenge) : challenge;
    const id = quizStore.save({ title: kept?.title ?? title, challenges }, kept?.id);
    [this.chosen, this.#editing] = [id, null];
    state.tell({
      text: () => state.ui.say(QUIZZES.added, { number: at + 1, title: kept?.title ?? title }),
      offer: [QUIZZES.open, () => this.open(id)],
    });
  }

  /** Takes a quiz that Vida wrote, as a link, a tag or a page, and says whether the text was one. */
  importFrom(text: string): boolean {
    const link = text.match(/^\s*[^\s#]*(#q\d+\.[\w-]+)\S?\s*$/)?.[1];
    if (!link && !/<life-quiz[\s>]/.test(text)) return false;
    this.core.state.act(async () => {
      const quiz = link ? await readQuizLink(link) : quizIn(text);
      if (quiz) this.open(quizStore.add(quiz));
    });
    return true;
  }

  /** Marks them against the quiz that they suit best, and says whether there were any. */
  markFrom(texts: string[]): boolean {
    if (!texts.some(hasHandIn)) return false;
    const { state } = this.core;
    if (this.#addToResults?.(texts)) return true;
    state.act(async () => {
      const handIns = await handInsIn(texts);
      const articles = quizIn(
        document.querySelector(`article[lang=${state.language}] life-quiz`)?.outerHTML ?? "",
      );
      const [best] = [...quizStore.all, ...(articles ? [articles] : [])]
        .map((quiz) => ({ quiz, suits: likeness(quiz, handIns) }))
        .sort((one, other) => other.suits - one.suits);
      if (best && (best.suits || handIns.some((it) => !it.attempts))) this.#mark(best.quiz, texts);
      else state.tell({ text: () => state.ui.say(QUIZZES.noQuiz) });
    });
    return true;
  }
}

export const teaching: Feature<Quizzes> = { styles, add: (core) => new Quizzes(core) };
