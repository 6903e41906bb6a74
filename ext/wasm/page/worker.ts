// Runs one database, off the page's thread.
import start, { type Sqlite } from "sqlite-wasm";
import type { Bytes, Outcome, Reply, Request } from "./protocol";
import { Database, type Limits, SqlError } from "./sqlite";

/** What a page can show without stalling. A cell has room for any picture. */
const ON_SCREEN: Limits = { rows: 1000, cells: 10_000, cellBytes: 200_000, totalBytes: 1_000_000 };
const WHOLE: Limits = {
  rows: Infinity,
  cells: Infinity,
  cellBytes: Infinity,
  totalBytes: Infinity,
};
const MAX_TABLES = 10;

const engine = start();
let db: Database | undefined;

function reply(message: Reply): void {
  postMessage(message, { transfer: message.kind === "committed" ? [message.file.buffer] : [] });
}

/** The database in use stays, unless the new one can be read. */
function open(c: Sqlite, file: Bytes): void {
  const opened = new Database(c, file);
  try {
    Array.from(
      opened.run("PRAGMA trusted_schema = OFF; SELECT count(*) FROM sqlite_schema", [], WHOLE),
    );
  } catch (error) {
    opened.close();
    throw error;
  }
  db?.close();
  db = opened;
}

/** Stopping a query ends its worker, so the page gets a copy of each commit to start again from. */
function run(database: Database, request: Request & { kind: "run" }, outcome: Outcome): void {
  let version = database.version;
  const reportCommit = () => {
    if (!request.forConsole || database.version === version || database.inTransaction) return;
    reply({ kind: "committed", file: database.toFile() });
    version = database.version;
  };
  try {
    for (const table of database.run(
      request.sql,
      request.parameters,
      request.forConsole ? ON_SCREEN : WHOLE,
    )) {
      reportCommit();
      if (table.columns.length > 0) outcome.tables.push(table);
      if (outcome.tables.length > MAX_TABLES && outcome.tables.shift()) outcome.dropped++;
    }
  } catch (error) {
    if (error instanceof SqlError) reportCommit(); // INSERT OR FAIL commits, and then fails
    throw error;
  }
}

addEventListener("message", async ({ data: request }: MessageEvent<Request>) => {
  const outcome: Outcome = { tables: [], dropped: 0, inTransaction: false };
  try {
    const c = await engine;
    db ??= new Database(c);
    if (request.kind === "open") open(c, request.file);
    else run(db, request, outcome);
  } catch (error) {
    if (!(error instanceof SqlError)) return reply({ kind: "crashed", cause: String(error) });
    outcome.error = error.message;
  }
  reply({ kind: "done", outcome: { ...outcome, inTransaction: db?.inTransaction ?? false } });
});
