// Draws the picture that a link to the app shows, with the command that has just been built.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @type {(folder: string) => void} */
export function writePreview(folder) {
  const board = ["--size", "120x63", "--edges", "torus", "--generations", "420"];
  execFileSync(process.execPath, [
    join(folder, "cli.mjs"),
    "picture",
    "acorn",
    ...board,
    "-o",
    join(folder, "preview.png"),
  ]);
  // Some sites take only a whole address, which the build knows only if it is told.
  const [page, base] = [join(folder, "index.html"), process.env.VIDA_BASE_URL];
  if (base)
    writeFileSync(
      page,
      readFileSync(page, "utf8").replace(
        '"preview.png"',
        `"${new URL("preview.png", base.replace(/\/?$/, "/"))}"`,
      ),
    );
}
