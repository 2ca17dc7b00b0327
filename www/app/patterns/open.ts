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
import { importBackup, isBackup } from "../boards/backup.js";
import { beforeLeaving, keeping } from "../boards/in-page.js";
import { visiting } from "../boards/visit.js";
import { isForOthers } from "../common/clipboard.js";
import type { Editor } from "../editing/editor.js";
import { editing } from "../editing/editor.js";
import type { Choice, Chooser } from "./chooser.js";
import { choosing } from "./chooser.js";
import { linkIn, sceneIn } from "./published.js";
import { PATTERNS } from "./words.js";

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

  pickFile(): void {
    this.#picker.click();
  }

  /** Backups and rule files are taken in. Of the others the first opens, and the rest are offered. */
  #openFiles(files: File[]): void {
    const { state, loader } = this.core;
    const open = async (content: Content, others: Content[] = []) => {
      const choice = await this.chooser.first(content, () =>
        state.act(() => open(content, others)),
      );
      if (choice) state.act(() => this.#begin(choice, others));
    };
    const opening = async () => {
      const patterns: Content[] = [];
      for (const file of files) {
        checkLength(file.size);
        if (await isBackup(file))
          await importBackup(state, this.chooser.ruleFiles, await file.text());
        else if (/\.(rule|table|tree)$/i.test(file.name)) await open(await ruleTextIn(file));
        else if (!/\.html?$/i.test(file.name) || !this.#openPublished(await file.text()))
          patterns.push(await file.arrayBuffer());
      }
      const [first, ...others] = patterns;
      if (first) await open(first, others);
    };
    loader.holdReady(opening().catch((error) => state.fail(error)));
  }

  /** Says whether it was a link, a tag or a page that Vida wrote. */
  #openPublished(text: string): boolean {
    const { state, playback, need } = this.core;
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

  /** A clipboard may hold anything, and a number or a row of dots reads as a picture. */
  #openText(text: string): void {
    const { state } = this.core;
    state.act(async () => {
      const choice = await this.chooser.first(text, () => this.#openText(text));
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
  const text = kind ? await file.text() : "";
  if (!text || text.includes("@RULE")) return file.arrayBuffer();
  const section = /^@(TABLE|TREE)/m.test(text) ? "" : `@${kind.toUpperCase()}\n`;
  return `@RULE ${name.replace(/[^\p{L}\p{N}_+.-]+/gu, "-")}\n${section}${text}`;
}
