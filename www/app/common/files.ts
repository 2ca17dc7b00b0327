import { download } from "../../ui/controls.js";

export function saveFile(name: string, content: BlobPart, type: string): void {
  download(name, new Blob([content], { type }));
}
