// The card for marking, as a teacher works it.
"use strict";

const fs = require("node:fs");
const { downloadBy, press, sees, upload, url } = require("./browser");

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

// A line for each pupil, with | between the name, the total and the marks.
async function marks(page) {
  await says(page, /^Marked/);
  return page.$$eval("#marks tbody tr", (rows) =>
    rows.map((row) =>
      Array.from(row.querySelectorAll(".name, td:not(.other)"), (cell) => cell.textContent).join(
        "|",
      ),
    ),
  );
}

const totals = async (page) => (await marks(page)).map((line) => line.split("|")[1]);

const remarks = (page) => page.locator("#remarks li").allTextContents();

// The tick box of a pupil's line, as in "A, row 2".
const boxOf = (page, line) => page.getByRole("checkbox", { name: `Count ${line}` });

async function reload(page) {
  const leave = (dialog) => dialog.accept();
  page.on("dialog", leave);
  await page.reload();
  page.off("dialog", leave);
}

async function marksOf(page, text) {
  await paste(page, text);
  return marks(page);
}

async function markByHand(page, button, points) {
  await press(page, button);
  await page.locator("#hand-points:visible").fill(points);
  await page.press("#hand-points", "Enter");
}

// Ticks the choice of answers whose words match.
function tick(page, words) {
  return page.getByRole("checkbox", { name: words }).check();
}

// Says yes or no to each question that comes next, and returns the list that gets their words.
function reply(page, ...answers) {
  const questions = [];
  page.on("dialog", function listen(dialog) {
    questions.push(dialog.message());
    if (questions.length === answers.length) page.off("dialog", listen);
    return answers[questions.length - 1] ? dialog.accept() : dialog.dismiss();
  });
  return questions;
}

// The lines of the downloaded marks.
async function sheet(page) {
  return fs.readFileSync(await downloadBy(page, "Download the marks"), "utf8").split("\r\n");
}

module.exports = {
  PUZZLES,
  boxOf,
  markByHand,
  marks,
  marksOf,
  open,
  paste,
  reload,
  remarks,
  reply,
  says,
  sheet,
  tick,
  totals,
};
