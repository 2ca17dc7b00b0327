// Writes the declarations of vida.mjs: those that the public surface reaches, and no others.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const EMITTED = "target/types";

/** @type {(folder: string) => void} */
export function writeTypes(folder) {
  // scripts/test checks the types; here an error must not stop the page from being served.
  const options = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  execFileSync("tsc", [...options, "--rootDir", "www", "--outDir", EMITTED], { stdio: "inherit" });
  const reached = new Set(["vida.d.ts"]);
  for (const file of reached) {
    cpSync(join(EMITTED, file), join(folder, "types", file));
    for (const [, path] of readFileSync(join(EMITTED, file), "utf8").matchAll(/"(\.[^"]+)\.js"/g)) {
      reached.add(join(dirname(file), `${path}.d.ts`));
    }
  }
  const entry = '/// <reference lib="dom" />\nexport * from "./types/vida.js";\n';
  writeFileSync(join(folder, "vida.d.mts"), entry);
}
