// Marking a class's answers, from paper or a table to the downloaded sheet.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const {
  PHONE,
  declineAfter,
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
const {
  PUZZLES,
  markByHand,
  marks,
  marksOf,
  open,
  paste,
  reload,
  reply,
  says,
  sheet,
  totals,
} = require("./class");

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
      await sees(
        page,
        "#answer",
        /No, I give up.*Left to you: is neither a rising list of positions/,
      );
      assert.ok((await page.isVisible("#answer svg")) && (await fitsTheScreen(page)));
      await page.fill("#hand-points", "2.5");
      await press(page, "Keep");
      await says(page, "None left to mark by hand");
      assert.equal(
        fs.readFileSync(await downloadBy(page, "Download the marks"), "utf8"),
        `\uFEFF${headings},total,out of,to mark by hand,remarks,pupil (in the table)\r\n` +
          `Pupil É,10,10,10,10,40,40,0,,Pupil É\r\n"'=1+1",2.5,0,0,10,12.5,40,0,,"'=1+1"\r\n`,
      );
      await sees(page, "#download-note", /^The download of .* marks.csv has started.$/);
    },
  );
}

pageTest("on a phone, six pupils are typed from paper", PHONE, async (page) => {
  await open(page);
  const papers = [
    ["Pupil A", "0 1 3 5 8", "no"],
    ["Pupil B", "0-1-3", "0,1,2"],
    ["Pupil C", "", "impossible"],
    ["Pupil D", "0, 1, 3, 5, 8", "no, the gap is too wide"],
    ["Pupil A", "no", "no"],
    ["Pupil F", "yes 0 1 3 5 8", ""],
  ];
  for (const [index, fields] of papers.entries()) {
    await press(page, index ? "Next pupil" : "Add a pupil");
    await page.keyboard.type(fields.join("\n"));
    assert.ok(await fitsTheScreen(page));
  }
  await press(page, "Done");
  assert.deepEqual(await marks(page), [
    "Pupil A|20 of 20|10|10",
    "Pupil B|2 of 20|2|0",
    "Pupil C|10 of 20|0|10",
    "Pupil D|10 + ? of 20|10|?",
    "Pupil A|10 of 20|0|10",
    "Pupil F|10 of 20|10|0",
  ]);
  await sees(page, "#remarks", "typed pupil 1 has the same name as typed pupil 5");

  await markByHand(page, "Pupil D, gorge", "9");
  await press(page, "Change the answers of Pupil D");
  await page.getByLabel("Name", { exact: true }).last().fill("Pupil E");
  await page.getByLabel("brook", { exact: true }).fill("0 1");
  await press(page, "Done");
  await sees(page, "#marks", "Pupil E");
  assert.equal((await marks(page))[3], "Pupil E|9 of 20|0|9*");

  await press(page, "Change the answers of Pupil F");
  assert.equal(await declineAfter(page, () => press(page, "Remove")), "confirm");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Remove");
  await says(page, "Marked 5 pupils");
});

pageTest("a mark for a written answer holds for whoever wrote it", {}, async (page) => {
  await open(page);
  await paste(page, "pupil,brook,gorge\nAx,hm,hm\nB,hm,no\nC,er,no");
  await press(page, "Ax, gorge");
  await sees(page, "#answer", /1 pupil wrote this.*This river has no route/);
  await press(page, "Cancel");
  await press(page, "Ax, brook");
  await sees(page, "#answer", /2 pupils wrote this.*The best route is 0, 1, 3, 5, 8\./);
  await page.fill("#hand-points", "4");
  await press(page, "Keep");
  assert.deepEqual(await marks(page), [
    "Ax|4 + ? of 20|4*|?",
    "B|14 of 20|4*|10",
    "C|10 + ? of 20|?|10",
  ]);
  assert.equal(await tryToLeave(page), "beforeunload");

  const corrected = "pupil,note,brook,gorge\nD,,hm,no\nA,late,hm,hm";
  assert.deepEqual(await marksOf(page, corrected), ["D|14 of 20|4*|10", "A|4 + ? of 20|4*|?"]);
  assert.ok(await page.isHidden("#lost"));
  await markByHand(page, "D, brook", "");
  assert.equal((await marks(page))[1], "A|0 + ? of 20|?|?");
});

pageTest("any other mark stays with its row, unless its own answer changes", {}, async (page) => {
  await open(page);
  const table = (...rows) => ["pupil,id,brook,gorge", ...rows].join("\n");
  await paste(page, table("A,1,,no", "A,2,,no", "B,3,0 1,no"));
  await markByHand(page, "A, brook", "4");
  await markByHand(page, "B, brook", "7");
  await reload(page);
  assert.deepEqual(await marksOf(page, table("A,2,,no", "A,1,,0 1", "C,3,0 1,no")), [
    "A|10 of 20|0|10",
    "A|4 of 20|4*|0",
    "C|10 of 20|0|10",
  ]);
  assert.deepEqual(await page.locator("#lost-marks li:visible").allTextContents(), [
    "B, brook: 7 points for “0 1”.",
  ]);
  assert.deepEqual(await marksOf(page, table("B,3,0 1,no", "A,1,0 1 3,no")), [
    "B|17 of 20|7*|10",
    "A|12 of 20|2|10",
  ]);
  await sees(page, "#lost-marks:visible", "A, brook: 4 points");
  await press(page, "Forget them");
  assert.ok(await page.isHidden("#lost"));
  assert.deepEqual(await marksOf(page, table("A,1,,no")), ["A|10 of 20|0|10"]);
});

pageTest("where rows tie in their other cells, the answers must match too", {}, async (page) => {
  await open(page);
  const totalsOf = async (...rows) => {
    await paste(page, ["pupil,brook,gorge", ...rows].join("\n"));
    return totals(page);
  };
  await totalsOf("A,,no");
  await markByHand(page, "A, brook", "4");
  assert.deepEqual(await totalsOf("A,,0 1", "A,,no"), ["0 of 20", "14 of 20"]);
  assert.deepEqual(await totalsOf("A,,0 1"), ["0 of 20"]);
  await sees(page, "#lost-marks:visible", "A, brook: 4 points");
  assert.deepEqual(await totalsOf("A,,no"), ["14 of 20"]);
});

pageTest("beside an unused column, a blank may mean that there is no route", {}, async (page) => {
  await open(page);
  const rows = ["A,0 1 3 5 8,No,", "B,0 1,No,-", "C,no,Yes,0 1"];
  assert.deepEqual(
    await marksOf(page, ["pupil,brook,Can it?,gorge", ...rows, "D,,,no"].join("\n")),
    ["A|10 + ? of 20|10|?", "B|0 + ? of 20|0|?", "C|0 of 20|0|0", "D|10 of 20|0|10"],
  );
  await press(page, "A, gorge");
  await sees(page, "#answer", /may mean “no route”.*first choose that column.*2 pupils left this/);
  await page.fill("#hand-points", "8");
  await press(page, "Keep");
  assert.deepEqual((await marks(page)).slice(0, 2), ["A|18 of 20|10|8*", "B|8 of 20|0|8*"]);

  await page.click("#columns-taken");
  await page.getByLabel(/^Can it/).selectOption("Answers to gorge");
  assert.deepEqual((await marks(page)).slice(0, 2), ["A|20 of 20|10|10", "B|10 of 20|0|10"]);
  assert.deepEqual(await marksOf(page, "pupil,brook,note,gorge\nA,0 1 3 5 8,,"), [
    "A|10 of 20|10|0",
  ]);
});

pageTest("the box is emptied once its table is taken, and not before", {}, async (page) => {
  await open(page);
  await paste(page, "pupil,brook,gorge\nA,0,1,3,no");
  await says(page, "more cells than there are headings");
  assert.match(await page.inputValue("#answers"), /^pupil/);
  await marksOf(page, "pupil,brook,gorge\nA,0 1 3 5 8,no");
  assert.equal(await page.inputValue("#answers"), "");
  await reload(page);
  assert.equal(await page.inputValue("#answers"), "");
  assert.deepEqual(await marksOf(page, "pupil,brook,gorge\nA,no,no"), ["A|10 of 20|0|10"]);
});

pageTest("Clear and a new set clear both kinds of mark", {}, async (page) => {
  await open(page);
  const table = "pupil,brook,gorge\nA,hm,";
  for (const clear of [
    () => press(page, "Clear the answers").then(() => paste(page, table)),
    () => upload(page, "open-set", `${PUZZLES}lake,0 1`).then(() => says(page, "2 left")),
  ]) {
    await paste(page, table);
    await markByHand(page, "A, brook", "4");
    await markByHand(page, "A, gorge", "5");
    reply(page, true);
    await clear();
    assert.match((await marks(page))[0], /^A\|0 \+ \? of \d+\|\?\|0/);
  }
});

pageTest("when the set changes, the teacher says what becomes of the answers", {}, async (page) => {
  await open(page, "name,stones\nother,0 2");
  await paste(page, "pupil,brook,gorge\nA,0 1 3 5 8,no");
  await press(page, "Add a pupil");
  await page.keyboard.type("B\n0 1 3 5 8");
  await press(page, "Done");

  const questions = reply(page, false);
  await upload(page, "open-set", PUZZLES);
  await sees(page, "#sheets-note", "not opened: you kept the answers and their set.");
  assert.match(questions.join(" "), /^Keep the answers.*press “Clear the answers” first/);
  await sees(page, "#marking-set", "1 puzzle");

  reply(page, true);
  await upload(page, "open-set", PUZZLES);
  assert.deepEqual(await marks(page), ["A|20 of 20|10|10", "B|10 of 20|10|0"]);

  await sheet(page);
  reply(page, false);
  await makeSheets(page, { count: "3" });
  await sees(page, "#marking-set", "2 puzzles");
  assert.deepEqual(await marks(page), ["A|20 of 20|10|10", "B|10 of 20|10|0"]);

  await press(page, "Clear the answers");
  await makeSheets(page, { count: "3" });
  await sees(page, "#marking-set", "3 puzzles");
  assert.ok(await page.isHidden("#marks"));
});

pageTest("a table can wait for its set, but a choice is for one set", {}, async (page) => {
  await page.goto(url);
  await paste(page, "pupil,x,y\nA,0 1 3 5 8,no");
  await says(page, "Now press Open a set");
  await upload(page, "open-set", PUZZLES);
  await page.getByLabel(/^x/).selectOption("Answers to brook");
  assert.deepEqual(await marks(page), ["A|10 + ? of 20|10|?"]);
  reply(page, true);
  await makeSheets(page, { count: "2" });
  await says(page, "Which columns have the pupils' answers?");
});

pageTest("scrolled sideways, the names keep their heading", PHONE, async (page) => {
  const names = Array.from({ length: 20 }, (_, puzzle) => `p${puzzle}`);
  await open(page, `name,stones\n${names.map((name) => `${name},0 1`).join("\n")}`);
  await marksOf(page, `pupil,${names}\nA,${names.map(() => "0 1")}`);
  const [scrolled, ...tops] = await page.$eval("#marks-frame", (frame) => {
    frame.scrollIntoView();
    frame.scrollLeft = 400;
    const onTop = (cell) => {
      const { y, height } = cell.getBoundingClientRect();
      return document.elementFromPoint(frame.getBoundingClientRect().x + 10, y + height / 2);
    };
    const firsts = frame.querySelectorAll("tr > :first-child");
    return [
      frame.scrollLeft,
      ...Array.from(firsts, (cell) => onTop(cell).closest("th").textContent),
    ];
  });
  assert.deepEqual([scrolled, ...tops], [400, "Pupil", "A row 2"]);
});

pageTest(
  "on a phone, a name breaks between words, and a menu starts with its number",
  PHONE,
  async (page) => {
    const names = Array.from(
      { length: 12 },
      (_, n) => `A long name for the fourth week BCDFGH-${n + 1}`,
    );
    await open(page, `name,stones\n${names.map((name) => `${name},0 1`).join("\n")}`);
    const row = (name) => `${name},${names.map(() => "0 1")}`;
    await marksOf(
      page,
      [`pupil,${names}`, row("Pupil Abcdefghijklmn"), row("x".repeat(200))].join("\n"),
    );
    const [lines, width] = await page.$eval("#marks .name", (name) => {
      const word = document.createRange();
      word.setStart(name.firstChild, "Pupil ".length);
      word.setEnd(name.firstChild, name.textContent.length);
      return [word.getClientRects().length, name.closest("th").offsetWidth];
    });
    assert.equal(lines, 1);
    assert.ok(width < 0.75 * PHONE.viewport.width, `${width}`);
    assert.match(await page.textContent("#role-12 :checked"), /^12: Answers to A long/);
  },
);

// The times are for docs/performance.md, and decide nothing.
pageTest("a large class is marked in steps", {}, async (page, t) => {
  const names = Array.from({ length: 40 }, (_, puzzle) => `p${puzzle}`);
  const stones = Array.from({ length: 15 }, (_, n) => n);
  await open(page, `name,stones\n${names.map((name) => `${name},${stones.join(" ")}`).join("\n")}`);
  const kinds = [stones.join("-"), "impossible", "0 1 3 7", stones.join(", ")];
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
      .locator("#marking-note", { hasText: `Marked ${pupils} pupils.` })
      .waitFor({ timeout: 90_000 });
    const pause = (await page.evaluate(() => window.longest)).toFixed();
    t.diagnostic(
      `${pupils} pupils: ${(performance.now() - start).toFixed()} ms, longest pause ${pause} ms`,
    );
  }
  await page.selectOption("#marks-page", "251 to 300");
  assert.match((await marks(page)).at(-1), /^P299\|210 of 400\|10\|0\|1\|10\|/);
});
