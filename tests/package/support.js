import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

const scratch = mkdtempSync(join(tmpdir(), "vida-"));
after(() => rmSync(scratch, { recursive: true }));

/** Builds outside the checkout share this folder, so that dependencies compile once. */
const env = { ...process.env, CARGO_TARGET_DIR: resolve("target/outside") };

export const run = (cwd, program, ...options) =>
  execFileSync(program, options, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();

/** A new folder outside the checkout, with these files. */
export function folder(name, files = {}) {
  mkdirSync(join(scratch, name));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, file)), { recursive: true });
    writeFileSync(join(scratch, name, file), text);
  }
  return join(scratch, name);
}

/** The URL of a repository that holds the working tree, committed or not. */
export function repository() {
  const copy = folder("repository");
  const files = run(
    ".",
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  ).split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
  run(copy, "git", "init");
  run(copy, "git", "add", "--all");
  const author = [
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
  ];
  run(copy, "git", ...author, "commit", "--message", "Copy");
  return pathToFileURL(copy).href;
}

/** The path of what `npm pack` makes. It packs a copy, so as not to build dist/ a second time. */
export function tarball() {
  const built = folder("built", {
    "package.json": readFileSync("package.json", "utf8").replace('"prepare"', '"built"'),
  });
  cpSync("dist", join(built, "dist"), { recursive: true });
  return join(built, run(built, "npm", "pack", "--silent"));
}
