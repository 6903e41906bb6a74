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

module.exports = { project, scratchFile, sqlite3, walFiles };
