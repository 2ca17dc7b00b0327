// Opening what people paste, drop or pick.
import type { Parts } from "../../element/parts.js";
import { checkLength } from "../../engine/arguments.js";
import type { Universe } from "../../engine/universe.js";
import { PATTERNS } from "../../text/patterns.js";
import { isForField } from "../clipboard.js";
import type { Editor } from "../editing/editor.js";

export function openPattern({ state, loader, playback }: Parts, read: () => Universe): void {
  state.act((game) => {
    const pattern = read();
    playback.pause();
    loader.replace(() => game.open(pattern, "open"));
    const name = state.patternName ?? state.ui.say(PATTERNS.unnamed);
    state.announce(state.ui.say(PATTERNS.opened, { name }));
  });
}

export function openContent(parts: Parts, content: string | ArrayBuffer): void {
  openPattern(parts, () => parts.engine.Universe.parse(content));
}

function openFile(parts: Parts, file: File): void {
  const opening = async () => {
    checkLength(file.size);
    openContent(parts, await file.arrayBuffer());
  };
  parts.loader.holdReady(opening().catch((error) => parts.state.fail(error)));
}

export function pickFile(parts: Parts): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && openFile(parts, input.files[0]);
  input.click();
}

export function acceptPasteAndDrop(parts: Parts, editor: Editor): void {
  document.addEventListener("paste", (event) => {
    if (isForField(event)) return;
    // A spreadsheet offers a picture of its cells too, so text comes first.
    const [text, file] = [
      event.clipboardData?.getData("text/plain"),
      event.clipboardData?.files[0],
    ];
    event.preventDefault();
    if (file && (!text || text === file.name)) openFile(parts, file);
    else if (text && editor.claims(text)) editor.paste(text);
    else if (text) openContent(parts, text);
  });

  const showTarget = (shown: boolean) => parts.stage.element.classList.toggle("receiving", shown);
  const isOurs = (event: DragEvent) =>
    event.dataTransfer?.types.includes("Files") || !isForField(event);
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
    const [text, file] = [event.dataTransfer?.getData("text/plain"), event.dataTransfer?.files[0]];
    if (file) openFile(parts, file);
    else if (text) openContent(parts, text);
    parts.stage.element.scrollIntoView({ block: "nearest" });
  });
}
