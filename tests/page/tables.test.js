// How a table of answers is read: its headings, its columns, and the set that it belongs to.
"use strict";

const assert = require("node:assert/strict");
const { pageTest, press, sees, upload } = require("./browser");
const { markByHand, marks, marksOf, open, paste, says, sheet, tick } = require("./class");

const WEEK = `name,stones
Term BCDFGH-1,0 1 3 5 8
Term BCDFGH-2,0 1 2 9
Term BCDFGH-3,0 1 2 4 7`;
const [ONE, TWO, THREE] = [1, 2, 3].map((number) => `Term BCDFGH-${number}`);
const RIGHT = ["0 1 3 5 8", "no", "0 1 2 4 7"];
const WRONG = ["no", "0 1 2", "no"];
const BOTH = ["A|30 of 30|10|10|10", "B|0 of 30|0|0|0"];

// A quiz's export. `columnsOf` gives the headings and the cells of one question.
function quiz(columnsOf) {
  const rowOf = (answers, part) =>
    [ONE, TWO, THREE].flatMap((name, place) =>
      columnsOf({ name, number: place + 1, key: RIGHT[place], answer: answers[place] }).map(
        (column) => column[part],
      ),
    );
  const rows = [
    ["name", ...rowOf(RIGHT, 0)],
    ["A", ...rowOf(RIGHT, 1)],
    ["B", ...rowOf(WRONG, 1)],
  ];
  return rows.join("\n");
}

const choices = (page) => page.locator("#runs label").allTextContents();

// Pastes a table that must get no mark until these choices are ticked.
async function marksOnceTicked(page, table, ...ticks) {
  await paste(page, table);
  await says(page, "Which columns have the pupils' answers?");
  assert.ok(await page.isHidden("#marks"));
  for (const words of ticks) await tick(page, words);
  return marks(page);
}

pageTest("the puzzles' very names, or puzzle and route, are taken unasked", {}, async (page) => {
  await open(page);
  for (const table of [
    'pupil,puzzle,route\r\nA B,brook,"0-1-3"\na b ,GORGE,no\n',
    "\uFEFFWeek 1;;\r\n;;\r\nPuzzle ;Pupil;ROUTE\r\nbrook;A B;0, 1, 3\r\n;;\r\ngorge;A B;No.",
    "Timestamp,Your name,gorge,brook,brook [Score],Comment\n9:14,A B,no,0 to 1 to 3,0,hard",
    "First name\tSurname\tbrook\tgorge\nA\tB\t0, 1, 3\tcan't\n",
  ]) {
    await page.$eval("#marking-note", (note) => note.replaceChildren());
    await upload(page, "open-answers", table);
    assert.deepEqual(await marks(page), ["A B|12 of 20|2|10"], table);
  }
});

pageTest("any other headings wait for the teacher, even with one choice", {}, async (page) => {
  await open(page);
  const questions = '"71: Brook\nYour route?",10.0,"72: gorge\nYour route?",10.0,score';
  const canvas = `name,id,section,${questions}\nA,7,S,"0, 1, 3",0.0,impossible,0.0,0.0`;
  assert.deepEqual(await marksOnceTicked(page, canvas, /71: Brook/), ["A|12 of 20|2|10"]);
  assert.equal((await choices(page)).length, 1);

  const twice = "name,brook,brook,gorge,gorge\nB,,0 1 3 5 8,,no";
  assert.deepEqual(await marksOnceTicked(page, twice, /from column 2/), ["B|no total|0|?"]);
  const worded = "name,Cross brook,Is gorge possible?\nC,0 1 3 5 8,no";
  assert.deepEqual(await marksOnceTicked(page, worded, /Cross/), ["C|20 of 20|10|10"]);

  await paste(page, "pupil,puzzle,answer\nD,gorge,no");
  await says(page, "Which one column has the routes?");
  await page.getByLabel(/^answer “/).selectOption("The route");
  assert.match((await marks(page))[0], /^D\|10/);
});

pageTest("no pupil's row is taken for the headings", {}, async (page) => {
  await open(page, WEEK);
  const withQuestions = quiz(({ name, number, answer }) => [
    [`Question ${number}`, `Cross ${name}`],
    [`Response ${number}`, answer],
  ]);
  assert.deepEqual(await marksOnceTicked(page, withQuestions, /Response 1/), BOTH);
  await sees(page, "#headings-taken", /^Row 1 is the headings.$/);

  const cut = `Class 7,\n\npupil,${ONE},${TWO},${THREE}\nA,${RIGHT}\nB,${WRONG}\nC,no,no`;
  assert.deepEqual(await marksOf(page, cut), [...BOTH, "C|10 of 30|0|10|0"]);
  await sees(page, "#headings-taken", "Row 3 is the headings. Skipped above it: row 1, “Class 7”.");
});

pageTest("a stray quote swallows no pupil", {}, async (page) => {
  await open(page);
  const pasted = 'pupil\tbrook\tgorge\nA\t0 1\t"\nB\t0 1\t"\nC\t"no" I think\tno';
  assert.deepEqual(await marksOf(page, pasted), [
    "A|0 + ? of 20|0|?",
    "B|0 + ? of 20|0|?",
    "C|10 + ? of 20|?|10",
  ]);
  for (const [table, cause] of [
    ['A,no,"\nB,no,"\nC,no,no', "row 2 has a double quote that takes the next line into its cell"],
    ['A,no,no\nB,no,"no" I think\nC,"no",no', "row 3 has a double quote that starts a cell"],
    ['A,"0 1\nB,no,no', "row 2 has a double quote that is not closed"],
  ]) {
    await paste(page, `pupil,brook,gorge\n${table}`);
    await says(page, new RegExp(`${cause}.*still the earlier ones`));
  }
});

pageTest("cells never choose, though only the key's column holds routes", {}, async (page) => {
  await open(page, WEEK);
  const moodle = quiz(({ number, key }) => [
    [`Antwort ${number}`, "dont know"],
    [`Richtige Antwort ${number}`, key],
  ]);
  const waiting = ["A", "B"].map((name) => `${name}|0 + ? of 30|?|?|?`);
  assert.deepEqual(await marksOnceTicked(page, moodle, /in “Antwort 1”.*“dont know”/), waiting);
  await page.getByRole("checkbox", { name: /in “Antwort 1”/ }).uncheck();
  await says(page, "Which columns");
  const forms = quiz(({ name, key }) => [
    [name, "dont know"],
    [`Feedback - ${name}`, key],
  ]);
  assert.deepEqual(await marksOf(page, forms), waiting);
});

pageTest(
  "a choice holds for the same headings, after another table and a Clear",
  {},
  async (page) => {
    await open(page, WEEK);
    const table = quiz(({ number, answer }) => [[`Réponse ${number}`, answer]]);
    assert.deepEqual(await marksOnceTicked(page, table, /Réponse/), BOTH);
    await marksOf(page, `pupil,${ONE}\nZ,no`);
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Clear the answers");
    assert.deepEqual(await marksOf(page, table.replace("\nB", "\nC")), [
      BOTH[0],
      "C|0 of 30|0|0|0",
    ]);
  },
);

pageTest("the ticked columns of one puzzle are joined", {}, async (page) => {
  await open(page, WEEK);
  const table = quiz(({ name, answer }) => [
    [`${name}: can it cross?`, answer === "no" ? "No" : "Yes"],
    [`${name}: the route`, answer === "no" ? "" : answer],
  ]);
  await marksOnceTicked(page, table, /can it cross/);
  await tick(page, /the route/);
  await says(page, "None left");
  assert.deepEqual(await marks(page), BOTH);
  await press(page, `A, ${ONE}`);
  await sees(page, "#answer .written", "Row 2: Yes 0 1 3 5 8");
});

pageTest("no two choices have one label", {}, async (page) => {
  await open(page, WEEK);
  const stones = ["0, 1, 3, 5, 8", "0, 1, 2, 9", "0, 1, 2, 4, 7"];
  const withStones = quiz(({ number, answer }) => [
    [`"Question ${number + 1}, puzzle ${number}: stones ${stones[number - 1]}"`, answer],
  ]);
  assert.deepEqual(await marksOnceTicked(page, withStones, /Question/), BOTH);
  assert.equal((await choices(page)).length, 1);

  const long = (middle) => `${"Find a way. ".repeat(4)}${middle}${" Write it here.".repeat(2)}`;
  await paste(
    page,
    quiz(({ name }) => ["a", "b"].map((part) => [long(`${name} ${part}`), "no"])),
  );
  await says(page, "Which columns");
  assert.equal(new Set(await choices(page)).size, 2);
});

pageTest("a puzzle with no column has no mark until one is chosen", {}, async (page) => {
  await open(page, WEEK);
  const table = `pupil,${ONE},Trem BCDFG-2,${THREE},Did you like ${TWO}?\nA,${RIGHT},no`;
  assert.deepEqual(await marksOf(page, table), ["A|20 + ? of 30|10|?|10"]);
  await sees(page, "#remarks", `no answer to ${TWO}, and so no mark`);
  assert.equal((await sheet(page))[1], "A,10,?,10,20,30,1,,A,no,no");
  await page.click("#columns-taken");
  await page.getByLabel(/^Trem/).selectOption(`2: Answers to ${TWO}`);
  assert.deepEqual(await marks(page), [BOTH[0]]);
});

pageTest("a table with no headings is read as the teacher says", {}, async (page) => {
  await open(page);
  await paste(page, "A\tbrook\t0 1 3 5 8\nB\tgorge\tno");
  await says(page, "Which column has the pupils' names?");
  await page.selectOption("#headings-row", "None");
  const roles = ["The pupil's name", "The puzzle's name", "The route"];
  for (const [column, label] of roles.entries()) {
    await page.getByLabel(`Column ${column + 1}`).selectOption(label);
  }
  assert.deepEqual(await marks(page), ["A|10 of 20|10|0", "B|10 of 20|0|10"]);
});

pageTest("a table that names only another set gets no totals", {}, async (page) => {
  await open(page, WEEK);
  await paste(
    page,
    quiz(({ name, answer }) => [[name.replace("BCD", "XZW"), answer]]),
  );
  await says(page, "The table names another set, XZWFGH. It gets no totals.");
  await tick(page, /XZWFGH/);
  await says(page, "It gets no totals.");
  assert.ok(await page.isHidden("#marks"));
  await press(page, "They are for this set");
  assert.deepEqual(await marks(page), BOTH);
});

pageTest("a typed pupil is marked while the table waits", {}, async (page) => {
  await open(page, WEEK);
  await press(page, "Add a pupil");
  await page.keyboard.type("A\n0 1 3");
  await press(page, "Done");
  await paste(page, "pupil,Term XZWFGH-1\nB,no");
  await says(page, "The table names another set");
  await sees(page, "#marks tbody:visible", /^A typed pupil 12 of 30200$/);
  await markByHand(page, `A, ${ONE}`, "3");
  await sees(page, "#marks tbody:visible", "3 of 30");
  assert.match(await page.textContent("#marking-note"), /^The table names another set/);
});

pageTest("a table that cannot be read gets the cause", {}, async (page) => {
  await open(page);
  for (const [content, cause] of [
    [
      Buffer.from("pupil,brook\nÉ,no", "latin1"),
      /not a CSV file in UTF-8.*paste them here instead/,
    ],
    ["pupil,puzzle,route\nA,brook,0,1,3", "row 2 has more cells than there are headings"],
    [",,\n", "it is empty"],
    ["pupil,brook\n", "no answers below them"],
    ["x".repeat(10_000_001), "over the limit of 10 MB"],
  ]) {
    await upload(page, "open-answers", content);
    await says(page, cause);
  }
});
