// Files and the sqlite3 shell, for the page's tests.
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const project = path.join(__dirname, "../..");

// A path in a new folder that has `sql` in it, and goes when the test ends.
function scratchFile(t, name) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "frogjump-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  fs.cpSync(path.join(project, "sql"), path.join(folder, "sql"), { recursive: true });
  return path.join(folder, name);
}

// Runs the shell in the database's folder, where `.load frogjump` finds the library in build.
function sqlite3(database, ...commands) {
  return execFileSync("sqlite3", [database, ...commands], {
    cwd: path.dirname(database),
    env: { ...process.env, LD_LIBRARY_PATH: path.join(project, "build") },
    encoding: "utf8",
  }).trim();
}

// A database as it lies while a program has it open: 3 rows of `mine` are in it, and 7 in its -wal file.
function walFiles(t, name) {
  const file = scratchFile(t, name);
  const insert = (rows) => `INSERT INTO mine SELECT '[0,1,3]' FROM generate_series(1, ${rows})`;
  sqlite3(file, "PRAGMA journal_mode = WAL; CREATE TABLE mine(stones)", insert(3));
  sqlite3(file, ".dbconfig no_ckpt_on_close on", insert(7));
  return [file, `${file}-wal`];
}

// A database as a crash leaves it in the middle of a transaction, with its -journal file. The last
// commit has 200 rows of `mine`, each of which is 'old'.
function journalFiles(t, name) {
  const file = scratchFile(t, name);
  const live = path.join(path.dirname(file), "live");
  sqlite3(
    live,
    "CREATE TABLE mine AS SELECT 'old' AS a, zeroblob(1000) FROM generate_series(1, 200)",
    "PRAGMA cache_size = 5; BEGIN; UPDATE mine SET a = 'new'; INSERT INTO mine SELECT * FROM mine",
    `.shell cp live ${name} && cp live-journal ${name}-journal`,
  );
  return [file, `${file}-journal`];
}

module.exports = { journalFiles, project, scratchFile, sqlite3, walFiles };
