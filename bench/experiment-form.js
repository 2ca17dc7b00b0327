// The app's own form for an experiment, filled in as a user would.
import { readFileSync } from "node:fs";
import { ISOLATED } from "./report.js";

/**
 * From the press of the real button until the page says that it is done.
 * @type {(button: HTMLElement) => Promise<number>}
 */
function timeExperiment(button) {
  const [status, start] = [button.getRootNode().querySelector("[role=status]"), performance.now()];
  return new Promise((resolve) => {
    const hear = () =>
      status.textContent.includes("runs done") && resolve(performance.now() - start);
    new MutationObserver(hear).observe(status, { subtree: true, characterData: true });
    button.click();
  });
}

export async function experimentForm(
  /** @type {import("./report.js").Open} */ open,
  site,
  { cores, densities, repeats, board },
) {
  const page = await open();
  await page.goto(site.add("/app.html", readFileSync("dist/index.html"), ISOLATED));
  const app = page.locator("#game");
  await app.getByRole("button", { name: "Pause", exact: true }).click();
  if (board) await app.evaluate((life, text) => life.load(text), board);
  await app.getByRole("tab", { name: "Explore" }).click();
  await app.getByText("Experiment", { exact: true }).click();
  const form = app.locator(".experiment");
  await form.getByRole("textbox", { name: "Densities" }).fill(densities.join(" "));
  await form.getByRole("spinbutton", { name: "Repeats" }).fill(String(repeats));
  const time = async (value = cores) => {
    await page.evaluate((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
    }, value);
    return form.getByRole("button", { name: "Run the experiment" }).evaluate(timeExperiment);
  };
  return { page, form, time };
}
