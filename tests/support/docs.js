import { readdirSync, readFileSync } from "node:fs";

const PAGES = ["README.md", "README.es.md", ...readdirSync("docs").map((name) => `docs/${name}`)];

/** The manual's fenced snippets in one language. */
export function snippets(language) {
  return PAGES.filter((page) => page.endsWith(".md")).flatMap((page) => {
    const fences = readFileSync(page, "utf8").matchAll(/^```([\w-]+)\n(.*?)^```/gms);
    const codes = [...fences].filter(([, name]) => name === language);
    return codes.map(([, , code], index) => ({ name: `${page}, snippet ${index + 1}`, code }));
  });
}
