// What a reload keeps, and that only this tab has it.
"use strict";

const assert = require("node:assert/strict");
const { makeSheets, pageTest, press, sees, url } = require("./browser");
const { markByHand, marks, open, paste, says } = require("./class");

async function reload(page) {
  const leave = (dialog) => dialog.accept();
  page.on("dialog", leave);
  await page.reload();
  page.off("dialog", leave);
}

const stored = (page) => page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));

pageTest("a reload keeps the answers, the choices and the marks by hand", {}, async (page) => {
  await open(page);
  await paste(page, "pupil,brook,x\nPupil A,hm,no");
  await page.click("#columns-taken");
  await page.getByLabel(/^x/).selectOption("Answers to gorge");
  await markByHand(page, "Pupil A, brook", "3");
  await press(page, "Add a pupil");
  await page.keyboard.type("Pupil B\n0 1 3 5 8");
  await reload(page);
  assert.deepEqual(await marks(page), ["Pupil A|13 of 20|3*|10", "Pupil B|10 of 20|10|0"]);
  assert.match(await page.inputValue("#answers"), /Pupil A/);

  const other = await page.context().newPage();
  await other.goto(url);
  await sees(other, "#marking-set", "First create sheets");
  assert.doesNotMatch(await stored(other), /Pupil/);

  assert.match(await stored(page), /Pupil/);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Clear the answers");
  assert.doesNotMatch((await stored(page)) + (await page.textContent("#marking")), /Pupil [AB]/);
});

pageTest("a reload keeps a new set and the typed SQL", {}, async (page) => {
  await page.goto(url);
  await makeSheets(page, { count: "3" });
  const paper = await page.textContent("#paper");
  await page.click("#sql-tab");
  await page.fill("#query", "SELECT 'first'");
  await press(page, "Grade");
  await sees(page, "#results", "takes a jump");
  await page.fill("#query", "SELECT 'second'");
  await reload(page);
  await sees(page, "#sheets-note", "3 puzzles, from");
  assert.equal(await page.textContent("#paper"), paper);
  await page.click("#sql-tab");
  assert.equal(await page.inputValue("#query"), "SELECT 'second'");
  await press(page, "Back to my SQL");
  assert.equal(await page.inputValue("#query"), "SELECT 'first'");
});

pageTest("where the browser keeps nothing, the page says so and still marks", {}, async (page) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page);
  await paste(page, "pupil,brook,gorge\nA,0 1 3 5 8,no");
  await says(page, "Marked 1 pupil.");
  await sees(page, "#kept-note", "will not keep the answers and your marks over a reload");
});
