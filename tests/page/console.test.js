"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const {
  PHONE,
  declineAfter,
  tryToLeave,
  downloadBy,
  fitsTheScreen,
  pageTest,
  press,
  sees,
  url,
} = require("./browser");
const { journalFiles, scratchFile, sqlite3, walFiles } = require("./scratch");

const FOREVER = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";

async function open(page) {
  await page.goto(url);
  await page.getByRole("tab", { name: "SQL" }).click();
  await sees(page, "#tables", "puzzles");
  assert.ok(await page.isHidden("#play"));
}

async function start(page, sql) {
  await page.fill("#query", sql);
  await page.press("#query", "Control+Enter");
}

// Returns the cells of the results.
async function run(page, sql) {
  await start(page, sql);
  await page.locator("#run[aria-disabled=false]").waitFor();
  return page.locator("#results td").allTextContents();
}

const EXAMPLES = [
  ["Solve", "td", "[0,1,3,5,8,12,17]"],
  ["Join paths", "#sql-status", "12 rows."],
  ["Grade", "td", "takes a jump of 6"],
  ["Generate", "td.lines", "on the best route"],
  ["The textbook's table", "td", "1 3"],
];

pageTest("every example runs", PHONE, async (page) => {
  await open(page);
  for (const [name, selector, text] of EXAMPLES) {
    await press(page, name);
    await sees(page, selector, text);
    assert.ok(await fitsTheScreen(page), name);
  }
});

pageTest("values are shown truly", {}, async (page) => {
  await open(page);
  assert.deepEqual(
    await run(
      page,
      "SELECT NULL, 'NULL', x'00ff', 9223372036854775807, 1.0, '<b>é', 'a' || char(0) || 'b'",
    ),
    ["NULL", "NULL", "x'00ff'", "9223372036854775807", "1.0", "<b>é", "a␀b"],
  );
  assert.equal(await page.locator("td.null").count(), 1);
});

pageTest("a picture is an image, and a script in one does not run", {}, async (page) => {
  await open(page);
  const script = "top.document.title = 1";
  await run(
    page,
    `SELECT frog_svg('[0,1]'), '<svg xmlns="http://www.w3.org/2000/svg" onload="${script}"><script>${script}</script></svg>'`,
  );
  await page.waitForFunction(() => document.querySelector("td img").naturalWidth === 372);
  assert.equal(await page.locator("#results img").count(), 2);
  assert.equal(await page.locator("#results svg, #results script").count(), 0);
  assert.equal(await page.title(), "Frog Jump");
});

pageTest("a huge result is cut, and an error keeps the query", {}, async (page) => {
  await open(page);
  assert.equal((await run(page, `${FOREVER} SELECT i FROM n`)).length, 1000);
  await sees(page, "#sql-status", "Cut after the first 1,000 rows");
  assert.match(
    (await run(page, "SELECT hex(zeroblob(5000000))"))[0],
    /^0{5000} … cut; 10,000,000 bytes in all$/,
  );
  await run(page, "SELECT can_cross('[1,0]')");
  await sees(page, "#sql-status", "can_cross: stones[1] = 0 is not greater");
  assert.equal(await page.inputValue("#query"), "SELECT can_cross('[1,0]')");
});

pageTest("the game goes on while a query runs away", {}, async (page) => {
  await open(page);
  await start(
    page,
    `CREATE TABLE t(a); INSERT INTO t VALUES ('kept'); BEGIN; INSERT INTO t VALUES ('open'); ${FOREVER} SELECT max(i) FROM n`,
  );
  await page.getByRole("tab", { name: "Play" }).click();
  await press(page, "Longer");
  await sees(page, "#status", /on 1\b/);
  await page.getByRole("tab", { name: "SQL" }).click();
  await sees(page, "#sql-status", "Running line");
  await press(page, "Stop");
  await sees(page, "#sql-status", "Stopped.");
  assert.deepEqual(await run(page, "SELECT a, (SELECT count(*) FROM puzzles) FROM t"), [
    "kept",
    "4",
  ]);
});

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  pageTest(
    `a file in WAL mode is opened, changed, saved and reopened on a ${name}`,
    options,
    async (page, t) => {
      await open(page);
      await page.setInputFiles("#chooser", walFiles(t, "<b>mine.db"));
      await sees(page, "#file-note", "Opened <b>mine.db, with its -wal file.");
      await run(page, "INSERT INTO mine SELECT frog_generate(2, 1, 'blocked')");
      await sees(page, "#database", "(not saved)");

      const saved = await downloadBy(page, "Save");
      assert.equal(sqlite3(saved, "PRAGMA integrity_check; SELECT count(*) FROM mine"), "ok\n11");
      await page.reload();
      await open(page);
      await page.setInputFiles("#chooser", saved);
      await sees(page, "#tables", "mine");
      assert.deepEqual(await run(page, "SELECT sum(can_cross(stones)) FROM mine"), ["10"]);
    },
  );
}

pageTest("a file in WAL mode is not opened alone without a question", {}, async (page, t) => {
  const [file, wal] = walFiles(t, "live.db");
  await open(page);
  assert.equal(await declineAfter(page, () => page.setInputFiles("#chooser", file)), "confirm");
  await sees(page, "#file-note", "it may need live.db-wal. Choose both");
  fs.writeFileSync(wal, "damaged");
  const both = () => page.setInputFiles("#chooser", [wal, file]);
  assert.equal(await declineAfter(page, both), "confirm");
  await page.setInputFiles("#chooser", wal);
  await sees(page, "#file-note", "Choose it together with its database");

  page.once("dialog", (dialog) => dialog.accept());
  await page.setInputFiles("#chooser", file);
  await sees(page, "#file-note:not([data-tone=good])", "Opened live.db, without its -wal file.");
  assert.deepEqual(await run(page, "SELECT count(*) FROM mine"), ["3"]);
});

pageTest(
  "a database is read with its -journal file, as of its last commit",
  {},
  async (page, t) => {
    await open(page);
    await page.setInputFiles("#chooser", journalFiles(t, "crashed.db"));
    await sees(page, "#file-note[data-tone=good]", "Opened crashed.db, with its -journal file.");
    assert.deepEqual(await run(page, "SELECT a, count(*) FROM mine GROUP BY a"), ["old", "200"]);
  },
);

pageTest("Save says that the old -wal or -journal file has to go", {}, async (page, t) => {
  await open(page);
  for (const [file, log] of [walFiles(t, "live.db"), journalFiles(t, "crashed.db")]) {
    await page.setInputFiles("#chooser", [file, log]);
    await sees(page, "#file-note", `Opened ${path.basename(file)}`);
    await run(page, "DELETE FROM mine WHERE rowid > 2; VACUUM");
    const saved = await downloadBy(page, "Save");
    await sees(page, "#file-note", `and delete ${path.basename(log)}. Otherwise SQLite plays it`);
    fs.rmSync(log);
    fs.copyFileSync(saved, file);
    assert.equal(sqlite3(file, "PRAGMA integrity_check; SELECT count(*) FROM mine"), "ok\n2");
  }
  await press(page, "Open the demo");
  await sees(page, "#file-note", "Opened the demo");
  await downloadBy(page, "Save");
  await sees(page, "#file-note", /^The download of puzzles.db has started.$/);
});

pageTest(
  "a sound file that needs what the page lacks is not called damaged",
  {},
  async (page, t) => {
    await open(page);
    for (const [name, column, lack] of [
      ["pattern.db", "c CHECK (c REGEXP 'a')", /lacks the function REGEXP/i],
      ["sorted.db", "c COLLATE uint UNIQUE", /lacks the collation sequence uint/],
    ]) {
      const file = scratchFile(t, name);
      sqlite3(file, `CREATE TABLE mine(${column}, d); INSERT INTO mine VALUES ('a', 5)`);
      await page.setInputFiles("#chooser", file);
      await sees(
        page,
        "#file-note[data-tone=plain]",
        `Opened ${name}. SQLite's quick check could not run`,
      );
      assert.match(await page.textContent("#file-note"), lack);
      assert.deepEqual(await run(page, "SELECT d FROM mine"), ["5"]);
    }
  },
);

pageTest(
  "a file that changes as it is read gets that cause, and opens next time",
  {},
  async (page, t) => {
    const file = scratchFile(t, "busy.db");
    sqlite3(file, "CREATE TABLE mine(a)");
    await open(page);
    await page.exposeFunction("change", () => {
      sqlite3(file, "INSERT INTO mine VALUES (zeroblob(10000))");
      fs.utimesSync(file, 1, 1);
    });
    await page.evaluate(() => {
      File.prototype.arrayBuffer = async function () {
        delete File.prototype.arrayBuffer;
        await window.change();
        return this.arrayBuffer();
      };
    });
    await page.setInputFiles("#chooser", file);
    await sees(page, "#file-note", /not opened: busy.db changed.*Close the program that writes it/);
    await page.setInputFiles("#chooser", file);
    await sees(page, "#file-note", "Opened busy.db.");
  },
);

pageTest("a puzzle's link leads from the console to the game", {}, async (page) => {
  await open(page);
  await page.goto(`${url}#stones=[0,1,3,77]`);
  await sees(page, "#status:visible", "heading for 77");
  assert.ok(await page.isHidden("#sql"));
});

pageTest(
  "a file that fails the quick check is not opened without a question",
  {},
  async (page, t) => {
    const file = scratchFile(t, "torn.db");
    sqlite3(file, "CREATE TABLE mine AS SELECT zeroblob(1000) FROM generate_series(1, 200)");
    fs.writeFileSync(file, fs.readFileSync(file).fill(0, 5 * 4096, 6 * 4096));
    await open(page);
    assert.equal(await declineAfter(page, () => page.setInputFiles("#chooser", file)), "confirm");
    await sees(
      page,
      "#file-note",
      /fails SQLite's quick check.*torn.db-journal.*puzzles.db is still/,
    );
    assert.deepEqual(await run(page, "SELECT count(*) FROM puzzles"), ["4"]);

    page.once("dialog", (dialog) => dialog.accept());
    await page.setInputFiles("#chooser", file);
    await sees(page, "#file-note[data-tone=bad]", /^Opened torn.db. It fails SQLite's quick check/);
  },
);

pageTest("an example that finds no table puzzles points to the demo", {}, async (page) => {
  await open(page);
  await run(page, "DROP TABLE puzzles");
  await press(page, "Solve");
  await sees(page, "#sql-status", /no such table: puzzles.*“Open the demo” brings/);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Open the demo");
  await sees(page, "#file-note", "Opened the demo");
  await press(page, "Solve");
  await sees(page, "#sql-status", "4 rows");
});

pageTest("what lives only in memory is not dropped without asking", {}, async (page) => {
  for (const sql of ["CREATE TEMP TABLE t(a)", "ATTACH ':memory:' AS m", "BEGIN"]) {
    await open(page);
    await run(page, sql);
    assert.equal(await tryToLeave(page), "beforeunload", sql);
    assert.equal(await declineAfter(page, () => press(page, "Open the demo")), "confirm", sql);
    await start(page, `${FOREVER} SELECT max(i) FROM n`);
    await sees(page, "#sql-status", "Running line");
    assert.equal(await declineAfter(page, () => press(page, "Stop")), "confirm", sql);
    assert.equal(await tryToLeave(page), "beforeunload", sql);
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Stop");
    await sees(page, "#sql-status", "Stopped.");
  }
});

pageTest(
  "with a user's file open, the examples run and the demo comes back",
  {},
  async (page, t) => {
    const file = scratchFile(t, "many.db");
    const tables = Array.from({ length: 52 }, (_, n) => `CREATE TABLE t${n}(a);`).join("");
    sqlite3(file, `${tables} CREATE TABLE puzzles(other)`);
    await open(page);
    await page.setInputFiles("#chooser", file);
    await sees(page, "#tables", "t49, and 3 more");
    for (const [name, selector, text] of EXAMPLES) {
      await press(page, name);
      await sees(page, selector, text);
    }
    assert.equal(await page.textContent("#database"), "many.db");
    await press(page, "Open the demo");
    await sees(page, "#file-note", "Opened the demo.");
    assert.deepEqual(await run(page, "SELECT count(stones) FROM puzzles"), ["4"]);
  },
);

pageTest(
  "a file that cannot be opened gets a message, and the database stays",
  {},
  async (page, t) => {
    const file = scratchFile(t, "bad.db");
    await open(page);
    for (const [make, message] of [
      [() => fs.writeFileSync(file, "name,stones\n"), "it is not a SQLite database"],
      [() => fs.truncateSync(file, 64_000_001), "over the limit of 64 MB"],
      [
        () => {
          fs.rmSync(file);
          sqlite3(file, "CREATE TABLE t AS SELECT zeroblob(50000)");
          fs.truncateSync(file, 9000);
        },
        "malformed",
      ],
    ]) {
      make();
      await page.setInputFiles("#chooser", file);
      await sees(page, "#file-note", message);
      assert.deepEqual(await run(page, "SELECT count(*) FROM puzzles"), ["4"]);
    }
  },
);

pageTest("unsaved changes are not dropped without asking", {}, async (page, t) => {
  const other = scratchFile(t, "other.db");
  sqlite3(other, "CREATE TABLE other(a)");
  await open(page);
  await run(page, "SELECT 1; CREATE TEMP TABLE t(a)");
  assert.equal(await page.textContent("#database"), "puzzles.db");
  await run(page, "DELETE FROM puzzles");
  assert.equal(await declineAfter(page, () => page.setInputFiles("#chooser", other)), "confirm");
  await sees(page, "#file-note", "you kept your changes");
  assert.equal(await tryToLeave(page), "beforeunload");
  assert.deepEqual(await run(page, "SELECT count(*) FROM puzzles"), ["0"]);
});

pageTest(
  "the status gives an error's line, what had run, and the rows changed",
  {},
  async (page) => {
    await open(page);
    for (const [sql, status] of [
      ["UPDATE puzzles SET name = name || 'é'; SELECT 1", "1 row. 4 rows changed."],
      ["DELETE FROM puzzles WHERE 0", "Done. 0 rows changed."],
      ["SELECT x", "Line 1: no such column: x. Nothing ran before or after it."],
      [
        "SELECT '😀;\n';;\n-- a;\n/* b\n*/ DELETE FROM puzzles WHERE rowid = 1;\n\nSELECT\ny; DROP TABLE puzzles",
        "Line 7: no such column: y. 2 statements before it ran, and none after it. 1 row changed.",
      ],
      [
        "BEGIN; INSERT OR ROLLBACK INTO puzzles SELECT * FROM puzzles",
        "Line 1: UNIQUE constraint failed: puzzles.name. 1 statement before it ran, and none after it. The open transaction was rolled back.",
      ],
      [
        "BEGIN; DELETE FROM puzzles; ROLLBACK;",
        "Done. 0 rows changed. The open transaction was rolled back.",
      ],
      [
        "SAVEPOINT a; DELETE FROM puzzles; ROLLBACK TO a; RELEASE a",
        "Done. Some changes were rolled back to a savepoint.",
      ],
      [
        "INSERT OR FAIL INTO puzzles VALUES ('a', '[0]'), ('b', '[0]'), ('a', '[0]')",
        "Line 1: UNIQUE constraint failed: puzzles.name. It kept its change to 2 rows before the error. No other statement ran. 2 rows changed.",
      ],
      [
        "INSERT INTO puzzles VALUES ('c', '[0]'), ('a', '[0]')",
        "Line 1: UNIQUE constraint failed: puzzles.name. Nothing ran before or after it.",
      ],
      [
        "-- a recipe\n.load frogjump\nSELECT 1",
        "Line 2: .load is a command of the sqlite3 shell. This page runs only SQL, and has frogjump loaded already, so remove that line. Nothing ran before or after it.",
      ],
    ]) {
      await run(page, sql);
      assert.equal(await page.textContent("#sql-status"), status);
    }
    assert.deepEqual(
      await run(page, "SELECT sqlite_version(), sum(value) FROM generate_series(1, 4)"),
      ["3.46.1", "10"],
    );
  },
);

pageTest("what was typed comes back after an example", {}, async (page) => {
  await open(page);
  await page.fill("#query", "SELECT 'mine'");
  for (const example of ["Grade", "Solve"]) await press(page, example);
  await press(page, "Back to my SQL");
  assert.equal(await page.inputValue("#query"), "SELECT 'mine'");
  assert.ok(await page.isHidden("#restore"));
});

pageTest(
  "a double click on Run runs once, and the note on Save goes with the next change",
  {},
  async (page) => {
    await open(page);
    await downloadBy(page, "Save");
    await sees(page, "#file-note", "The download of puzzles.db has started.");
    await page.fill("#query", "INSERT INTO puzzles(stones) VALUES ('[0]')");
    await page.dblclick("#run", { delay: 80 });
    assert.deepEqual(await run(page, "SELECT count(*) FROM puzzles"), ["5"]);
    assert.equal(await page.textContent("#file-note"), "");
  },
);

pageTest("on a phone, a result's picture is in view", PHONE, async (page) => {
  await open(page);
  await press(page, "Grade");
  await page.waitForFunction(() => document.querySelector("td img")?.naturalWidth);
  const { x, y, width } = await page.locator("td img").first().boundingBox();
  assert.ok(x >= 0 && x + width <= PHONE.viewport.width && y < PHONE.viewport.height);
});

pageTest("an example does not replace SQL that is running", {}, async (page) => {
  await open(page);
  const sql = `${FOREVER} SELECT max(i) FROM n`;
  await start(page, sql);
  await page.getByRole("button", { name: "Grade" }).dispatchEvent("click");
  assert.equal(await page.inputValue("#query"), sql);
});

pageTest("Stop, Run and Stop in quick succession leave the database readable", {}, async (page) => {
  await open(page);
  await start(page, `${FOREVER} SELECT max(i) FROM n`);
  await sees(page, "#sql-status", "Running line");
  await page.evaluate(async () => {
    for (const id of ["stop", "run", "stop", "run", "stop"]) {
      const button = document.getElementById(id);
      while (button.ariaDisabled === "true") await new Promise((resolve) => setTimeout(resolve));
      button.click();
    }
  });
  await page.locator("#run[aria-disabled=false]").waitFor();
  assert.deepEqual(await run(page, "SELECT count(*) FROM puzzles"), ["4"]);
  assert.equal(await page.textContent("#file-note"), "");
});

pageTest("on a phone, text with a line break can be read", PHONE, async (page) => {
  await open(page);
  await run(page, "SELECT 'a' || char(10) || 'b'");
  const size = await page.$eval("#results td", (cell) => getComputedStyle(cell).fontSize);
  assert.ok(Number.parseFloat(size) >= 12, size);
});

// The ratio is for docs/performance.md, and decides nothing.
pageTest("a commit hands over only the pages that it changed", {}, async (page, t) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => {
          for (const bytes of data.patch?.writes.values() ?? []) window.handed += bytes.length;
        });
      }
    };
  });
  await open(page);
  await run(page, "CREATE TABLE big AS SELECT zeroblob(31000000); CREATE TABLE t(a)");
  const cost = (sql) =>
    page.evaluate(async (text) => {
      window.handed = 0;
      document.getElementById("query").value = text;
      const start = performance.now();
      document.getElementById("run").click();
      await new Promise((resolve) => {
        new MutationObserver(resolve).observe(document.getElementById("run"), { attributes: true });
      });
      return { time: performance.now() - start, bytes: window.handed };
    }, sql);
  const inserts = "INSERT INTO t VALUES (1);".repeat(300);
  const ratios = [];
  while (ratios.length < 9) {
    const single = await cost(inserts);
    assert.ok(single.bytes > 300 * 4096 && single.bytes < 300 * 4 * 4096, `${single.bytes}`);
    ratios.push(single.time / (await cost(`BEGIN; ${inserts} COMMIT`)).time);
  }
  t.diagnostic(
    `300 commits take ${ratios.sort((a, b) => a - b)[4].toFixed(1)} times as long as one`,
  );
});

pageTest("it carries the notices of the code that it holds", {}, async (page) => {
  await page.goto(url);
  assert.match(
    await page.textContent("footer pre"),
    /Emscripten authors.*Rich Felker.*University of Illinois/s,
  );
});
