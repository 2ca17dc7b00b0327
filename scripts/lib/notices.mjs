// Writes the licence notices of all the code that dist/ bundles: npm packages and crates.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const cargo = (...options) =>
  execFileSync("cargo", [...options, "--locked"], { encoding: "utf8", maxBuffer: 1 << 26 });

function crates() {
  const linked = cargo(
    "tree",
    "-p",
    "vida-web",
    "-e",
    "normal,no-proc-macro",
    "--target",
    TARGET,
    "--prefix",
    "none",
  );
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version", "1", "--filter-platform", TARGET),
  );
  return packages
    .filter(
      ({ name, version, source }) => source && `\n${linked}`.includes(`\n${name} v${version}`),
    )
    .map((it) => ({ ...it, folder: dirname(it.manifest_path) }));
}

function npmPackages(/** @type {string[]} */ inputs) {
  const folders = new Set(
    inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  return [...folders].map((folder) => ({
    ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
    folder,
  }));
}

/** @type {(folder: string, inputs: string[]) => void} */
export function writeNotices(folder, inputs) {
  const notices = [...npmPackages(inputs), ...crates()].map(
    ({ name, version, license, authors = [], folder }) => {
      const files = readdirSync(folder).filter((file) =>
        /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(file),
      );
      const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
      return [`${name} ${version} (${license})`, ...authors, "", texts.join("\n\n")].join("\n");
    },
  );
  const own = `Vida\n\n${readFileSync("LICENSE", "utf8")}`;
  const standard =
    "The Rust standard library (MIT OR Apache-2.0)\nCopyright The Rust Project Contributors. Both licences are given below.";
  writeFileSync(
    join(folder, "licenses.txt"),
    `${[own, standard, ...notices].join(`\n\n${"=".repeat(80)}\n`)}\n`,
  );
}
