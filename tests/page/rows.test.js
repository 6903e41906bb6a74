// One row in, one row out: which rows stay apart, which are joined, and which count.
"use strict";

const assert = require("node:assert/strict");
const { pageTest, press, sees } = require("./browser");
const {
  boxOf,
  markByHand,
  marks,
  marksOf,
  open,
  reload,
  remarks,
  says,
  sheet,
  totals,
} = require("./class");

const RIGHT = "0 1 3 5 8,no";
const OTHER_SET = "0 1 3 6 10,0 1 3";

pageTest("each row is marked alone, and rows of one name point to each other", {}, async (page) => {
  await open(page);
  const rows = [
    `Νίκος,n@x,7A,3,${RIGHT}`,
    "B,b@x,=1+1,,no,no",
    "ΝΊΚΟΣ,n@x,7B,,0 1 3,no",
    ",,,,no,no",
  ];
  assert.deepEqual(
    await marksOf(page, ["name,email,class,Total,brook,gorge", ...rows].join("\n")),
    ["Νίκος|20 of 20|10|10", "B|10 of 20|0|10", "ΝΊΚΟΣ|12 of 20|2|10", "(no name)|10 of 20|0|10"],
  );
  await sees(page, "#marks thead", /emailclassTotal$/);
  await sees(page, "#marks tbody tr", /^Νίκος row 2; same name as row 4.*n@x7A3$/);
  await sees(page, "#marks tbody tr", /^ΝΊΚΟΣ row 4; same name as row 2.*n@x7B$/);
  await sees(page, "#marking-note:not([data-tone=good])", "Read the remarks");
  assert.deepEqual(await sheet(page), [
    "\uFEFFpupil,brook,gorge,total,out of,to mark by hand,remarks,id,name,email,class,Total (in the table)",
    "Νίκος,10,10,20,20,0,row 2 has the same name as row 4,n@x,Νίκος,n@x,7A,3",
    `B,0,10,10,20,0,,b@x,B,b@x,"'=1+1",`,
    "ΝΊΚΟΣ,2,10,12,20,0,row 4 has the same name as row 2,n@x,ΝΊΚΟΣ,n@x,7B,",
    "(no name),0,10,10,20,0,row 5 has no name,,,,,",
    "",
  ]);
});

pageTest("many rows of one name get a remark of bounded length", {}, async (page) => {
  await open(page);
  await marksOf(page, `name,brook,gorge${"\nA,no,no".repeat(300)}`);
  await sees(page, "#remarks", "The other pages have remarks on 250 pupils");
  assert.match(
    (await sheet(page))[300],
    /row 301 has the same name as row 2, .* row 13 and 287 more"/,
  );
});

pageTest("rows of answers are joined if the name and every id agree", {}, async (page) => {
  await open(page);
  const rows = [
    "Ștefan,s,home@x,brook,0 1 3 5 8",
    "ștefan ,S,home@x,Gorge,no",
    "Ștefan,t,home@x,brook,0 1 3",
    "Ștefan,,home@x,gorge,no",
    ",,,brook,0 1 3",
    ",,,gorge,no",
  ];
  assert.deepEqual(await marksOf(page, ["pupil,id,email,puzzle,route", ...rows].join("\n")), [
    "Ștefan|20 of 20|10|10",
    "Ștefan|2 of 20|2|0",
    "Ștefan|10 of 20|0|10",
    "(no name)|2 of 20|2|0",
    "(no name)|10 of 20|0|10",
  ]);
  assert.equal(await page.locator("#marks tbody input").count(), 5);
  await sees(
    page,
    "#remarks",
    "row 4 has the same name as row 2 and row 5; there is no row for gorge.",
  );
});

pageTest("the best of joined answers counts, and an id column parts them", {}, async (page) => {
  await open(page);
  const rows = ["7A,A,brook,0 1 3 5 8", "7A,A,gorge,0 1", "7B,A,brook,no", "7B,A,gorge,no"];
  assert.deepEqual(await marksOf(page, ["class,pupil,puzzle,route", ...rows].join("\n")), [
    "A|20 of 20|10|10",
  ]);
  assert.deepEqual(await remarks(page), [
    "Some rows of one name answer the same puzzle. If they are different pupils’, choose the column that tells them apart as an id, under Columns.",
    "A: the best of row 2 and row 4 counts; the best of row 3 and row 5 counts.",
  ]);
  assert.match((await sheet(page))[1], /row 5 counts","7A; 7B",A$/);
  await boxOf(page, "A, rows 2, 3, 4 and 5").uncheck();
  assert.deepEqual(await totals(page), ["no total"]);
  await press(page, "Tick all");

  await page.click("#columns-taken");
  await page.getByLabel(/^class/).selectOption("The pupil's id or email");
  assert.deepEqual(await marks(page), ["A|10 of 20|10|0", "A|10 of 20|0|10"]);
});

pageTest("an answer that may be the best waits, and so does a stray row's", {}, async (page) => {
  await open(page);
  const rows = [
    "A,brook,0 1 3",
    "A,brook,it can",
    "A,lake,no",
    "B,brook,hm",
    "B,brook,0 1 3 5 8",
    "B,gorge,no",
  ];
  assert.deepEqual(await marksOf(page, ["pupil,puzzle,route", ...rows].join("\n")), [
    "A|0 + ? of 20|?|?",
    "B|20 of 20|10|10",
  ]);
  await sees(page, "#remarks", "row 4 is not counted, as this set has no puzzle “lake”");
  await markByHand(page, "A, brook", "1");
  assert.equal((await marks(page))[0], "A|2 + ? of 20|2|?");
});

pageTest("a row off the stones or with no answer has no total until ticked", {}, async (page) => {
  await open(page);
  // Half of D's routes leave the stones, which is not most.
  const rows = [`A,${OTHER_SET}`, `B,${RIGHT}`, "C,-,", "D,0 1 3 6 10,0 1 2"];
  await marksOf(page, ["name,brook,gorge", ...rows].join("\n"));
  assert.deepEqual(await totals(page), ["no total", "20 of 20", "no total", "2 of 20"]);
  await says(page, "Marked 2 pupils. Not ticked, and so with no total: 2.");
  assert.deepEqual(await remarks(page), [
    "Some answers seem to be for another set. Short answers, such as “no”, fit any set, so other rows may be old too.",
    "A: row 2 may be for another set: 2 of 2 routes leave the stones, as in “0 1 3 6 10”.",
    "C: there is no answer in row 4.",
  ]);
  assert.match((await sheet(page))[1], /^A,,,,,,"not ticked.*row 2 may be for another set/);

  await boxOf(page, "A, row 2").check();
  await boxOf(page, "B, row 3").uncheck();
  assert.deepEqual(await totals(page), ["2 of 20", "no total", "no total", "2 of 20"]);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Count B, row 3");
  assert.equal((await sheet(page))[2], 'B,,,,,,"not ticked, so it has no total",B');
  await press(page, "Tick all");
  assert.deepEqual(await totals(page), ["2 of 20", "20 of 20", "0 of 20", "2 of 20"]);
  await press(page, "Untick all");
  assert.deepEqual(await totals(page), Array(4).fill("no total"));
});

pageTest("with a row for each answer, a pupil's routes are judged together", {}, async (page) => {
  await open(page);
  const rows = ["A,brook,0 1 3 6", "A,gorge,0 1 2", "B,brook,0 1 3 6", "B,gorge,no"];
  await marksOf(page, ["pupil,puzzle,route", ...rows].join("\n"));
  assert.deepEqual(await totals(page), ["2 of 20", "no total"]);
});

pageTest("a typed pupil off the stones gets the remark, and starts ticked", {}, async (page) => {
  await open(page);
  await press(page, "Add a pupil");
  await page.keyboard.type(`A\n${OTHER_SET.replace(",", "\n")}`);
  await press(page, "Done");
  assert.deepEqual(await totals(page), ["2 of 20"]);
  await sees(page, "#remarks", "A: typed pupil 1 may be for another set");
});

pageTest(
  "a tick outlasts a reload, a corrected answer and a choice of columns",
  {},
  async (page) => {
    await open(page);
    const table = (...rows) => ["date,name,brook,gorge,note", ...rows].join("\n");
    await marksOf(page, table(`May,A,${RIGHT},`, "June,A,no,no,", `June,B,${OTHER_SET},`));
    await boxOf(page, "A, row 2").uncheck();
    await boxOf(page, "B, row 4").check();
    await reload(page);
    assert.deepEqual(await totals(page), ["no total", "10 of 20", "2 of 20"]);

    await marksOf(
      page,
      table("June,B,0 1 4 6,0 1 3,", "June,A,no,no,", "May,A,0 1 3,no,", `July,A,${RIGHT},`),
    );
    const expected = ["0 of 20", "10 of 20", "no total", "20 of 20"];
    assert.deepEqual(await totals(page), expected);
    await page.click("#columns-taken");
    await page.getByLabel(/^note/).selectOption("Answers to gorge");
    assert.deepEqual(await totals(page), expected);
  },
);

pageTest("of two rows that are alike in every cell, each has its own tick", {}, async (page) => {
  await open(page);
  const table = `name,brook,gorge\nA,${RIGHT}`;
  await marksOf(page, `${table}\nA,${RIGHT}`);
  await boxOf(page, "A, row 3").uncheck();
  await marksOf(page, `${table}\nB,no,no\nA,${RIGHT}`);
  assert.deepEqual(await totals(page), ["20 of 20", "10 of 20", "no total"]);
  await marksOf(page, table);
  assert.deepEqual(await totals(page), ["20 of 20"]);
});
