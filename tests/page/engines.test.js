// What must hold in every browser: a game can be played, and no committed work is lost.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, describe, test } = require("node:test");
const { ENGINES, isBrowserBusy, until } = require("./engines");
const { project, scratchFile, sqlite3, walFiles } = require("./scratch");
const { Tab } = require("./tab");

// What the shell reads from the file that Save gives.
async function saved(tab, t, sql) {
  const file = scratchFile(t, "saved.db");
  fs.writeFileSync(file, await tab.save());
  assert.equal(sqlite3(file, ".load frogjump", "PRAGMA integrity_check"), "ok");
  return sqlite3(file, ".load frogjump", sql).replaceAll("\n", "|");
}

const CASES = {
  async "a game is played through"(tab) {
    await tab.load("#stones=%5B0,1,3,5,6,8,12,17%5D");
    await tab.sees("#status", /is on 0/);
    for (const id of ["longer", "longer", "same", "longer", "longer", "longer"]) {
      await tab.engine.click(`#${id}`);
    }
    await tab.sees("#status", /has crossed in 6 jumps/);
  },

  async "a set is made, and answers to it are marked"(tab) {
    await tab.load();
    await tab.engine.evaluate(() => document.getElementById("sheets").requestSubmit());
    await tab.sees("#sheets-note", /^12 puzzles/);
    await tab.engine.evaluate(() => {
      const name = document.querySelector("#paper h3").textContent;
      document.getElementById("answers").value = `pupil\t${name}\nA\tno idea`;
      document.getElementById("mark-pasted").requestSubmit();
    });
    await tab.sees("#marking-note", /^Marked 1 pupil. 12 left/);
    await tab.engine.evaluate(() => document.getElementById("next-by-hand").click());
    await tab.sees("#answer", /Row 2: no idea/);
    await tab.reload();
    await tab.sees("#marking-note", /^Marked 1 pupil. 12 left/);
  },

  async "Stop keeps a schema that has a JSON function, and so does the next write"(tab, t) {
    await tab.openConsole();
    await tab.runAndStop(`CREATE TABLE rivers(stones TEXT CHECK (json_valid(stones)));
      INSERT INTO rivers VALUES ('[0,1,3]');
      BEGIN; INSERT INTO rivers VALUES ('[9]')`);
    await tab.sees(
      "#sql-status",
      /^Line 4: Stopped. 4 statements before it ran.*committed is kept/,
    );
    await tab.run("INSERT INTO rivers VALUES ('[0,2]')");
    const sql = "SELECT stones FROM rivers; SELECT count(*) FROM puzzles";
    assert.equal(await tab.run(sql), "[0,1,3]|[0,2]|4");
    assert.equal(await saved(tab, t, sql), "[0,1,3]|[0,2]|4");
    await tab.open("again.db");
    assert.equal(await tab.run(sql), "[0,1,3]|[0,2]|4");
  },

  async "Stop leaves no core busy"(tab) {
    await tab.openConsole();
    await tab.start(
      "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) FROM n",
    );
    await tab.sees("#sql-status", /^Running line/);
    assert.ok(await until(isBrowserBusy, () => "the query does not show"));
    await tab.engine.click("#stop");
    // A query that still runs is ready to run at every look, however slow or busy the machine is.
    const isIdle = () => !isBrowserBusy();
    for (let look = 0; look < 20; look++) await until(isIdle, () => "the query still runs");
  },

  async "Stop while the tab is starting loses nothing"(tab) {
    await tab.load();
    await tab.engine.evaluate(() => {
      for (const id of ["sql-tab", "stop", "run", "stop"]) document.getElementById(id).click();
    });
    await tab.sees("#sql-status", /^4 rows/);
  },

  async "if the database cannot be opened again, the page says so and keeps it"(tab, t) {
    await tab.openConsole();
    await tab.engine.evaluate(() => {
      window.realPost = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (request) {
        request.file?.fill(7);
        window.realPost.call(this, request);
      };
    });
    await tab.runAndStop("CREATE TABLE mine AS SELECT 'kept'");
    await tab.sees("#file-note", /cannot be read: file is not a database.*Save gives it/);
    await tab.run("CREATE TABLE more(a)");
    await tab.sees("#sql-status", /^file is not a database/);
    assert.equal(await saved(tab, t, "SELECT * FROM mine"), "kept");
    await tab.engine.evaluate(() => {
      Worker.prototype.postMessage = window.realPost;
    });
    const cells = await until(
      () => tab.run("SELECT * FROM mine"),
      () => "it does not open again",
    );
    assert.equal(cells, "kept");
  },

  async "the database of each recipe reads as in the shell, before and after Stop"(tab, t) {
    await tab.openConsole();
    const recipes = fs.readdirSync(path.join(project, "sql")).filter((name) => /sql$/.test(name));
    assert.ok(recipes.includes("grade_answers.sql"));
    for (const recipe of recipes) {
      const file = scratchFile(t, "made.db");
      sqlite3(file, "CREATE TABLE mine AS SELECT 1", `.read sql/${recipe}`);
      const sql = sqlite3(
        file,
        `SELECT 'SELECT ' || (SELECT group_concat('sum(length(quote("' || c.name || '")))', ' + ')
           FROM pragma_table_info(s.name) AS c) || ' FROM ' || name || ';'
         FROM sqlite_schema AS s WHERE type IN ('table', 'view')`,
        "-cmd",
        ".load frogjump",
      );
      const expected = sqlite3(file, ".load frogjump", sql).replaceAll("\n", "|");
      await tab.open(`${recipe}.db`, fs.readFileSync(file));
      assert.equal(await tab.run(sql), expected, recipe);
      await tab.runAndStop();
      assert.equal(await tab.run(sql), expected, recipe);
    }
  },

  async "a trigger feeds FTS3, FTS4 and FTS5, before and after Stop"(tab, t) {
    const file = scratchFile(t, "text.db");
    const each = (sql) => [3, 4, 5].map((version) => sql.replaceAll("N", version)).join("");
    sqlite3(
      file,
      `create table notes(body); ${each("create virtual table fN using ftsN(body);")}
       create trigger feed after insert on notes begin ${each("insert into fN values (new.body);")} end;
       insert into notes values ('a frog')`,
    );
    await tab.openConsole();
    await tab.open("text.db", fs.readFileSync(file));
    await tab.runAndStop("INSERT INTO notes VALUES ('the frog')");
    await tab.run("INSERT INTO notes VALUES ('one frog')");
    const sql = each("select count(*) from fN where fN match 'frog';");
    assert.equal(await tab.run(sql), "3|3|3");
    assert.equal(await saved(tab, t, sql), "3|3|3");
  },

  async "a database is read together with its -wal file"(tab, t) {
    const [file, wal] = walFiles(t, "live.db").map((name) => fs.readFileSync(name));
    await tab.openConsole();
    await tab.open("live.db", file, wal);
    assert.equal(await saved(tab, t, "SELECT count(*) FROM mine"), "10");
  },

  async "what would be lost is refused, or the page says so"(tab) {
    await tab.openConsole();
    for (const [sql, words] of [
      ["ATTACH 'grades.db' AS g", /cannot ATTACH or VACUUM INTO another; use Save/],
      ["ATTACH 'grades' || '.db' AS g", /cannot ATTACH/],
      ["VACUUM INTO 'copy.db'", /cannot ATTACH or VACUUM INTO/],
      ["PRAGMA writable_schema = ON; DELETE FROM sqlite_schema", /may not be modified/],
      ["ATTACH ':memory:' AS m", /in memory only: Stop and Save do not keep it/],
    ]) {
      await tab.run(sql);
      await tab.sees("#sql-status", words);
    }
  },

  async "writes are kept in any journal mode, and through a rollback and a VACUUM"(tab, t) {
    await tab.openConsole();
    await tab.run("CREATE TABLE t(a); PRAGMA cache_size = 5; PRAGMA locking_mode = EXCLUSIVE");
    const many = "INSERT INTO t SELECT zeroblob(3000) FROM generate_series(1, 200)";
    for (const [rows, mode] of ["WAL", "OFF", "PERSIST", "TRUNCATE"].entries()) {
      await tab.run(
        `PRAGMA journal_mode = ${mode}; INSERT INTO t VALUES (1); BEGIN; ${many}; ROLLBACK`,
      );
      assert.equal(await saved(tab, t, "SELECT count(*) FROM t"), `${rows + 1}`, mode);
    }
    await tab.runAndStop(`${many}; DELETE FROM t WHERE a <> 1; VACUUM`);
    assert.equal(await saved(tab, t, "SELECT count(*) FROM t; PRAGMA page_count"), "4|4");
  },

  async "a database stops growing at the size that Open takes"(tab) {
    await tab.openConsole();
    await tab.run(
      "CREATE TABLE t AS SELECT zeroblob(63000000) AS a;\nINSERT INTO t VALUES (zeroblob(2000000))",
    );
    await tab.sees("#sql-status", /^Line 2: database or disk is full; .* limit of 64 MB/);
    await tab.engine.click("#save");
    await tab.open("large.db");
    assert.equal(await tab.run("PRAGMA integrity_check; SELECT length(a) FROM t"), "ok|63000000");
  },
};

for (const name of process.env.ENGINES?.split(" ") ?? Object.keys(ENGINES)) {
  describe(name, () => {
    let tab;
    before(async () => {
      tab = new Tab(await ENGINES[name]());
    });
    after(() => tab?.engine.close());
    for (const [title, body] of Object.entries(CASES)) test(title, (t) => body(tab, t));
  });
}
