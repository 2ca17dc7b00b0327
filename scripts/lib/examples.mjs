// Turns each post in examples/ into a page, as a blog would.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import markdown from "markdown-it";

/** @type {(folder: string) => void} */
export function writeExamples(folder) {
  const frame = readFileSync("examples/page.html", "utf8");
  mkdirSync(join(folder, "examples"), { recursive: true });
  for (const name of ["post.css", "test-board.txt"])
    copyFileSync(join("examples", name), join(folder, "examples", name));
  for (const name of readdirSync("examples").filter((name) => name.endsWith(".md"))) {
    const source = readFileSync(join("examples", name), "utf8");
    const blanks = {
      language: name.split(".").at(-2),
      title: source.match(/^# (.*)/)[1],
      post: markdown({ html: true, typographer: true }).render(source),
    };
    const page = frame.replace(/\{(language|title|post)\}/g, (_, blank) => blanks[blank]);
    writeFileSync(join(folder, "examples", name.replace(/md$/, "html")), page);
  }
}
