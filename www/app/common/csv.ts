import { saveFile } from "./files.js";

export type Row = (string | number)[];

function field(value: string | number, mark: string): string {
  if (typeof value === "number") return String(value).replace(".", mark);
  // A spreadsheet would run a text that begins so, even in quotes.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function saveCsv(name: string, rows: Row[]): void {
  // A spreadsheet follows the country, and not the language of the page.
  const mark = (0.5).toLocaleString(navigator.language).includes(",") ? "," : ".";
  const delimiter = mark === "," ? ";" : ",";
  const lines = rows.map((row) => `${row.map((value) => field(value, mark)).join(delimiter)}\r\n`);
  // Without the byte order mark, Excel spoils every accent.
  saveFile(name, `\ufeff${lines.join("")}`, "text/csv");
}

/** Golly spells a rule of Generations as 2/13/21, which a spreadsheet takes for a date. */
export function withLetters(rule: string): string {
  return rule.replace(/^([\da-z-]*)\/([\da-z-]*)\/(\d+[HV]?)$/, "B$2/S$1/C$3");
}
