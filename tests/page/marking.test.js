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
const { PUZZLES, markByHand, marks, marksOf, open, paste, reply, says, sheet } = require("./class");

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
        `\uFEFF${headings},total,out of,to mark by hand,remarks\r\n` +
          `Pupil É,10,10,10,10,40,40,0,\r\n"'=1+1",2.5,0,0,10,12.5,40,0,\r\n`,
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
  await sees(page, "#remarks", "typed pupil 1 and typed pupil 5 have the same name");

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

pageTest("two rows are one pupil only if the name and an id agree", {}, async (page) => {
  await open(page);
  const rows = [
    "Νίκος,n@example.org,0 1 3 5 8,no",
    "B,b1@example.org,0 1 3 5 8,no",
    "B,b2@example.org,no,no",
    "ΝΊΚΟΣ,N@example.org,0 1 3,",
    "C,home@example.org,no,no",
    "D,home@example.org,,",
  ];
  assert.deepEqual(await marksOf(page, ["name,email,brook,gorge", ...rows].join("\n")), [
    "Νίκος|20 of 20|10|10",
    "B|20 of 20|10|10",
    "B|10 of 20|0|10",
    "C|10 of 20|0|10",
    "D|0 of 20|0|0",
  ]);
  await sees(page, "#remarks", /row 3 and row 4 have the same name.*row 6 and row 7 have an id/);
  await sees(page, "#marking-note:not([data-tone=good])", "Read the remarks");
  assert.equal(
    (await sheet(page))[1],
    "Νίκος,10,10,20,20,0,the best of row 2 and row 5 counts,n@example.org",
  );

  const withNoIds = "Surname,Forename,brook,gorge\nX,A,,no\nX,B,,\nX,A,,";
  assert.equal((await marksOf(page, withNoIds)).length, 3);
});

pageTest("rows that differ in any id stay apart, in whatever order they come", {}, async (page) => {
  await open(page);
  const totals = async (rows) => {
    await page.$eval("#marking-note", (note) => note.replaceChildren());
    const lines = await marksOf(page, ["name,username,email,brook,gorge", ...rows].join("\n"));
    return lines.map((line) => line.split(" of")[0]).sort();
  };
  for (const [rows, expected] of [
    [["A,ann,office@x,0 1 3 5 8,no", "A,anna,office@x,,no"], "A|10 A|20"],
    [["A,ann,,0 1 3 5 8,no", "A,ANN,,,no"], "A|20"], // an id needs no digit
    [["A,ann,,0 1 3 5 8,no", "A,,a@x,,no", "A,ann,a@x,,"], "A|20"], // blanks are ignored
    [["A,ann,office@x,,", "A,anna,office@x,,no", "A,,office@x,0 1 3 5 8,no"], "A|0 A|10 A|20"],
    [["A,,anonymous,,no", "A,,anonymous,,", "B,,anonymous,,"], "A|0 A|10 B|0"],
    [["A,ann,anonymous,,no", "A,ann,a@x,,", "B,,anonymous,,"], "A|10 B|0"],
  ]) {
    for (const order of [rows, [...rows].reverse()])
      assert.equal((await totals(order)).join(" "), expected, order.join("\n"));
  }
});

pageTest("an attempt that may be the best waits for the teacher", {}, async (page) => {
  await open(page);
  const table = "name,id,brook,gorge\nA,1,0 1 3,no\nA,1,it can,no";
  assert.deepEqual(await marksOf(page, table), ["A|10 + ? of 20|?|10"]);
  await markByHand(page, "A, brook", "1");
  assert.deepEqual(await marks(page), ["A|12 of 20|2|10"]);
});

pageTest("with a row for each answer, the best of each puzzle counts", {}, async (page) => {
  await open(page);
  const table =
    "pupil,puzzle,route\nȘtefan,brook,0 1 3 5 8\n,gorge,no\nștefan,Brook,0 1\nȘtefan,lake,no";
  assert.deepEqual(await marksOf(page, table), [
    "Ștefan|10 + ? of 20|10|?",
    "(no name, row 3)|10 of 20|0|10",
  ]);
  await sees(page, "#remarks", /row 5 is not counted.*no puzzle “lake”.*has no name/);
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

pageTest("any other mark by hand is for one pupil, by name and ids", {}, async (page) => {
  await open(page);
  const table = (...rows) => ["pupil,id,brook,gorge", ...rows].join("\n");
  await paste(page, table("A,1,,no", "A,2,,no", "B,3,0 1,no"));
  await markByHand(page, "A, brook", "4");
  await markByHand(page, "B, brook", "7");
  assert.deepEqual(await marksOf(page, table("A,2,,no", "A,1,,no", "C,3,0 1,no")), [
    "A|10 of 20|0|10",
    "A|14 of 20|4*|10",
    "C|10 of 20|0|10",
  ]);
  assert.deepEqual(await page.locator("#lost-marks li:visible").allTextContents(), [
    "B, brook: 7 points for “0 1”.",
  ]);
  assert.deepEqual(await marksOf(page, table("B,3,0 1,no")), ["B|17 of 20|7*|10"]);
  await press(page, "Forget them");
  assert.ok(await page.isHidden("#lost"));
  assert.deepEqual(await marksOf(page, table("A,1,,no")), ["A|10 of 20|0|10"]);
});

pageTest("of namesakes with no id, such a mark stays with its own row", {}, async (page) => {
  await open(page);
  await paste(page, "pupil,brook,gorge\nA,,no\nA,,");
  await markByHand(page, "A, brook", "4");
  assert.deepEqual(await marks(page), ["A|14 of 20|4*|10", "A|0 of 20|0|0"]);
  assert.deepEqual(await marksOf(page, "pupil,brook,gorge\nA,,\nA,,no"), [
    "A|0 of 20|0|0",
    "A|10 of 20|0|10",
  ]);
  await sees(page, "#lost-marks:visible", "A, brook: 4 points");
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

  const questions = reply(page, false, false);
  await upload(page, "open-set", PUZZLES);
  await sees(page, "#sheets-note", "not opened: you kept the answers and their set.");
  assert.match(questions.join(" "), /^Keep the answers.*not downloaded yet/);
  await sees(page, "#marking-set", "1 puzzle");

  reply(page, true);
  await upload(page, "open-set", PUZZLES);
  assert.deepEqual(await marks(page), ["A|20 of 20|10|10", "B|10 of 20|10|0"]);

  await sheet(page);
  reply(page, false);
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
    return [frame.scrollLeft, ...Array.from(firsts, (cell) => onTop(cell).textContent)];
  });
  assert.deepEqual([scrolled, ...tops], [400, "Pupil", "A"]);
});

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
