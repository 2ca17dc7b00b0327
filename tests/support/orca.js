// A real screen reader beside a real browser. It needs a display and a session bus: see scripts/test.
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

const PATIENCE_MS = 20_000;

const FILES = {
  // Or else it reads the whole page, and never enters focus mode.
  ".local/share/orca/user-settings.conf": JSON.stringify({
    general: { sayAllOnLoad: false, enableKeyEcho: false, pageSummaryOnLoad: false },
    profiles: { default: { profile: ["Default", "default"] } },
    pronunciations: {},
    keybindings: {},
  }),
  ".local/share/orca/orca-customizations.py":
    "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n",
  ".config/speech-dispatcher/speechd.conf":
    'AddModule "dummy" "sd_dummy" ""\nDefaultModule dummy\nAudioOutputMethod "libao"\n',
  ".libao": "default_driver=null\n",
};

export async function startOrca() {
  const home = mkdtempSync(join(tmpdir(), "vida-orca-"));
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const env = {
    ...process.env,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    ACCESSIBILITY_ENABLED: "1",
    GNOME_ACCESSIBILITY: "1",
  };
  const log = join(home, "orca.log");
  const programs = [["openbox"], ["orca", "--disable", "braille", `--debug-file=${log}`]].map(
    ([name, ...options]) => spawn(name, options, { env, stdio: "ignore" }),
  );
  const spoken = () =>
    [
      ...(existsSync(log) ? readFileSync(log, "utf8") : "").matchAll(
        /SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|$)/gm,
      ),
    ].map(([, words]) => words);
  let heard = 0;

  /** Waits until what has been said since the last key matches, and gives it. */
  async function hear(pattern) {
    for (const start = Date.now(); ; await sleep(100)) {
      const words = spoken().slice(heard).join(" ");
      if (pattern.test(words)) return words;
      if (Date.now() - start > PATIENCE_MS)
        throw new Error(`Orca did not say ${pattern}, but: ${words}`);
    }
  }
  async function quiet() {
    for (let count = -1; count !== spoken().length; await sleep(200)) count = spoken().length;
  }
  await hear(/Screen reader on/);

  return {
    hear,
    /** Lets it finish first, as a listener would. */
    async press(key, pattern) {
      await quiet();
      heard = spoken().length;
      execFileSync("xdotool", ["key", key]);
      if (pattern) await hear(pattern);
      await quiet();
      return hear(/^/);
    },
    /** With an address, since a blank window would keep the focus in its address bar. */
    launch(browser, url, language) {
      heard = spoken().length;
      const executablePath =
        browser === "firefox" ? process.env.FIREFOX : process.env.WINDOWED_CHROMIUM;
      const args =
        browser === "firefox"
          ? [url]
          : [
              "--no-sandbox",
              "--force-renderer-accessibility",
              "--force-prefers-reduced-motion",
              `--accept-lang=${language}`,
              url,
            ];
      const extraPrefsFirefox = { "ui.prefersReducedMotion": 1, "intl.accept_languages": language };
      return puppeteer.launch({
        browser,
        executablePath,
        args,
        env,
        extraPrefsFirefox,
        headless: false,
        defaultViewport: null,
      });
    },
    stop() {
      for (const program of programs) program.kill("SIGKILL");
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
