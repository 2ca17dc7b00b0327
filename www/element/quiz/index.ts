// <life-quiz>: its boards as a numbered list, with progress that this device remembers.

import { languageOf } from "../../text/language.js";
import { Ui } from "../../ui/ui.js";
import { adoptStyles } from "../core/assemble.js";
import { coreOf } from "../core/element.js";
import type { Feature } from "../core/feature.js";
import { footer } from "./footer.js";
import { handIn } from "./hand-in.js";
import { keysOf, MAX_CHALLENGES, Progress } from "./progress.js";
import { Question } from "./question.js";
import styles from "./styles.css";
import { QUIZ } from "./words.js";

const STYLED: Feature[] = [{ styles }];
const CHALLENGE = "game-of-life[goal]";

function quizElement(): CustomElementConstructor {
  return class extends HTMLElement {
    readonly #root = this.attachShadow({ mode: "open", slotAssignment: "manual" });
    readonly #ui = new Ui(() => languageOf(this));
    readonly #changes = new MutationObserver(() => this.#scan());
    readonly #list = this.#ui.h("ol");
    readonly #rest = this.#ui.h("slot");
    readonly #update = () => this.#ui.invalidate();
    #questions: Question[] = [];
    #progress: Progress | undefined;

    constructor() {
      super();
      const ui = this.#ui;
      const title = () => this.getAttribute("label")?.trim() ?? "";
      const frame = (...children: Node[]) =>
        ui.h(
          "div",
          {
            class: () => `frame ${this.#questions[0]?.board.appearance.dark ? "dark" : "light"}`,
            lang: () => ui.language(),
            hidden: () => !this.#questions.length,
          },
          ...children,
        );
      const counts = () => ({
        solved: this.#questions.filter((it) => it.attempt.solved).length,
        count: this.#questions.length,
      });
      const sentence = () =>
        ui.say(counts().solved < counts().count ? QUIZ.progress : QUIZ.allSolved, counts());
      const excess = () =>
        this.querySelectorAll(CHALLENGE).length > MAX_CHALLENGES
          ? ui.say(QUIZ.tooMany, { limit: MAX_CHALLENGES })
          : "";
      const name = () => title() || ui.say(QUIZ.quiz);
      ui.fill(
        this.#list,
        () => this.#questions,
        (ui) => this.#questions.map((it, at) => item(ui, it, at + 1)),
      );
      this.#root.append(
        ui.h(
          "div",
          { role: "group", "aria-label": name },
          frame(
            ui.h(
              "p",
              {
                class: "title",
                role: "heading",
                "aria-level": () => (this.ownerDocument.querySelector("h1") ? 2 : 1),
                hidden: () => !title(),
              },
              title,
            ),
            ui.h(
              "label",
              { class: "progress", part: "progress" },
              ui.h("progress", { max: () => counts().count, value: () => counts().solved }),
              sentence,
            ),
            ui.h("p", { class: "problem" }, excess),
          ),
          this.#list,
          this.#rest,
          frame(
            ui.fill(
              ui.h("div", { class: "footer", part: "controls" }),
              () => this.#progress,
              (ui) =>
                this.#progress ? footer(ui, this.#progress, name, () => this.answers()) : [],
            ),
          ),
        ),
      );
    }

    connectedCallback(): void {
      adoptStyles(this.#root, STYLED);
      this.#changes.observe(this, { subtree: true, childList: true, attributes: true });
      this.#scan();
    }

    disconnectedCallback(): void {
      this.#changes.disconnect();
      this.#ask([]);
    }

    get solved(): boolean[] {
      this.#scan();
      return this.#questions.map(({ attempt }) => attempt.solved);
    }

    async answers(): Promise<string> {
      this.#scan();
      await Promise.all(this.#questions.map((question) => question.settled()));
      return handIn(
        this.#progress?.name ?? "",
        this.#questions.map(({ key, attempt }) => [key, attempt.cells]),
      );
    }

    #scan(): void {
      if (!this.isConnected) return;
      const boards = [...this.querySelectorAll(CHALLENGE)].slice(0, MAX_CHALLENGES);
      const [keys, asked] = [keysOf(boards), this.#questions];
      if (
        boards.length !== asked.length ||
        asked.some(({ key, board }, at) => key !== keys[at] || board.state.host !== boards[at])
      )
        this.#ask(boards);
      this.#ui.invalidate();
      this.#ui.flush();
      // Prose goes with the board that follows it.
      const groups: (Element | Text)[][] = Array.from({ length: boards.length + 1 }, () => []);
      let next = 0;
      for (const child of this.childNodes) {
        if (child instanceof Element || child instanceof Text) groups[next]?.push(child);
        next += boards.filter((board) => child.contains(board)).length;
      }
      [...this.#list.querySelectorAll("slot"), this.#rest].forEach((slot, at) => {
        slot.assign(...(groups[at] ?? []));
      });
    }

    #ask(boards: Element[]): void {
      this.#progress?.listeners.delete(this.#update);
      for (const question of this.#questions) {
        question.drop();
        question.board.state.observers.delete(this.#update);
      }
      const keys = keysOf(boards);
      const progress = boards.length ? Progress.of(keys) : undefined;
      progress?.listeners.add(this.#update);
      this.#progress = progress;
      this.#questions = keys.flatMap((key, at) => {
        const board = coreOf(boards[at]);
        return board && progress ? [new Question(board, key, progress)] : [];
      });
      // Its language and its scheme are the page's.
      this.#questions[0]?.board.state.observers.add(this.#update);
    }
  };
}

function item(ui: Ui, question: Question, number: number): HTMLElement {
  const done = ui.h("span", { class: "done", hidden: () => !question.attempt.solved }, QUIZ.solved);
  return ui.h(
    "li",
    {},
    ui.h(
      "p",
      { class: "head" },
      ui.h("b", {}, () => ui.say(QUIZ.numbered, { number })),
      " ",
      done,
    ),
    ui.h("slot"),
  );
}

export const quizzes: Feature = { elements: { "life-quiz": quizElement } };
