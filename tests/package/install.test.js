// The npm package and the crate, as someone outside the checkout gets them.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { launchOptions } from "../support/chromium.js";
import { snippets } from "../support/docs.js";
import { folder, repository, run, tarball } from "./support.js";

const REPOSITORY = repository();
const STEP = `import { init, Universe } from "vida";
await init();
const universe = Universe.named("r-pentomino");
universe.step(1103);
console.log(universe.population);`;
const MISUSE = `import { Universe } from "vida";
// @ts-expect-error
new Universe(5, 5).edges = "sphere";
// @ts-expect-error
document.createElement("game-of-life").controls = "all";`;

const REACT = `import "vida/react";
import type { GameOfLifeElement } from "vida";
import { useRef } from "react";
export function Post() {
  const board = useRef<GameOfLifeElement>(null);
  return <>
    <game-of-life ref={board} id="gun" pattern="gosper-glider-gun" start-at={30} autoplay onlife-error={({ error }) => error.code}>
      <life-mark area="0 4 2 2">block</life-mark>
    </game-of-life>
    <life-cue for="gun" generation={20} rule="HighLife" play>Go</life-cue>
    <game-of-life id="twin" sync="gun" toggle="1 1" fit="cover" compare />
    <life-value for="twin" of="difference">1</life-value>
    <life-chart for="gun twin" to={500} />
    <life-quiz label="Quiz" ref={(quiz) => void quiz?.answers()}><game-of-life goal="still" hint="A block" /></life-quiz>
    {/* @ts-expect-error */}
    <life-value for="twin" of="age" />
    {/* @ts-expect-error */}
    <game-of-life edges="sphere" />
  </>;
}`;

async function checkInstall(name, source) {
  const [{ code }] = snippets("ts");
  const project = folder(name, {
    "package.json": '{ "type": "module" }',
    "step.js": STEP,
    "main.ts": code,
    "misuse.ts": MISUSE,
    "post.tsx": REACT,
  });
  run(project, "npm", "install", "--no-audit", "--no-fund", source);
  for (const name of ["@types/react", "csstype"])
    cpSync(join("node_modules", name), join(project, "node_modules", name), { recursive: true });
  assert.equal(run(project, "node", "step.js"), "116");
  run(
    project,
    "tsc",
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--jsx",
    "react-jsx",
    "main.ts",
    "misuse.ts",
    "post.tsx",
  );
  for (const snippet of snippets("js"))
    run(project, "node", "--input-type=module", "--eval", snippet.code);

  const [bundle] = buildSync({
    entryPoints: [join(project, "main.ts")],
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  writeFileSync(
    join(project, "index.html"),
    `<meta charset="utf-8"><script type="module">${bundle.text}</script>`,
  );
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(project, "index.html")).href);
    await page.waitForFunction(
      () => document.querySelector("game-of-life")?.universe?.generation > 2,
    );
  } finally {
    await browser.close();
  }
}

test("the tarball installs, plays in a browser and steps in Node", () =>
  checkInstall("from-tarball", tarball()));

test("a git URL builds, installs, plays in a browser and steps in Node", () =>
  checkInstall("from-git", `git+${REPOSITORY}`));

test("the crate packages, and the manual's program runs against a git URL", () => {
  run(".", "cargo", "package", "--package", "vida", "--locked", "--allow-dirty");
  const manifest = `[package]\nname = "outside"\nedition = "2024"\n[dependencies]\nvida = { git = "${REPOSITORY}" }`;
  const project = folder("crate", {
    "Cargo.toml": manifest,
    "src/main.rs": snippets("rust")[0].code,
  });
  assert.equal(run(project, "cargo", "run", "--quiet"), "116");
});
