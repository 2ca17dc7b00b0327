// Thousands of real presses, drags and keys, chosen by a seed.
import { expect, test } from "./support.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 2000);
const KEYS = [
  ..."xy<>[]ftrbswdep-?",
  "Enter",
  " ",
  "Escape",
  "Delete",
  "ArrowLeft",
  "ArrowDown",
  "Shift+ArrowRight",
  "Shift+ArrowUp",
  ...[..."zyacxv", "ArrowRight"].map((key) => `ControlOrMeta+${key}`),
];
const TYPED = ["12", "45", "0", "-3", "7,5", "abc", "", "B36/S23", "glider"];

test.use({ permissions: ["clipboard-read", "clipboard-write"], acceptDownloads: false });

/** Runs in the page: scrolls one of the controls into view, and says where it is. */
function chooseControl(life, share) {
  const scope = life.shadowRoot.querySelector("dialog[open]") ?? life.shadowRoot;
  const controls = [...scope.querySelectorAll("button, input, summary")].filter(
    (it) => it.offsetParent,
  );
  // The library alone has over a hundred, so a panel and the rest get equal turns.
  const inPanel = controls.filter((it) => it.closest("[role=tabpanel]"));
  const group =
    share < 0.4 && inPanel.length ? inPanel : controls.filter((it) => !inPanel.includes(it));
  const control = group[Math.floor(share * 1e6) % group.length];
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  // A run at top speed would depend on the machine, and outgrow what undo may keep.
  const isSpared =
    /Top speed|Double the step/.test(control.ariaLabel ?? control.parentElement.textContent) &&
    control.matches(".icon, [type=checkbox]");
  return isSpared
    ? null
    : {
        x: x + width * (0.1 + 0.8 * share),
        y: y + height / 2,
        typed: /text|search/.test(control.type),
      };
}

test("random actions raise no fault, and Redo returns all that Undo takes", async ({
  app,
  page,
}) => {
  test.setTimeout(ACTIONS * 200);
  let seed = Number(process.env.MONKEY_SEED ?? 1970);
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const pick = (list) => list[Math.floor(random() * list.length)];
  page.on("filechooser", () => {});
  await app.element.evaluate((life) => {
    for (const article of document.querySelectorAll("article")) article.remove();
    life.addEventListener(
      "life-error",
      ({ error }) => error.details.reason === "unexpected" && console.error(error.message),
    );
  });

  for (let action = 0; action < ACTIONS; action++) {
    const kind = random();
    if (kind < 0.4) {
      const control = await app.element.evaluate(chooseControl, random());
      if (!control) continue;
      await page.mouse.click(control.x, control.y, { clickCount: control.typed ? 3 : 1 });
      if (control.typed) await page.keyboard.type(`${pick(TYPED)}\n`);
    } else if (kind < 0.55) {
      const place = () => [60 + 800 * random(), 120 + 480 * random()];
      await page.mouse.move(...place());
      await page.mouse.down();
      if (random() < 0.6) await page.mouse.move(...place());
      await page.mouse.up();
    } else await app.keys(pick(KEYS));
  }

  await app.keys("Escape");
  await app.element.evaluate((life) => life.pause());
  await app.press("Clear", "Random");
  const end = await app.text();
  const steps = await app.button("Undo").evaluate((undo) => {
    let steps = 0;
    for (; undo.ariaDisabled === "false"; steps++) undo.click();
    return steps;
  });
  expect(await app.text()).not.toBe(end);
  for (let step = 0; step < steps; step++) await app.press("Redo");
  expect(await app.text()).toBe(end);
});
