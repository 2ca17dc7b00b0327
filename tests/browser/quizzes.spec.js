// A quiz, from the teacher to the pupils and back.
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { Board, expect, expectAccessible, test } from "./support.js";

test.use({ isHosted: true, permissions: ["clipboard-read", "clipboard-write"] });

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8").trim();
const CHALLENGES = [
  {
    words: "Turn",
    goal: "predict a step",
    pattern: "x = 3, y = 1, rule = B3/S23:P9,7\n3o!",
    answer: [
      [4, 2],
      [4, 3],
      [4, 4],
    ],
  },
  {
    words: "Rest",
    goal: "a still life",
    pattern: "x = 2, y = 2, rule = B3/S23:P9,7\n2o$o!",
    answer: [[4, 3]],
  },
  {
    words: "End",
    goal: "die out",
    pattern: "x = 3, y = 1, rule = B3/S23:P9,7\n3o!",
    answer: [[3, 3]],
  },
];
const rowsOf = (app) =>
  app.element
    .locator(".marks tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((it) => it.textContent).join("|")));

async function makeQuiz(app) {
  await app.tab("Publish");
  await app.element.getByRole("radio", { name: "Challenge" }).check();
  for (const [at, { words, goal, pattern }] of CHALLENGES.entries()) {
    await app.element.evaluate((life, pattern) => life.load(pattern), pattern);
    await app.element.getByRole("radio", { name: goal }).check();
    await app.element.getByRole("textbox", { name: "Your words" }).fill(words);
    await app.press("Add to the quiz");
    await expect(app.element.locator("[part=note]").first()).toContainText(
      `challenge ${at + 1} of`,
    );
  }
  await app.press("Open the quiz");
  await app.element.getByRole("textbox", { name: "Title" }).fill("Año 1 <b>");
  return app.element.getByRole("dialog");
}

async function pupilAt(browser, address) {
  const context = await browser.newContext({
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const page = await context.newPage();
  await page.goto(address);
  const quiz = page.locator("life-quiz");
  const board = (at) => new Board(page, quiz.locator("game-of-life").nth(at)).ready();
  return {
    page,
    quiz,
    board,
    async answer(at, cells) {
      const own = await board(at);
      await own.canvas.scrollIntoViewIfNeeded();
      for (const cell of cells) await page.touchscreen.tap(...(await own.at(...cell)));
      await own.button("Check").tap();
      await expect(own.element.locator(".feedback b")).toHaveText(/Solved|Not yet/);
    },
    async handIn(name) {
      await quiz.getByRole("button", { name: "Hand in" }).tap();
      await quiz.getByLabel("Your name").fill(name);
      await expect(quiz.getByLabel("Your answers")).toHaveValue(
        await quiz.evaluate((quiz) => quiz.answers()),
      );
      await quiz.getByRole("button", { name: "Copy" }).tap();
      await expect(quiz.getByText("Copied.")).toBeVisible();
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };
}

/** As a pupil who has read the manual would do it. */
function doctored(line, change) {
  const [start, name, , body] = line.split(".");
  const fields = JSON.parse(
    inflateSync(
      Buffer.from(
        body.replace(/Z(\d)/g, (_, at) => "Z-_"[at]),
        "base64url",
      ),
    ),
  );
  change(fields);
  const again = deflateSync(JSON.stringify(fields))
    .toString("base64url")
    .replace(/[Z_-]/g, (mark) => `Z${"Z-_".indexOf(mark)}`);
  return [start, name, again.length, again].join(".");
}

test("a teacher makes a quiz of three, two pupils answer on phones, and the table is right", async ({
  app,
  browser,
  page,
}) => {
  test.slow();
  const dialog = await makeQuiz(app);
  await expectAccessible(page);
  await expect(dialog.getByLabel("Text to copy")).toHaveValue(/#q1\./);
  const link = await dialog.getByLabel("Text to copy").inputValue();
  await app.keys("Escape");

  const ana = await pupilAt(browser, link);
  await expect(ana.page).toHaveTitle("Año 1 <b>");
  await ana.answer(0, CHALLENGES[0].answer);
  await ana.answer(1, [[0, 0]]);
  await ana.page.reload();
  expect(await (await ana.board(1)).cells()).toContain("0,0");
  await ana.answer(2, CHALLENGES[2].answer);
  expect(await ana.quiz.evaluate((quiz) => quiz.solved)).toEqual([true, false, true]);
  const first = await ana.handIn("Ana <i>Ruiz");
  expect(first).toMatch(/^[A-Za-z\d.]{20,200}$/);
  await expectAccessible(ana.page);

  const ben = await pupilAt(browser, link);
  await ben.answer(1, CHALLENGES[1].answer);
  const honest = await ben.handIn("=Ben");
  const second = doctored(honest, (fields) => {
    fields.solved = [true, true, true];
    fields.attempts[0].push(true);
    fields.attempts[2][1] = [500, 500, 1];
  });
  const foreign = doctored(first, ({ attempts }) => attempts.map((it) => it.splice(0, 1, "other")));
  const wrapped = first.replace(/.{30}/g, "$&\r\n> ");
  await app.paste(
    `Hi!\n> ${wrapped}\nThanks\n[10:02] ${honest.slice(0, -9)}\n[10:03] sorry: *${second}*. ${foreign} ${first}`,
  );
  await expect
    .poll(() => rowsOf(app))
    .toEqual(["Name|1|2|3|Total", "=Ben|–|✓|✗|1", "Ana <i>Ruiz|✓|✗|✓|2", "Total|1|1|1|3"]);
  await expect(dialog.locator(".remarks li")).toHaveText([
    /2, from =Ben, is cut off/,
    /4, .* another quiz/,
    /5, .* is repeated/,
  ]);
  await expectAccessible(page);
  const { name, bytes } = await app.download(() => app.press("Export CSV"));
  expect([name, bytes.toString()]).toEqual([
    "año-1-b.csv",
    "\ufeffName,Challenge 1: Turn,Challenge 2: Rest,Challenge 3: End,Total\r\n'=Ben,0,1,0,1\r\nAna <i>Ruiz,1,0,1,2\r\n",
  ]);
  await app.press("Ana <i>Ruiz, challenge 2: wrong");
  await expect(dialog.locator(".feedback")).toContainText("Not yet. Look at the framed cell.");
  await app.drop(Buffer.from(honest));
  await expect(dialog.locator(".remarks li").last()).toContainText("The name =Ben is repeated");

  await ana.quiz.getByRole("button", { name: "Start again" }).tap();
  await ana.quiz.getByRole("button", { name: "Erase them" }).tap();
  for (const _ of ["now", "after a reload"]) {
    const board = await ana.board(1);
    await board.canvas.press("Control+z");
    await expect(board.button("Previous board")).toBeHidden();
    expect([
      await board.read("population"),
      await ana.quiz.evaluate((quiz) => quiz.solved),
    ]).toEqual([3, [false, false, false]]);
    await expect(ana.quiz.getByLabel("Your name")).toHaveValue("");
    await ana.page.reload();
  }
});

test("a kept quiz is reopened, reordered and edited, and goes out as a file that comes back", async ({
  app,
  page,
  browser,
}, info) => {
  await makeQuiz(app);
  await page.reload();
  await (await app.ready()).tab("Patterns");
  await app.element.getByRole("button", { name: "Año 1 <b> Quiz of 3" }).click();
  await app.press("Move challenge 3 up");
  await expect(app.button("Move challenge 2 up")).toBeFocused();
  await app.press("Remove challenge 1", "Bring the challenge back", "Edit challenge 3");
  await expect(app.element.getByRole("textbox", { name: "Your words" })).toHaveValue("Rest");
  await app.canvas.scrollIntoViewIfNeeded();
  await app.click(4, 3);
  await expect(app.element.getByText("meets the goal as it stands")).toBeVisible();
  await app.click(0, 0);
  await expect(app.element.getByText("meets the goal as it stands")).toBeHidden();
  await app.element.getByRole("textbox", { name: "Hint" }).fill("The corner");
  await app.element.getByRole("button", { name: /^Save the changes to challenge \d/ }).click();
  await app.press("Open the quiz");
  await app.element.getByRole("dialog").getByRole("radio", { name: "HTML file" }).check();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    app.element.getByRole("dialog").getByRole("button", { name: "Download" }).click(),
  ]);
  expect(file.suggestedFilename()).toBe("año-1-b.html");
  await file.saveAs(info.outputPath("quiz.html"));

  const pupil = await pupilAt(browser, `file://${info.outputPath("quiz.html")}`);
  await expect(pupil.quiz.locator(".brief b")).toHaveText(["Turn", "End", "Rest"]);
  await pupil.answer(2, []);
  await expect(pupil.quiz.locator(".help:visible")).toHaveText("Hint: The corner");
  await pupil.answer(2, [[0, 0]]);
  const line = await pupil.quiz.evaluate((quiz) => quiz.answers());
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await (await app.ready()).paste(line);
  await expect(app.element.locator("[part=note]")).toContainText("not in My boards");
  await app.element.locator("input[type=file]").setInputFiles(info.outputPath("quiz.html"));
  await app.press("Mark hand-ins");
  await app.element.getByLabel("Paste the hand-ins").fill(line);
  await expect.poll(async () => (await rowsOf(app))[1]).toBe("(no name)|–|–|✓|1");
});

async function handInOf(quiz) {
  await quiz.getByRole("button", { name: "Hand in" }).click();
  await quiz.getByRole("textbox", { name: "Your name" }).fill("Eva");
  await quiz.getByRole("button", { name: "Copy", exact: true }).click();
  return quiz.page().evaluate(() => navigator.clipboard.readText());
}

test("a quiz written by hand keeps its hand-ins when it is reworded", async ({
  app,
  browser,
  site,
}) => {
  const tag =
    '<life-quiz label="Own"><game-of-life goal="still" pattern="2o$o!" columns="8" rows="6" edges="fixed" label="Old"></game-of-life></life-quiz>';
  const pupil = await pupilAt(
    browser,
    site.add("/own.html", `<script src="/vida.js"></script>${tag}`),
  );
  await pupil.answer(0, [[4, 3]]);
  const handIn = await handInOf(pupil.quiz);
  await app.paste(tag);
  await app.press("Edit challenge 1");
  await app.element.getByRole("textbox", { name: "Your words" }).fill("New");
  await app.press("Save the changes to challenge 1", "Open the quiz");
  await expect(app.element.getByRole("dialog")).toContainText("1. New");
  await app.press("Mark hand-ins");
  await app.element.getByRole("dialog").getByRole("textbox").fill(handIn);
  await expect.poll(() => rowsOf(app)).toContain("Eva|✓|1");
});

test("the article's own quiz is marked where it is pasted", async ({ app, page }) => {
  const handIn = await handInOf(page.locator("article:visible life-quiz"));
  await page.locator("article:visible h2").first().click();
  await app.paste(handIn);
  await expect.poll(() => rowsOf(app)).toContain(`Eva|${"–|".repeat(10)}0`);
});

test("a teacher is warned of cells that are too small for a finger", async ({ app }) => {
  await app.tab("Publish");
  await app.element.getByRole("radio", { name: "Challenge" }).check();
  await expect(
    app.element.getByText("each cell will be 5 px, too small for a finger"),
  ).toBeVisible();
});

test("version 1 of a quiz, its link, its answers and a hand-in open whole", async ({
  app,
  page,
  site,
}) => {
  const stored = JSON.parse(fixture("quiz-storage-v1.json"));
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.reload();
  await (await app.ready()).paste(fixture("hand-in-v1.txt"));
  await expect.poll(async () => (await rowsOf(app))[1]).toBe("Íñigo|✓|✗|–|1");
  await page.goto(`${site.origin}/embed.html${fixture("quiz-link-v1.txt")}`);
  await expect(page.getByText("1 of 3 solved")).toBeVisible();
  expect(
    await (await new Board(page, page.locator("game-of-life").nth(1)).ready()).cells(),
  ).toContain("0,0");
});

test("the article's solved challenges carry over into its quiz, until someone starts again", async ({
  app,
  page,
}) => {
  await page.evaluate(() =>
    localStorage.setItem("vida:challenges", '{"version":1,"solved":["glider","lasts"]}'),
  );
  await page.reload();
  await app.ready();
  const quiz = page.locator("life-quiz:visible");
  expect((await quiz.evaluate((quiz) => quiz.solved)).map(Number).join("")).toBe("0100000001");
  await quiz.getByRole("button", { name: "Start again" }).click();
  await quiz.getByRole("button", { name: "Erase them" }).click();
  await page.reload();
  await expect(quiz.getByText("0 of 10 solved")).toBeVisible();
});

test("a pasted output opens at its first wrong cell, and leaves the board alone", async ({
  app,
  page,
}) => {
  const [before, dialog] = [await app.cells(), app.element.getByRole("dialog")];
  const [upright, level] = [
    ".....\n..#..\n..#..\n..#..\n.....",
    ".....\n.....\n.###.\n.....\n.....",
  ];
  await app.paste(
    `Generation 1:\n${upright}\nGeneration 2:\n${level}\nGeneration 3:\n${upright.replace(".....", "#....")}`,
  );
  await expect(dialog).toContainText("frame 2, at column 0, row 0");
  await expect(dialog).toContainText(
    "Dead, with 0 neighbours: it stays dead. Your program has it alive.",
  );
  const cellsOf = async (name) =>
    (await new Board(page, dialog.locator(`.${name} game-of-life`)).ready()).cells();
  expect([await cellsOf("expected"), await cellsOf("got")]).toEqual([
    ["2,1", "2,2", "2,3"],
    ["0,0", "2,1", "2,2", "2,3"],
  ]);
  await expectAccessible(page);
  await app.keys("Escape");
  await app.drop(Buffer.from(`${upright}\n\n${level}`));
  await expect(dialog).toContainText("edges were not tested");
  expect(await app.cells()).toEqual(before);
  await app.press("Open it as a pattern instead");
  await expect.poll(() => app.read("population")).toBe(6);
});
