// How a table of answers is read: its headings, its columns, and the set that it belongs to.
"use strict";

const assert = require("node:assert/strict");
const { pageTest, press, sees, upload } = require("./browser");
const { marks, marksOf, open, paste, says, sheet } = require("./class");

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

pageTest("each kind of table gives the same marks", {}, async (page) => {
  await open(page);
  const questions = '"71: Brook\nYour route?",10.0,"72: gorge\nYour route?",10.0,score';
  for (const table of [
    'pupil,puzzle,route\r\nA B,brook,"0-1-3"\na b ,GORGE,no\n',
    "\uFEFFWeek 1;;\r\n;;\r\nPuzzle ;Pupil;Answer\r\nbrook;A B;0, 1, 3\r\n;;\r\ngorge;A B;No.",
    "Timestamp,Your name,gorge,brook,brook [Score],Comment\n9:14,A B,no,0 to 1 to 3,0,hard",
    `name,id,section,${questions}\nA B,7,S,"0, 1, 3",0.0,impossible,0.0,0.0`,
    "First name\tSurname\tbrook\tgorge\nA\tB\t0, 1, 3\tcan't\n",
  ]) {
    await page.$eval("#marking-note", (note) => note.replaceChildren());
    await upload(page, "open-answers", table);
    assert.deepEqual(await marks(page), ["A B|12 of 20|2|10"], table);
  }
});

pageTest("no pupil's row is taken for the headings", {}, async (page) => {
  await open(page, WEEK);
  const withQuestions = quiz(({ name, number, answer }) => [
    [`Question ${number}`, `Cross ${name}`],
    [`Response ${number}`, answer],
  ]);
  assert.deepEqual(await marksOf(page, withQuestions), BOTH);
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

pageTest("a quiz's points and questions are not its answers", {}, async (page) => {
  await open(page, WEEK);
  for (const columnsOf of [
    ({ name, answer }) => [
      [`Weg für ${name} [Punktzahl]`, "0.00 / 10"],
      [`Weg für ${name}`, answer],
      [`Weg für ${name} [Feedback]`, ""],
    ],
    ({ name, number, answer }) => [
      [`Pregunta ${number}`, `Cruza ${name}`],
      [`Respuesta ${number}`, answer],
      [`P. ${number} /10`, "0"],
    ],
  ]) {
    assert.deepEqual(await marksOf(page, quiz(columnsOf)), BOTH);
  }
});

pageTest("it asks once where the right answers lie beside the pupils'", {}, async (page) => {
  await open(page, WEEK);
  const table = quiz(({ number, key, answer }) => [
    [`Bonne réponse ${number}`, key],
    [`Réponse ${number}`, answer],
  ]);
  await paste(page, table);
  await says(page, "Which columns have the pupils' answers?");
  assert.ok(await page.isHidden("#marks"));
  await press(page, /^Take the answers from “Réponse 1”.*“0 1 3 5 8”, “no”/);
  assert.deepEqual(await marks(page), BOTH);
  assert.deepEqual(await marksOf(page, table.replace("\nB", "\nC")), [BOTH[0], "C|0 of 30|0|0|0"]);
});

pageTest("a puzzle with no column has no mark until one is chosen", {}, async (page) => {
  await open(page, WEEK);
  const table = `pupil,${ONE},Trem BCDFG-2,${THREE},Did you like ${TWO}?\nA,${RIGHT},no`;
  assert.deepEqual(await marksOf(page, table), ["A|20 + ? of 30|10|?|10"]);
  await sees(page, "#remarks", `no answers to ${TWO}, so nobody has a mark there`);
  assert.equal((await sheet(page))[1], "A,10,?,10,20,30,1,");
  await page.click("#columns-taken");
  await page.getByLabel(/^Trem/).selectOption(`Answers to ${TWO}`);
  assert.deepEqual(await marks(page), [BOTH[0]]);
  await page.getByLabel(/^Did you/).selectOption(`Answers to ${TWO}`);
  await says(page, `Several columns are taken for ${TWO}`);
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

pageTest("answers to another set get no totals", {}, async (page) => {
  await open(page, WEEK);
  const named = quiz(({ name, answer }) => [[name.replace("BCD", "XZW"), answer]]);
  await paste(page, named);
  await says(page, "The table names another set, XZWFGH. There are no totals.");
  assert.ok(await page.isHidden("#marks"));

  const others = "0 1 3 6 10,no,0 1 3 6 9";
  await paste(page, `name,Response 1,Response 2,Response 3\nA,${others}\nB,${others}`);
  await says(page, /4 of the 4 routes do not fit these rivers.*There are no totals/);
  assert.ok(await page.isHidden("#marks"));
  await press(page, "They are for this set");
  assert.equal((await marks(page))[0], "A|12 of 30|2|10|0");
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
