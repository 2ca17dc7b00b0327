/** scripts/lib/tools.sh sets CHROMIUM, or leaves it empty for Playwright's own. */
export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };
