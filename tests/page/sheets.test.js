// What the page prints, read back from a PDF.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const {
  declineAfter,
  downloadBy,
  makeSheets,
  tryToLeave,
  upload,
  pageTest,
  press,
  sees,
  url,
} = require("./browser");
const { scratchFile, sqlite3 } = require("./scratch");

// The text of each page.
async function printed(page, format = "A4", landscape = false) {
  const input = await page.pdf({ format, landscape });
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" })
    .split("\f")
    .slice(0, -1);
}

async function printedBy(page, button, format) {
  await page.evaluate(() => {
    window.print = () => {
      window.routes = Array.from(
        document.querySelectorAll("#paper figure > p"),
        (p) => p.textContent,
      );
    };
  });
  await press(page, button);
  return printed(page, format);
}

const namesOn = (pages) => pages.join("").match(/[A-Z]{6}-\d+/g);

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
    await makeSheets(page, { count: "40", size: "10", name: "Year 7's, ü" });
    const sheets = await printedBy(page, "Print the sheets");
    const key = await printedBy(page, "Print the key");
    const [code] = namesOn(sheets)[0].split("-");
    const numbered = Array.from({ length: 40 }, (_, index) => `${code}-${index + 1}`);
    assert.deepEqual([namesOn(sheets), namesOn(key)], [numbered, numbered]);
    assert.ok(sheets.length <= 10 && sheets.every((text) => !text.includes("the key")));
    assert.ok(key.every((text) => text.includes("the key")));
    const names = numbered.map((name) => `Year 7's, ü ${name}`);

    // The class hands in just what the key says.
    const database = scratchFile(t, "class.db");
    const folder = path.dirname(database);
    fs.copyFileSync(
      await downloadBy(page, "Download the CSV"),
      path.join(folder, "sql/puzzles.csv"),
    );
    const routes = await page.evaluate(() => window.routes);
    const rows = routes.map((route, index) => `A,"${names[index].toUpperCase()}","${route}"`);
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

for (const size of ["6", "40", "100"]) {
  pageTest(
    `each page of ${size} stones has the name line, the rule and room to answer`,
    {},
    async (page) => {
      await page.goto(url);
      await makeSheets(page, { count: "9", size, name: "7B week 4" });
      for (const format of ["A4", "Letter"]) {
        const pages = await printedBy(page, "Print the sheets", format);
        for (const text of pages)
          assert.match(text, /Name:.*Get the frog to the last stone.*7B week 4/s);
      }
      const lines = await page.locator("#paper figure").first().locator(".blank").count();
      assert.ok(lines * 14 >= size, `${lines}`);
      const key = await printedBy(page, "Print the key", "Letter");
      assert.ok(key.every((text) => text.includes("the key")));
    },
  );
}

pageTest(
  "two sets of one name share no puzzle's name, and none looks like a date",
  {},
  async (page) => {
    await page.goto(url);
    const names = [];
    for (const _ of [1, 2]) {
      await makeSheets(page, { count: "3", name: "March" });
      names.push(...(await page.locator("#paper h3").allTextContents()));
    }
    assert.equal(new Set(names).size, 6);
    for (const name of names) assert.match(name, /^March [A-Z]{6}-\d$/);
  },
);

pageTest(
  "a slow Create shows its progress, and does not overwrite a later one",
  {},
  async (page) => {
    await page.goto(url);
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request, ...rest) {
        const send = () => postMessage.call(this, request, ...rest);
        if (request.parameters?.[0] === "8") setTimeout(send, 500);
        else send();
      };
    });
    await page.fill("#set-size", "8");
    await page.press("#set-size", "Enter");
    await sees(page, "#sheets-note", "Making the rivers");
    await makeSheets(page, { count: "2", size: "20", name: "Later" });
    await page.waitForTimeout(2000);
    await sees(page, "#sheets-note", "2 puzzles, from Later");
    assert.equal(await page.locator("#paper h3").count(), 2);
  },
);

pageTest("while the next set is made, the earlier one is not printed", {}, async (page) => {
  await page.goto(url);
  await makeSheets(page, { count: "2" });
  const earlier = await page.textContent("#paper");
  await page.evaluate(() => {
    window.postToWorker = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {};
  });
  await page.press("#set-count", "Enter");
  await sees(page, "#sheets-note", "Making the rivers");
  assert.match((await printed(page)).join(), /^\s*The next set is not ready yet/);

  await page.evaluate(() => {
    Worker.prototype.postMessage = window.postToWorker;
  });
  await makeSheets(page, { count: "41" });
  assert.equal(await page.textContent("#paper"), earlier);
});

pageTest("a set is not dropped without asking, and opens again from its CSV", {}, async (page) => {
  await page.goto(url);
  await makeSheets(page, { count: "5", name: 'A "set", 1/2' });
  const sheets = await printedBy(page, "Print the sheets");
  assert.equal(await tryToLeave(page), "beforeunload");
  assert.equal(await declineAfter(page, () => page.press("#set-count", "Enter")), "confirm");
  const csv = fs.readFileSync(await downloadBy(page, "Download the CSV"));
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  for (const [content, words] of [
    ["a,b\n1,2", "needs the columns name and stones"],
    ["name,stones\na,0 1\nA,0 2", "row 3 needs a name of its own"],
    ["name,stones\na,0 2 1", "row 2 has no river"],
    [csv, "5 puzzles, from"],
  ]) {
    await upload(page, "open-set", content);
    await sees(page, "#sheets-note", words);
  }
  assert.deepEqual(await printedBy(page, "Print the sheets"), sheets);
});

pageTest("on landscape paper too, each page has the name line", {}, async (page) => {
  await page.goto(url);
  await makeSheets(page, { count: "12" });
  for (const format of ["A4", "Letter"]) {
    const pages = await printed(page, format, true);
    assert.equal(pages.length, (await printed(page, format)).length);
    assert.ok(pages.every((text) => text.includes("Name:")));
  }
});

pageTest("a question of the extension's gets no full stop", {}, async (page) => {
  await page.goto(url);
  await upload(page, "open-set", 'name,stones\na,"[0,1,"');
  await sees(page, "#sheets-note", /row 2 has no river.*cut short\?$/);
  await page.fill("#pasted", "[0,1,");
  await press(page, "Play it");
  await sees(page, "#puzzle-note", "cut short? A river is");
  await sees(page, "#rule", "may skip stones");
});

pageTest("a wide gap prints as its jump", {}, async (page) => {
  await page.goto(`${url}#stones=[0,1,65,75]`);
  await sees(page, "#status", "is on 0");
  assert.match((await printed(page))[0], /65 +\(10\) +75/);
});

pageTest("the browser's own Print gives the sheets, and never the key", {}, async (page) => {
  await page.goto(`${url}#stones=[0,1,3,5,6,8,12,17]`);
  await makeSheets(page, { count: "3" });
  const sheets = await printed(page);
  assert.equal(namesOn(sheets).length, 3);
  assert.equal(await declineAfter(page, () => page.press("#set-count", "Enter")), "confirm");

  assert.match((await printedBy(page, "Print the key"))[0], /the key/);
  assert.deepEqual(await printed(page), sheets);
  await press(page, "Longer");
  await sees(page, "#status", /on 1\b/);
  assert.deepEqual(await printed(page), sheets);
  assert.match((await printedBy(page, "Print it"))[0], /0 +1 +3 +5 +6 +8 +12 +17/);
  assert.deepEqual(await printed(page), sheets);
});
