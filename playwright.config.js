import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/playwright",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  timeout: 60_000,
  use: {
    launchOptions,
    locale: "en-GB",
    // Each new context would download the app a second time. Tests of it ask for it.
    serviceWorkers: "block",
    // So the app opens paused. Tests of motion ask for it.
    contextOptions: { reducedMotion: "reduce" },
    viewport: { width: 1280, height: 720 },
    actionTimeout: 15_000,
  },
});
