// What the page prints, read back from a PDF.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { downloadBy, pageTest, press, sees, url } = require("./browser");
const { scratchFile, sqlite3 } = require("./scratch");

// The text of each page.
async function printed(page, format = "A4") {
  const input = await page.pdf({ format });
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" })
    .split("\f")
    .slice(0, -1);
}

async function makeSheets(page, fields) {
  for (const [id, value] of Object.entries(fields)) await page.fill(`#set-${id}`, value);
  await page.press("#set-count", "Enter");
  await page.locator("#sheets-note:is([data-tone=good], [data-tone=bad])").waitFor();
}

pageTest("a game is printed as the bare puzzle, on one page", {}, async (page) => {
  await page.goto(`${url}#stones=[0,1,3,5,6,8,12,17]`);
  await sees(page, "#status", "is on 0");
  const handout = await printed(page);
  assert.match(handout.join("\f"), /^[^\f]*0 +1 +3 +5 +6 +8 +12 +17[^\f]*no route[^\f]*$/);
  await page.keyboard.type("dd");
  await press(page, "Give up");
  await sees(page, "#status", "the solution");
  assert.deepEqual(await printed(page), handout);
});

pageTest(
  "a long river fits one page, and a longer one is refused with the limit",
  {},
  async (page) => {
    const ramp = (length) => Array.from({ length }, (_, n) => (n * (n + 1)) / 2);
    await page.goto(`${url}#stones=[${ramp(100)}]`);
    await sees(page, "#status", "heading for 4950");
    for (const format of ["A4", "Letter"]) {
      const pages = await printed(page, format);
      assert.ok(pages.length === 1 && pages[0].includes("4950"), format);
    }
    await page.goto(`${url}#stones=[${ramp(101)}]`);
    await sees(page, "#status", "heading for 5050");
    await press(page, "Print it");
    await sees(page, "#share-note", "at most 100 stones, and this has 101");
  },
);

pageTest(
  "sheets have different named puzzles, their key apart, and a CSV for the recipes",
  {},
  async (page, t) => {
    await page.goto(url);
    await makeSheets(page, { count: "40", size: "10", name: "Woche ü" });
    const pages = await printed(page);
    const key = pages.findIndex((text) => text.trimStart().startsWith("Frog Jump: the key"));
    const namesOn = (some) => some.join("").match(/Woche ü-\d+/g);
    const names = Array.from({ length: 40 }, (_, index) => `Woche ü-${index + 1}`);
    assert.deepEqual([namesOn(pages.slice(0, key)), namesOn(pages.slice(key))], [names, names]);
    assert.ok(key <= 8 && pages.every((text) => namesOn([text])), `${key} of ${pages.length}`);

    // The class hands in just what the key says.
    const database = scratchFile(t, "class.db");
    const folder = path.dirname(database);
    fs.copyFileSync(
      await downloadBy(page, "Download the CSV"),
      path.join(folder, "sql/puzzles.csv"),
    );
    const routes = await page.locator("#paper section:last-child figure > p").allTextContents();
    const rows = routes.map((route, index) => `A,${names[index].toUpperCase()},"${route}"`);
    fs.writeFileSync(
      path.join(folder, "answers.csv"),
      ["pupil,puzzle,route", ...rows].join("\r\n"),
    );
    sqlite3(database, ".read sql/import_csv.sql", ".import --csv answers.csv answers");
    assert.match(sqlite3(database, ".read sql/grade_answers.sql"), /\nA\|400\|40\|0\|0\n/);
    const counts = "SELECT count(DISTINCT stones), sum(NOT can_cross(stones)) FROM puzzles";
    assert.equal(sqlite3(database, ".load frogjump", counts), "40|10");
  },
);

pageTest("a set that cannot be made gets the cause", {}, async (page) => {
  await page.goto(url);
  for (const [fields, cause] of [
    [{ count: "41" }, "choose from 1 to 40 puzzles"],
    [{ count: "40", size: "101" }, "choose from 6 to 100 stones"],
    [{ size: "8", name: "=1+1" }, "the name must start with a letter"],
  ]) {
    await makeSheets(page, fields);
    await sees(page, "#sheets-note", `No sheets were made: ${cause}`);
  }
});
