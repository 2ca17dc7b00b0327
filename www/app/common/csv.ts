// Tables for spreadsheets. Where the decimal mark is a comma, they expect semicolons between fields.
import type { Language } from "../../text/language.js";
import { saveFile } from "./files.js";

export type Row = (string | number)[];

function field(value: string | number, language: Language): string {
  if (typeof value === "number") return String(value).replace(".", language === "es" ? "," : ".");
  // A spreadsheet would run a text that begins so, even in quotes.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function saveCsv(name: string, language: Language, rows: Row[]): void {
  const delimiter = language === "es" ? ";" : ",";
  const lines = rows.map(
    (row) => `${row.map((value) => field(value, language)).join(delimiter)}\r\n`,
  );
  // Without the byte order mark, Excel spoils every accent.
  saveFile(name, `\ufeff${lines.join("")}`, "text/csv");
}
