import { download } from "../../ui/controls.js";

export function saveFile(name: string, content: BlobPart, type: string): void {
  download(name, new Blob([content], { type }));
}

function read(blob: Blob, how: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader[how](blob);
  });
}

/** Unlike `Blob.text()`, it reads UTF-16 too. */
export const textOf = (file: Blob) => read(file, "readAsText");
export const dataUrl = (blob: Blob) => read(blob, "readAsDataURL");
