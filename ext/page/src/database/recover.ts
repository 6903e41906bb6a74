// Has SQLite read a database together with its -wal or -journal file, and make one file of the two.
import type { Sqlite } from "sqlite-wasm";
import type { Bytes, LogEnding, Recovered } from "./protocol";
import { SqlError } from "./sqlite";

const PATH = "/opened.db";
const PASSIVE = 0;

/** The worker is ended afterwards, so nothing is freed. */
export function recover(c: Sqlite, file: Bytes, ending: LogEnding, log: Bytes): Recovered {
  c.FS.writeFile(PATH, file);
  c.FS.writeFile(PATH + ending, log);
  const out = c._malloc(4);
  c._sqlite3_open(c.stringToNewUTF8(PATH), out);
  const db = c.getValue(out, "*");
  const check = (status: number) => {
    if (status !== 0) throw new SqlError(c.UTF8ToString(c._sqlite3_errmsg(db)));
  };
  const run = (sql: string) => check(c._sqlite3_exec(db, c.stringToNewUTF8(sql), 0, 0, 0));

  // With the file to itself, SQLite needs no shared memory, which a worker lacks. The first
  // read rolls an unfinished transaction back.
  run("PRAGMA locking_mode = EXCLUSIVE; SELECT count(*) FROM sqlite_schema");
  check(c._sqlite3_wal_checkpoint_v2(db, c.stringToNewUTF8("main"), PASSIVE, out, 0));
  const pages = c.getValue(out, "i32");
  run("PRAGMA journal_mode = DELETE");
  return { file: c.FS.readFile(PATH), hadCommits: pages > 0 };
}
