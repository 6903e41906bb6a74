// Marking a class's answers, from each kind of table to the downloaded sheet.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const {
  PHONE,
  downloadBy,
  fitsTheScreen,
  makeSheets,
  pageTest,
  press,
  sees,
  tryToLeave,
  upload,
  url,
} = require("./browser");

const PUZZLES = 'name,stones\nbrook,"[0,1,3,5,8]"\ngorge,"[0,1,2,9]"\n';
const says = (page, text) => sees(page, "#marking-note", text);

async function open(page, puzzles = PUZZLES) {
  await page.goto(url);
  await upload(page, "open-set", puzzles);
  await sees(page, "#marking-set", "The set is");
}

async function paste(page, text) {
  await page.fill("#answers", text);
  await page.locator("#mark-pasted").evaluate((form) => form.requestSubmit());
}

// A line for each pupil, with | between its cells.
async function marks(page) {
  await says(page, "Marked");
  return page.$$eval("#marks tbody tr", (rows) =>
    rows.map((row) => Array.from(row.cells, (cell) => cell.textContent).join("|")),
  );
}

async function markByHand(page, button, points) {
  await press(page, button);
  await page.fill("#hand-points", points);
  await page.press("#hand-points", "Enter");
}

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  pageTest(
    `a class goes from Create sheets to a mark sheet on a ${name}`,
    options,
    async (page) => {
      await page.addInitScript(() => {
        window.print = () => {};
      });
      await page.goto(url);
      await makeSheets(page, { count: "4", name: "7B" });
      await press(page, "Print the key");
      const key = await page.locator("#paper figure > p").allTextContents();
      const blank = fs.readFileSync(await downloadBy(page, "Download a blank table"), "utf8");
      const headings = blank.trim().split(",");
      const rows = [headings, ["Pupil É", ...key], ["=1+1", "No, I give up", "", "-", key[3]]];
      await paste(page, rows.map((cells) => cells.join("\t")).join("\n"));
      assert.deepEqual(await marks(page), [
        "Pupil É|40 of 40|10|10|10|10",
        "=1+1|10 + ? of 40|?|0|0|10",
      ]);

      await press(page, "Next to mark by hand");
      await sees(page, "#answer", /No, I give up.*Left to you: is neither a route nor a clear no/);
      assert.ok((await page.isVisible("#answer svg")) && (await fitsTheScreen(page)));
      await page.fill("#hand-points", "2.5");
      await press(page, "Keep");
      await says(page, "None left to mark by hand");
      assert.equal(
        fs.readFileSync(await downloadBy(page, "Download the marks"), "utf8"),
        `\uFEFF${headings},total,out of,to mark by hand,remarks\r\n` +
          `Pupil É,10,10,10,10,40,40,0,\r\n"'=1+1",2.5,0,0,10,12.5,40,0,\r\n`,
      );
    },
  );
}

pageTest("each kind of table gives the same marks", {}, async (page) => {
  await open(page);
  const quiz = '"71: Brook\nYour route?",10.0,"72: gorge",10.0,score';
  for (const table of [
    'pupil,puzzle,route\r\nA B,brook,"0-1-3"\na b ,GORGE,no\n',
    "\uFEFFWeek 1;;\r\n;;\r\nPuzzle ;Pupil;Answer\r\nbrook;A B;0, 1, 3\r\n;;\r\ngorge;A B;no, the gap is too wide",
    "Timestamp,Your name,gorge,brook,brook [Score],Comment\n9:14,A B,no,0 to 1 to 3,0,hard",
    `name,id,section,${quiz}\nA B,7,S,"0, 1, 3",0.0,impossible,0.0,0.0`,
    "First name\tSurname\tbrook\tgorge\nA\tB\t0, 1, 3\tcan't\n",
  ]) {
    await page.$eval("#marking-note", (note) => note.replaceChildren());
    await upload(page, "open-answers", table);
    assert.deepEqual(await marks(page), ["A B|12 of 20|2|10"], table);
  }
});

pageTest(
  "where headings do not settle it, it asks, and the teacher can choose",
  {},
  async (page) => {
    await open(page);
    await paste(page, 'Surname,First name,State,Response 1,Response 2\nB,A,Done,"0, 1, 3, 5, 8",-');
    await says(page, "No heading names a puzzle of this set");
    assert.ok(await page.isHidden("#marks"));
    await press(page, "Take “Response 1” to “Response 2” as the puzzles in order");
    assert.deepEqual(await marks(page), ["B A|10 of 20|10|0"]);
    await sees(page, "#columns-taken", "the pupil from “Surname” and “First name”");
    await page.getByLabel("Response 2").selectOption("Answers to brook");
    await says(page, "Several columns are taken for brook");
    await page.getByLabel("Response 1").selectOption("Answers to gorge");
    assert.deepEqual(await marks(page), ["B A|0 of 20|0|0"]);

    await paste(page, "A\tbrook\t0 1 3 5 8\nB\tgorge\tno");
    await says(page, "Which column has the pupils' names?");
    await page.uncheck("#has-headings");
    for (const [column, label] of [
      "The pupil's name",
      "The puzzle's name",
      "The route",
    ].entries()) {
      await page.getByLabel(`Column ${column + 1}`).selectOption(label);
    }
    assert.deepEqual(await marks(page), ["A|10 of 20|10|0", "B|10 of 20|0|10"]);
  },
);

pageTest(
  "no name, a second answer and an unknown puzzle are pointed out, and not added",
  {},
  async (page) => {
    await open(page);
    await paste(page, "pupil,puzzle,route\nÉ,brook,0 1\n,gorge,no\né,Brook,0 1 3 5 8\nÉ,lake,no");
    assert.deepEqual(await marks(page), ["É|0 + ? of 20|?|?", "(no name, row 3)|10 of 20|0|10"]);
    await sees(
      page,
      "#remarks",
      /row 4 answers again what row 2 did.*no puzzle “lake”.*has no name/,
    );
    await page.check("#last-counts");
    assert.equal((await marks(page))[0], "É|10 + ? of 20|10|?");
  },
);

pageTest(
  "a corrected table replaces the marks, and keeps those by hand to the same answers",
  {},
  async (page) => {
    await open(page);
    await paste(page, "pupil,brook,gorge\nA,hm,hm\nB,0 1,no");
    await markByHand(page, "A, brook", "4");
    await markByHand(page, "A, gorge", "5");
    assert.equal(await tryToLeave(page), "beforeunload");
    await paste(page, "pupil,note,brook,gorge\nB,,0 1 3 5 8,no\na,late,hm,er");
    await sees(page, "#marks", "20 of 20");
    assert.deepEqual(await marks(page), ["B|20 of 20|10|10", "a|4 + ? of 20|4*|?"]);
  },
);

pageTest("answers to another set get no marks", {}, async (page) => {
  await page.goto(url);
  await paste(page, "pupil,brook,gorge\nA,0 1 3 5 8,no");
  await says(page, "Now press Open a set");
  await upload(page, "open-set", PUZZLES);
  assert.deepEqual(await marks(page), ["A|20 of 20|10|10"]);
  await downloadBy(page, "Download the marks");
  await makeSheets(page, { count: "2" });
  assert.ok(await page.isHidden("#marks"));
  await paste(page, "pupil,brook,gorge\nA,0 1 3 5 8,no");
  await says(page, "No heading names a puzzle of this set");
});

pageTest("a table that cannot be read gets the cause", {}, async (page) => {
  await open(page);
  for (const [content, cause] of [
    [
      Buffer.from("pupil,brook\nÉ,no", "latin1"),
      /not a CSV file in UTF-8.*paste them here instead/,
    ],
    ["pupil,puzzle,route\nA,brook,0,1,3", "row 2 has more cells than there are headings"],
    ['pupil,brook\nA,"0 1\nB,no', "has a double quote that is not closed"],
    [",,\n", "it is empty"],
    ["pupil,brook\n", "no answers below them"],
    ["x".repeat(10_000_001), "over the limit of 10 MB"],
  ]) {
    await upload(page, "open-answers", content);
    await says(page, cause);
  }
});

// The times are for docs/performance.md, and decide nothing.
pageTest("a large class is marked in steps", {}, async (page, t) => {
  const names = Array.from({ length: 40 }, (_, puzzle) => `p${puzzle}`);
  const stones = Array.from({ length: 15 }, (_, n) => n);
  await open(page, `name,stones\n${names.map((name) => `${name},${stones.join(" ")}`).join("\n")}`);
  const kinds = [stones.join("-"), "no, the gap is too big", "0 1 3 7", stones.join(", ")];
  for (const pupils of [30, 300]) {
    const rows = Array.from({ length: pupils }, (_, n) => [
      `P${n}`,
      ...names.map((_, k) => kinds[k % 4]),
    ]);
    await page.evaluate(() => {
      window.longest = 0;
      new PerformanceObserver((tasks) => {
        window.longest = Math.max(
          window.longest,
          ...tasks.getEntries().map((task) => task.duration),
        );
      }).observe({ type: "longtask" });
    });
    const start = performance.now();
    await upload(
      page,
      "open-answers",
      [["pupil", ...names], ...rows].map((row) => row.join(";")).join("\n"),
    );
    await page
      .locator("#marking-note", { hasText: `of ${pupils} pupils.` })
      .waitFor({ timeout: 90_000 });
    const pause = (await page.evaluate(() => window.longest)).toFixed();
    t.diagnostic(
      `${pupils} pupils: ${(performance.now() - start).toFixed()} ms, longest pause ${pause} ms`,
    );
  }
  await page.selectOption("#marks-page", "251 to 300");
  assert.match((await marks(page)).at(-1), /^P299\|210 of 400\|10\|0\|1\|10\|/);
});
