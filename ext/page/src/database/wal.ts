// Has SQLite read a database together with its -wal file, and make one ordinary file of the two.
import type { Sqlite } from "sqlite-wasm";
import type { Bytes, Merged } from "./protocol";
import { SqlError } from "./sqlite";

const PATH = "/opened.db";
const PASSIVE = 0;

/** The worker is ended afterwards, so nothing is freed. */
export function merge(c: Sqlite, file: Bytes, wal: Bytes): Merged {
  c.FS.writeFile(PATH, file);
  c.FS.writeFile(`${PATH}-wal`, wal);
  const out = c._malloc(4);
  c._sqlite3_open(c.stringToNewUTF8(PATH), out);
  const db = c.getValue(out, "*");
  const check = (status: number) => {
    if (status !== 0) throw new SqlError(c.UTF8ToString(c._sqlite3_errmsg(db)));
  };
  const run = (sql: string) => check(c._sqlite3_exec(db, c.stringToNewUTF8(sql), 0, 0, 0));

  // With the file to itself, SQLite needs no shared memory, which a worker lacks.
  run("PRAGMA locking_mode = EXCLUSIVE; SELECT count(*) FROM sqlite_schema");
  check(c._sqlite3_wal_checkpoint_v2(db, 0, PASSIVE, out, 0));
  const pages = c.getValue(out, "i32");
  run("PRAGMA journal_mode = DELETE");
  return { file: c.FS.readFile(PATH), hadCommits: pages > 0 };
}
