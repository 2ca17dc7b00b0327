// Opening what people paste, drop or pick.

import type { Core, Feature } from "../../element/core/feature.js";
import type { Content } from "../../engine/arguments.js";
import { checkLength } from "../../engine/arguments.js";
import type { Universe } from "../../engine/universe.js";
import { aboutOf } from "../../engine/universe.js";
import { annotate } from "../../share/annotations.js";
import { restoreScene } from "../../share/scene.js";
import { on } from "../../ui/ui.js";
import type { Carried } from "../annotating/in-pictures.js";
import { carriedBy } from "../annotating/in-pictures.js";
import { followViewerScript } from "../annotating/viewer-script.js";
import type { Autosave } from "../boards/autosave.js";
import { backupIn, importBackup } from "../boards/backup.js";
import { beforeLeaving, keeping } from "../boards/in-page.js";
import { visiting } from "../boards/visit.js";
import { isForOthers } from "../common/clipboard.js";
import { textOf } from "../common/files.js";
import type { Editor } from "../editing/editor.js";
import { editing } from "../editing/editor.js";
import { programs } from "../programs/index.js";
import { hasHandIn } from "../quizzes/hand-ins.js";
import { teaching } from "../quizzes/index.js";
import type { Choice, Chooser } from "./chooser.js";
import { choosing } from "./chooser.js";
import { linkIn, sceneIn } from "./published.js";
import { PATTERNS } from "./words.js";

/** A larger file is not searched for hand-ins. */
const MAX_HAND_INS = 4 << 20;

export class Opener {
  /** It stays in the document: iOS Safari may drop a loose input before it fires. */
  readonly #picker: HTMLInputElement;

  constructor(
    private readonly core: Core,
    private readonly editor: Editor,
    private readonly autosave: Autosave,
    private readonly chooser: Chooser,
  ) {
    this.#picker = on(
      core.state.ui.h("input", { type: "file", multiple: true, hidden: true }),
      "change",
      () => {
        const files = [...(this.#picker.files ?? [])];
        // The same file may be picked again.
        this.#picker.value = "";
        this.#openFiles(files);
      },
    );
    core.place("over", this.#picker);
    chooser.pickFile = () => this.pickFile();
    this.#acceptPaste();
    this.#acceptDrop();
  }

  /** Starts a new board. */
  open(read: () => Universe, opened?: () => void): void {
    this.core.state.act(() => this.#take(read(), opened));
  }

  #take(pattern: Universe, taken?: () => void, carried?: Carried | null): void {
    const { state, playback, stage } = this.core;
    const open = () => {
      playback.pause();
      const start = carried?.start && state.game.parse(carried.start);
      state.game.open(start || pattern, "open");
      followViewerScript(this.core);
      if (carried) annotate(state.game, carried.annotations, true);
      if (start) {
        pattern.free();
        state.act((game) => game.run({ setUp: carried.generation }).done);
      }
      taken?.();
      const name = state.patternName ?? state.ui.say(PATTERNS.unnamed);
      state.announce(state.ui.say(PATTERNS.opened, { name }));
    };
    beforeLeaving(this.core, this.autosave, open, () => pattern.free());
    stage.element.scrollIntoView({ block: "nearest" });
  }

  #begin(choice: Choice, others?: Content[]): void {
    this.chooser.begin(
      choice,
      ({ pattern, content }, taken) => this.#take(pattern, taken, carriedBy(content)),
      others,
    );
  }

  /** What is no pattern may be a program's output. */
  #choose(content: Content, again: () => void): Promise<Choice | null> {
    return this.chooser.first(content, again).catch((fault) => {
      this.core.need(programs).explain(content, fault);
      return null;
    });
  }

  pickFile(): void {
    this.#picker.click();
  }

  /** Backups and rule files are taken in. Of the others the first opens, and the rest are offered. */
  #openFiles(files: File[]): void {
    const { state, loader, need } = this.core;
    const open = async (content: Content, others: Content[] = []) => {
      const choice = await this.#choose(content, () => state.act(() => open(content, others)));
      if (choice) state.act(() => this.#begin(choice, others));
    };
    const opening = async () => {
      const [patterns, handIns] = [[] as Content[], [] as string[]];
      for (const file of files) {
        checkLength(file.size);
        const isPage = /\.html?$/i.test(file.name);
        const text = isPage || file.size < MAX_HAND_INS ? await textOf(file) : "";
        const backup = await backupIn(file);
        if (backup) await importBackup(state, this.chooser.ruleFiles, backup);
        else if (/\.(rule|table|tree)$/i.test(file.name)) await open(await ruleTextIn(file));
        else if (hasHandIn(text)) handIns.push(text);
        else if (!isPage || !this.#openPublished(text)) patterns.push(await file.arrayBuffer());
      }
      need(teaching).markFrom(handIns);
      const [first, ...others] = patterns;
      const openFirst = () => first && open(first, others);
      if (!first || others.length || !need(programs).offer(first, () => state.act(openFirst)))
        await openFirst();
    };
    loader.holdReady(opening().catch((error) => state.fail(error)));
  }

  /** Says whether it was a link, a tag, a page or a hand-in that Vida wrote. */
  #openPublished(text: string): boolean {
    const { state, playback, need } = this.core;
    if (need(teaching).markFrom([text]) || need(teaching).importFrom(text)) return true;
    const [link, scene] = [linkIn(text), sceneIn(text)];
    const openScene = () => {
      playback.pause();
      restoreScene(state, scene ?? {});
    };
    if (scene) state.act(() => beforeLeaving(this.core, this.autosave, openScene));
    else if (link) need(visiting).follow(link);
    return Boolean(scene ?? link);
  }

  paste(text: string): void {
    if (this.#openPublished(text)) return;
    if (this.editor.claims(text)) this.editor.paste(text);
    else this.#openText(text);
  }

  #openText(text: string): void {
    const open = () => this.#openPattern(text);
    this.core.state.act(() => this.core.need(programs).offer(text, open) || open());
  }

  /** A clipboard may hold anything, and a number or a row of dots reads as a picture. */
  #openPattern(text: string): void {
    const { state } = this.core;
    state.act(async () => {
      const choice = await this.#choose(text, () => this.#openPattern(text));
      if (!choice) return;
      const { pattern } = choice;
      if (!aboutOf(pattern).isDoubtful) return this.#begin(choice);
      state.ask({
        text: () => state.ui.say(PATTERNS.stray),
        answers: [[PATTERNS.openAnyway, () => this.#begin(choice)]],
        cancelled: () => pattern.free(),
      });
    });
  }

  #acceptPaste(): void {
    document.addEventListener("paste", (event) => {
      if (isForOthers(event)) return;
      // A spreadsheet offers a picture of its cells too, so text comes first.
      const [text, file] = [
        event.clipboardData?.getData("text/plain"),
        event.clipboardData?.files[0],
      ];
      event.preventDefault();
      // Whatever comes of it is told there.
      this.core.stage.element.scrollIntoView({ block: "nearest" });
      if (file && (!text || text === file.name)) this.#openFiles([file]);
      else if (text) this.paste(text);
    });
  }

  #acceptDrop(): void {
    const showTarget = (shown: boolean) =>
      this.core.stage.element.classList.toggle("receiving", shown);
    const isOurs = (event: DragEvent) =>
      event.dataTransfer?.types.includes("Files") || !isForOthers(event);
    document.addEventListener("dragover", (event) => {
      if (!isOurs(event)) return;
      event.preventDefault();
      showTarget(true);
    });
    document.addEventListener("dragleave", () => showTarget(false));
    document.addEventListener("drop", (event) => {
      showTarget(false);
      if (!isOurs(event)) return;
      event.preventDefault();
      const text = event.dataTransfer?.getData("text/plain");
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length) this.#openFiles(files);
      else if (text && !this.#openPublished(text)) this.#openText(text);
      this.core.stage.element.scrollIntoView({ block: "nearest" });
    });
  }
}

export const opening: Feature<Opener> = {
  add: (core) => new Opener(core, core.need(editing), core.need(keeping), core.need(choosing)),
};

/** A bare table or tree has no name but its file's. */
async function ruleTextIn(file: File): Promise<Content> {
  const [, name = "", kind = ""] = file.name.match(/^(.*)\.(table|tree)$/i) ?? [];
  const text = kind ? await textOf(file) : "";
  if (!text || text.includes("@RULE")) return file.arrayBuffer();
  const section = /^@(TABLE|TREE)/m.test(text) ? "" : `@${kind.toUpperCase()}\n`;
  return `@RULE ${name.replace(/[^\p{L}\p{N}_+.-]+/gu, "-")}\n${section}${text}`;
}
