// Runs one database, off the page's thread.
import start from "sqlite-wasm";
import type { Outcome, Reply, Request } from "./protocol";
import { recover } from "./recover";
import { ScriptPosition } from "./script";
import { Database, type Limits, SqlError } from "./sqlite";
import { Tally } from "./tally";

/** What a page can show without stalling. A cell has room for any picture. */
const ON_SCREEN: Limits = { rows: 1000, cells: 10_000, cellBytes: 200_000, totalBytes: 1_000_000 };
const WHOLE: Limits = {
  rows: Infinity,
  cells: Infinity,
  cellBytes: Infinity,
  totalBytes: Infinity,
};
const MAX_TABLES = 10;
const CHANGES_ROWS = ["INSERT", "REPLACE", "UPDATE", "DELETE", "WITH"];

const engine = start();
let db: Database;

function reply(message: Reply): void {
  postMessage(message);
}

function query(sql: string, parameters: string[]): Outcome {
  return { tables: Array.from(db.run(sql, parameters, WHOLE), (ran) => ran.table), dropped: 0 };
}

/** Any statement may be the one that is stopped, so the page gets each commit before the next runs. */
function runScript(script: string): Outcome {
  if (script.includes("\0")) throw new SqlError("the SQL has a NUL character; remove it");
  const outcome: Outcome = { tables: [], dropped: 0 };
  const position = new ScriptPosition(script);
  const statements = db.run(script, [], ON_SCREEN);
  const tally = new Tally();
  let [wasInTransaction, changesBefore] = [false, 0];
  try {
    while (!position.isAtEnd) {
      reply({ kind: "reached", place: position.place, patch: db.takePatch() });
      [wasInTransaction, changesBefore] = [db.inTransaction, db.allChanges];
      const { done, value: ran } = statements.next();
      if (done) break;
      if (!ran.isReadOnly && CHANGES_ROWS.includes(position.firstWord)) tally.add(db.changedRows);
      if (position.firstWord === "ROLLBACK") tally.rollBack(db.inTransaction ? "part" : "all");
      if (!db.inTransaction) tally.commit();
      if (ran.table.columns.length > 0) outcome.tables.push(ran.table);
      if (outcome.tables.length > MAX_TABLES && outcome.tables.shift()) outcome.dropped++;
      position.pass(ran.sql);
    }
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    outcome.error = position.firstWord.startsWith(".")
      ? `${position.firstWord} is a command of the sqlite3 shell. This page runs only SQL, and has frogjump loaded already, so remove that line`
      : error.message;
    outcome.place = position.place;
    if (wasInTransaction && !db.inTransaction) {
      tally.rollBack("all");
    } else if (db.allChanges > changesBefore && CHANGES_ROWS.includes(position.firstWord)) {
      outcome.keptRows = db.changedRows;
      tally.add(db.changedRows);
    }
  }
  statements.return(undefined);
  return { ...outcome, changedRows: tally.rows, rolledBack: tally.rolledBack };
}

async function serve(request: Request): Promise<Outcome> {
  const c = await engine;
  try {
    if (request.kind === "run") {
      return request.forConsole ? runScript(request.sql) : query(request.sql, request.parameters);
    }
    if (request.kind === "recover") {
      return {
        tables: [],
        dropped: 0,
        recovered: recover(c, request.file, request.ending, request.log),
      };
    }
    db = new Database(c, request.file);
    return query("SELECT count(*) FROM sqlite_schema", []); // which fails if the file is damaged
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    return { tables: [], dropped: 0, error: error.message };
  }
}

addEventListener("message", async ({ data: request }: MessageEvent<Request>) => {
  try {
    const outcome = await serve(request);
    if (request.kind === "recover") return reply({ kind: "done", outcome });
    const state = { inTransaction: db.inTransaction, hasAttached: db.hasAttached };
    reply({ kind: "done", outcome: { ...outcome, ...state }, patch: db.takePatch() });
  } catch (error) {
    reply({ kind: "crashed", cause: String(error) });
  }
});
