// What a reload keeps, and that only this tab has it.
"use strict";

const assert = require("node:assert/strict");
const { makeSheets, pageTest, press, sees, url } = require("./browser");
const { markByHand, marks, open, paste, reload, says } = require("./class");

const stored = (page) => page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));

pageTest("a reload keeps the answers, the choices and the marks by hand", {}, async (page) => {
  await open(page);
  await paste(page, "pupil,brook,x\nPupil A,hm,no");
  await page.click("#columns-taken");
  await page.getByLabel(/^x/).selectOption("Answers to gorge");
  await markByHand(page, "Pupil A, brook", "3");
  await page.fill("#answers", "Pupil C");
  await press(page, "Add a pupil");
  await page.keyboard.type("Pupil B\n0 1 3 5 8");
  await reload(page);
  assert.deepEqual(await marks(page), ["Pupil A|13 of 20|3*|10", "Pupil B|10 of 20|10|0"]);
  assert.equal(await page.inputValue("#answers"), "Pupil C");

  const other = await page.context().newPage();
  await other.goto(url);
  await sees(other, "#marking-set", "First create sheets");
  assert.doesNotMatch(await stored(other), /Pupil/);

  assert.match(await stored(page), /Pupil/);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Clear the answers");
  assert.doesNotMatch((await stored(page)) + (await page.textContent("#marking")), /Pupil [ABC]/);
});

pageTest("a reload keeps a new set, its form, the tab and the typed SQL", {}, async (page) => {
  await page.goto(url);
  await makeSheets(page, { count: "3", size: "9", name: "7B" });
  const paper = await page.textContent("#paper");
  await page.click("#sql-tab");
  await page.fill("#query", "SELECT 'first'");
  await press(page, "Grade");
  await sees(page, "#results", "takes a jump");
  await page.fill("#query", "SELECT 'second'");
  await reload(page);
  assert.ok(await page.isVisible("#query"));
  await page.click("#play-tab");
  await sees(page, "#sheets-note", "3 puzzles, from 7B");
  await sees(page, "#status", "is on 0");
  assert.equal(await page.textContent("#paper"), paper);
  const fields = ["count", "size", "name"].map((field) => page.inputValue(`#set-${field}`));
  assert.deepEqual(await Promise.all(fields), ["3", "9", "7B"]);
  await page.click("#sql-tab");
  assert.equal(await page.inputValue("#query"), "SELECT 'second'");
  await press(page, "Back to my SQL");
  assert.equal(await page.inputValue("#query"), "SELECT 'first'");
});

async function reloadAndHoldTheDrawing(page) {
  await open(page);
  await sees(page, "#sheets-note", "2 puzzles, from");
  await page.addInitScript(() => {
    // The drawing of a named puzzle waits until the test lets it go.
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    Worker.prototype.postMessage = function (request, ...rest) {
      const send = () => postMessage.call(this, request, ...rest);
      this.isHeld ||= request.parameters?.[0] === "[0,1,2,9]";
      if (this.isHeld) released.then(send);
      else send();
    };
  });
  await reload(page);
  await sees(page, "#status", "is on 0");
}

pageTest("the note that the sheets are being drawn goes once they are", {}, async (page) => {
  await reloadAndHoldTheDrawing(page);
  await press(page, "Print the sheets");
  await sees(page, "#sheets-note", "still being drawn");
  await page.evaluate(() => window.release());
  await sees(page, "#sheets-note", "2 puzzles, from");
});

pageTest("a set is open while it is redrawn, also after a refused Create", {}, async (page) => {
  await reloadAndHoldTheDrawing(page);
  assert.match(await page.textContent("#paper"), /^The sheets are still being drawn/);
  await makeSheets(page, { count: "41" });
  await sees(page, "#marking-set", "with 2 puzzles");
  await page.evaluate(() => window.release());
  await page.locator("#paper h3", { hasText: "gorge" }).waitFor({ state: "attached" });
  await sees(page, "#sheets-note", "No sheets were made");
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
