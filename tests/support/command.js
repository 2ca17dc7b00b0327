import { spawnSync } from "node:child_process";

/** Runs the built command, with its arguments split at spaces. */
export function vida(line, input = "", env = {}) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["dist/cli.mjs", ...line.split(" ")],
    {
      input,
      encoding: "utf8",
      env: { ...process.env, LC_ALL: "en_GB.UTF-8", ...env },
    },
  );
  return { status, out: stdout.trimEnd(), error: stderr.trimEnd() };
}
