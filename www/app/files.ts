import type { State } from "../element/state.js";
import { download } from "../ui/controls.js";

/** A name that every file system takes, from the board's or the pattern's. */
export function fileName(state: State, extension: string): string {
  const words = (state.title ?? state.patternName)?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [
    "vida",
  ];
  return `${words.join("-").slice(0, 60)}.${extension}`;
}

export function saveFile(name: string, content: BlobPart, type: string): void {
  download(name, new Blob([content], { type }));
}
