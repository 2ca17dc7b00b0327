// Opening what people paste, drop or pick.

import type { Core, Feature } from "../../element/core/feature.js";
import { checkLength } from "../../engine/arguments.js";
import type { Universe } from "../../engine/universe.js";
import { aboutOf } from "../../engine/universe.js";
import { annotate } from "../../share/annotations.js";
import { on } from "../../ui/ui.js";
import type { Carried } from "../annotating/in-pictures.js";
import { carriedBy } from "../annotating/in-pictures.js";
import { followViewerScript } from "../annotating/viewer-script.js";
import type { Autosave } from "../boards/autosave.js";
import { importBackup, isBackup } from "../boards/backup.js";
import { beforeLeaving, keeping } from "../boards/in-page.js";
import { isForOthers } from "../common/clipboard.js";
import type { Editor } from "../editing/editor.js";
import { editing } from "../editing/editor.js";
import type { Choice, Chooser } from "./chooser.js";
import { choosing } from "./chooser.js";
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

  #begin(choice: Choice): void {
    this.chooser.begin(choice, ({ pattern, content }, taken) =>
      this.#take(pattern, taken, carriedBy(content)),
    );
  }

  pickFile(): void {
    this.#picker.click();
  }

  /** Every rule file, and then the first of the others. */
  #openFiles(files: File[]): void {
    const { state, loader } = this.core;
    const isRule = ({ name }: File) => /\.rule$/i.test(name);
    const opening = async () => {
      for (const file of [
        ...files.filter(isRule),
        ...files.filter((it) => !isRule(it)).slice(0, 1),
      ]) {
        if (await isBackup(file)) {
          await importBackup(state, this.chooser.ruleFiles, await file.text());
          continue;
        }
        checkLength(file.size);
        const choice = await this.chooser.first(await file.arrayBuffer(), () =>
          this.#openFiles([file]),
        );
        if (choice) state.act(() => this.#begin(choice));
      }
    };
    loader.holdReady(opening().catch((error) => state.fail(error)));
  }

  paste(text: string): void {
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
      else if (text) this.#openText(text);
      this.core.stage.element.scrollIntoView({ block: "nearest" });
    });
  }
}

export const opening: Feature<Opener> = {
  add: (core) => new Opener(core, core.need(editing), core.need(keeping), core.need(choosing)),
};
