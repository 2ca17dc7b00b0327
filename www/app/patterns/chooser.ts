// A tray under the board that offers every pattern of a text that holds several.

import type { Core, Feature } from "../../element/core/feature.js";
import type { Content } from "../../engine/arguments.js";
import { isVidaError, type VidaError } from "../../engine/errors.js";
import type { Universe } from "../../engine/universe.js";
import { parseNth, ruleTextOf } from "../../engine/universe.js";
import { explainError } from "../../text/errors.js";
import type { Phrase } from "../../text/language.js";
import { button, iconButton } from "../../ui/controls.js";
import { ICONS, icon } from "../../ui/icons.js";
import { on, type Ui } from "../../ui/ui.js";
import { coverOf, thumbnailOf } from "../boards/cover.js";
import type { Cover } from "../boards/record.js";
import { APP_ICONS } from "../common/icons.js";
import { changeRule } from "../rules/change.js";
import {
  fileOf,
  missingRule,
  type RuleFile,
  type RuleFiles,
  ruleFiles,
} from "../rules/rule-files.js";
import { RULE } from "../rules/words.js";
import styles from "./chooser.css";
import { PATTERNS } from "./words.js";

/** Milliseconds of reading after which the rest wait for their pictures. */
const SLICE_MS = 20;
/** So many patterns are tried, in search of one that can be read. */
const MAX_TRIED = 10;

/** One of a text's patterns. */
export interface Choice {
  content: Content;
  index: number;
  pattern: Universe;
}

/** Does something with a pattern, and then calls `taken`, unless the reader thinks better of it. */
export type Take = (choice: Choice, taken: () => void) => void;

type Source = Pick<Choice, "content" | "index">;

interface Offer {
  sources: Source[];
  /** Whether there are more than are offered. */
  isCut: boolean;
  take: Take;
}

/** A pattern that could not be read without a rule's file. */
interface Waiting {
  rule: string;
  again(): void;
}

const isAboutRuleFile = ({ details }: VidaError) => details.reason === "rule-alone";
const isAboutOthers = ({ details }: VidaError) => /^(several|many)-patterns$/.test(details.reason);

export class Chooser {
  readonly #shown: { offer: Offer | null; index: number; board: number };

  #waiting: Waiting | null = null;
  /** Lets the visitor choose files. */
  pickFile = () => {};

  constructor(
    private readonly core: Core,
    readonly ruleFiles: RuleFiles,
  ) {
    const { state } = core;
    this.#shown = state.ui.observe({ offer: null, index: 0, board: 0 });
    state.listeners.push(({ kind }) => {
      if (kind !== "edit") this.#waiting = null;
    });
    // It is about the board that it opened.
    const offer = () => (this.#shown.board === state.status?.document ? this.#shown.offer : null);
    const tray = state.ui.h("div", { class: "tray chooser", hidden: () => !offer() });
    state.ui.fill(tray, offer, (ui) => {
      const shown = offer();
      return shown ? this.#build(ui, shown) : [];
    });
    core.flag("choosing", () => offer() !== null);
    core.place(
      "tray",
      on(tray, "keydown", ({ key }) => key === "Escape" && this.#close()),
    );
  }

  /**
   * The first that can be read. If none can, it throws what is wrong with the very first; and if
   * that is a rule's file, `again` is called once it comes. Such a file alone gives no choice.
   */
  async first(content: Content, again: () => void): Promise<Choice | null> {
    const errors: unknown[] = [];
    const waiting = this.#waiting;
    for (let index = 0; index < MAX_TRIED; index++) {
      try {
        const choice = await this.#read(content, index);
        this.#waiting = null;
        if (!choice?.pattern.warnings.some(isAboutRuleFile)) return choice;
        this.#takeRuleFile(choice.pattern, waiting);
        return null;
      } catch (error) {
        errors.push(error);
        if (!isVidaError(error) || error.line === undefined) break;
      }
    }
    const rule = missingRule(errors[0]);
    if (rule) this.#waiting = { rule, again };
    if (
      !rule ||
      Object(errors[0]).details.reason !== "unknown-rule" ||
      Object(errors[0]).details.nearest
    )
      throw errors[0];
    const { state } = this.core;
    state.tell({
      text: () => state.ui.say(RULE.waiting, { rule }),
      offer: [RULE.pickIt, () => this.pickFile()],
      lasting: true,
      holds: () => this.#waiting?.rule === rule,
    });
    return null;
  }

  #takeRuleFile(blank: Universe, waiting: Waiting | null): void {
    const { state } = this.core;
    const [rule, text] = [blank.rule, ruleTextOf(blank)];
    const file = fileOf(blank);
    blank.free();
    if (this.#tellClash(file, RULE.clashAlone)) return;
    if (waiting && this.ruleFiles.find(waiting.rule)) {
      waiting.again();
      return;
    }
    this.#waiting = waiting;
    state.retract(state.error);
    state.tell({
      text: () => state.ui.say(text === rule ? RULE.needless : RULE.remembered, { rule }),
      offer: [RULE.useIt, () => changeRule(state, text)],
    });
  }

  /** Says whether the visitor has another file of that name, which stays unless they say otherwise. */
  #tellClash(file: RuleFile | null, phrase: Phrase): boolean {
    const { state } = this.core;
    if (!file || !this.ruleFiles.clashes(file)) return false;
    state.tell({
      text: () => state.ui.say(phrase, { rule: file.name }),
      offer: [RULE.replaceMine, () => this.ruleFiles.replace(file)],
    });
    return true;
  }

  /** Null if the reader cancels it. */
  #read(content: Content, index: number): Promise<Choice | null> {
    const { state, loader } = this.core;
    const readWith = async (ruleFile?: string) => {
      const found: Universe[] = [];
      await state.game.read(content, index, (pattern) => found.push(pattern), ruleFile).done;
      const [pattern] = found;
      if (pattern) await this.ruleFiles.keep(fileOf(pattern));
      return pattern ? { content, index, pattern } : null;
    };
    const reading = readWith().catch(async (error) => {
      if (missingRule(error)) await this.ruleFiles.refresh();
      return readWith(this.#fileAskedFor(error));
    });
    loader.holdReady(reading);
    return reading;
  }

  /** Reads at once a pattern that `first` has been through. */
  reread(content: Content, index: number): Universe {
    try {
      return parseNth(content, index);
    } catch (error) {
      return parseNth(content, index, this.#fileAskedFor(error));
    }
  }

  /** If no rule file answers to the error, it is thrown. */
  #fileAskedFor(error: unknown): string {
    const file = this.ruleFiles.find(missingRule(error));
    if (!file) throw error;
    return file;
  }

  /** Takes a pattern, tells its warnings, and offers any others: of its text, and of more files. */
  begin(choice: Choice, take: Take, files: Content[] = []): void {
    const { count, limit } = choice.pattern.warnings.find(isAboutOthers)?.details ?? { reason: "" };
    const own = Array.from({ length: Number(count ?? limit ?? 1) }, (_, index) => ({
      content: choice.content,
      index,
    }));
    const sources = [...own, ...files.map((content) => ({ content, index: 0 }))];
    this.#choose(
      choice,
      take,
      sources.length > 1 ? { sources, isCut: Boolean(limit && !count), take } : null,
    );
  }

  #choose(choice: Choice, take: Take, offer: Offer | null): void {
    const { state } = this.core;
    const [{ warnings }, file] = [choice.pattern, fileOf(choice.pattern)];
    take(choice, () => {
      Object.assign(this.#shown, {
        offer,
        index:
          offer?.sources.findIndex(
            ({ content, index }) => content === choice.content && index === choice.index,
          ) ?? 0,
        board: state.game.status.document,
      });
      state.dismissNotes(
        warnings.filter(isAboutOthers).map((it) => explainError(state.language, it)),
      );
      this.#tellClash(file, RULE.clash);
    });
  }

  #close(): void {
    this.core.stage.canvas.focus();
    this.#shown.offer = null;
  }

  #build(ui: Ui, offer: Offer): Node[] {
    const { state } = this.core;
    const { sources, isCut, take } = offer;
    const total = sources.length;
    const read = ui.observe<{ covers: (Cover | VidaError)[] }>({ covers: [] });
    const readMore = () => {
      const [covers, deadline] = [[...read.covers], performance.now() + SLICE_MS];
      while (covers.length < total && performance.now() < deadline)
        covers.push(this.#cover(sources[covers.length] as Source));
      read.covers = covers;
      if (covers.length < total) setTimeout(() => row.isConnected && readMore());
    };
    const tiles = sources.map((source, index) => {
      const cover = () => read.covers[index];
      const name = () => {
        const [found, numbered] = [cover(), ui.say(PATTERNS.nth, { number: index + 1 })];
        if (isVidaError(found)) return `${numbered}: ${explainError(ui.language(), found)}`;
        return found?.title ? `${numbered}: ${ui.say(found.title)}` : numbered;
      };
      const isChosen = () => this.#shown.index === index;
      const attributes = {
        "aria-label": name,
        title: name,
        "aria-pressed": isChosen,
        tabindex: () => (isChosen() ? 0 : -1),
        "data-own-enter": true,
      };
      const choose = async () => {
        const choice = await this.#read(source.content, source.index);
        if (choice) this.#choose(choice, take, offer);
      };
      return ui.fill(
        button(ui, attributes, () => state.act(choose)),
        cover,
        () => {
          const found = cover();
          const picture = found
            ? [isVidaError(found) ? icon(APP_ICONS.warning) : thumbnailOf(found)]
            : [];
          return [...picture, ui.h("small", {}, index + 1)];
        },
      );
    });
    const id = ui.id();
    const row = ui.h("div", { class: "choices", role: "toolbar", "aria-labelledby": id }, ...tiles);
    on(row, "keydown", (event) => {
      const at = tiles.indexOf(event.target as HTMLButtonElement);
      const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      tiles.at(next % total)?.focus();
    });
    setTimeout(readMore);
    const sentence = () => ui.say(isCut ? PATTERNS.many : PATTERNS.several, { count: total });
    queueMicrotask(() => state.announce(`${state.announcement} ${sentence()}`));
    return [
      ui.h("p", { id }, sentence),
      iconButton(ui, ICONS.close, PATTERNS.hideChoices, () => this.#close()),
      row,
    ];
  }

  #cover({ content, index }: Source): Cover | VidaError {
    try {
      const universe = this.reread(content, index);
      const cover = coverOf(universe);
      universe.free();
      return cover;
    } catch (error) {
      if (isVidaError(error)) return error;
      throw error;
    }
  }
}

export const choosing: Feature<Chooser> = {
  styles,
  add: (core) => new Chooser(core, core.need(ruleFiles)),
};
