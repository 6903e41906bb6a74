// A thin binding of SQLite's C interface, for one connection that stays open.
import type { Sqlite } from "sqlite-wasm";
import { type Bytes, MAX_FILE_MB, type Patch, type Table, type Value } from "./protocol";

const OK = 0;
const FULL = 13;
const ROW = 100;
const DONE = 101;
const DENY = 1;
const IGNORE = 2;
const PRAGMA = 19;
const ATTACH = 24;
const TYPES = ["null", "integer", "real", "text", "blob", "null"] as const;
const TRANSIENT = -1;

const NO_SECOND_FILE =
  "this page holds one database file, so it cannot ATTACH or VACUUM INTO another; use Save for a copy";

/** A fault in the user's SQL or file. Any other error means that the engine is broken. */
export class SqlError extends Error {}

/** How much of a result is kept. */
export interface Limits {
  rows: number;
  cells: number;
  cellBytes: number;
  totalBytes: number;
}

/** A statement that has run. One that is no query has a table with no columns. */
export interface Ran {
  sql: string;
  table: Table;
  isReadOnly: boolean;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Database {
  private readonly handle: number;
  /** Room for two results of a call. */
  private readonly out: number;
  /** The writes to the file that takePatch() has not yet given, by offset. */
  private writes = new Map<number, Bytes>();
  private hasRefusedFile = false;

  /** An empty file is an empty database. */
  constructor(
    private readonly c: Sqlite,
    file: Bytes,
  ) {
    this.out = c._malloc(16);
    c._sqlite3_open(0, this.out);
    this.handle = this.numberAt(this.out);

    const onWrite = c.addFunction((offset, start, size) => {
      this.writes.set(offset, this.bytesAt(start, size).slice());
    }, "viii");
    const copy = this.copyIn(file, c._sqlite3_malloc);
    if (c._watch_file(this.handle, copy, file.length, MAX_FILE_MB * 1e6, onWrite) !== OK) {
      throw this.error();
    }

    const authorize = c.addFunction((_, action, name) => this.authorize(action, name), "iiiiiii");
    c._sqlite3_set_authorizer(this.handle, authorize, 0);

    // WebKit ends a worker only when it is in JavaScript, and looks for that at the top of a loop. So
    // a long query enters this empty loop now and then. A handler that only returns is not enough.
    const comeUpForAir = c.addFunction(() => {
      for (const until = performance.now(); performance.now() < until; );
      return OK;
    }, "ii");
    c._sqlite3_progress_handler(this.handle, 1000, comeUpForAir, 0);
  }

  get inTransaction(): boolean {
    return !this.c._sqlite3_get_autocommit(this.handle);
  }

  /** Whether there is a database beside `main` and `temp`. */
  get hasAttached(): boolean {
    return this.c._sqlite3_db_name(this.handle, 2) !== 0;
  }

  /** The rows that the latest INSERT, UPDATE or DELETE changed. */
  get changedRows(): number {
    return this.c._sqlite3_changes(this.handle);
  }

  /** This grows with each row that is changed, even if the change is then undone. */
  get allChanges(): number {
    return this.c._sqlite3_total_changes(this.handle);
  }

  /** What was committed since the last call, if anything. An open transaction's writes wait. */
  takePatch(): Patch | undefined {
    if (this.writes.size === 0 || this.inTransaction) return undefined;
    const patch = { writes: this.writes, size: this.c._file_size(this.handle) };
    this.writes = new Map();
    return patch;
  }

  /** Runs one statement each time it is asked for the next. */
  *run(sql: string, parameters: string[], limits: Limits): Generator<Ran> {
    const { c } = this;
    const text = this.copyIn(new TextEncoder().encode(`${sql}\0`));
    try {
      for (let rest = text; c.HEAPU8[rest] !== 0; ) {
        this.hasRefusedFile = false;
        if (c._sqlite3_prepare_v2(this.handle, rest, -1, this.out, this.out + 8) !== OK) {
          throw this.error();
        }
        const statement = this.numberAt(this.out);
        const end = this.numberAt(this.out + 8);
        const written = decoder.decode(this.bytesAt(rest, end - rest));
        rest = end;
        if (statement) yield { sql: written, ...this.execute(statement, parameters, limits) };
      }
    } finally {
      c._free(text);
    }
  }

  private execute(statement: number, parameters: string[], limits: Limits): Omit<Ran, "sql"> {
    const isReadOnly = this.c._sqlite3_stmt_readonly(statement) !== 0;
    let table: Table;
    let status: number;
    try {
      this.bind(statement, parameters);
      table = this.read(statement, limits);
    } finally {
      status = this.c._sqlite3_finalize(statement); // which commits a statement that was cut
    }
    if (status !== OK) throw this.error();
    return { table, isReadOnly };
  }

  private authorize(action: number, name: number): number {
    // Exclusive locking would allow WAL mode, whose commits go to a second file that Save does not give.
    if (action === PRAGMA && this.stringAt(name).toLowerCase() === "locking_mode") return IGNORE;
    // A file with a name would live in this worker alone, and be lost. VACUUM attaches one with none.
    if (action !== ATTACH || (name && ["", ":memory:"].includes(this.stringAt(name)))) return OK;
    this.hasRefusedFile = true;
    return DENY;
  }

  private bind(statement: number, parameters: string[]): void {
    parameters.forEach((parameter, index) => {
      const bytes = new TextEncoder().encode(parameter);
      const copy = this.copyIn(bytes);
      this.c._sqlite3_bind_text(statement, index + 1, copy, bytes.length, TRANSIENT);
      this.c._free(copy);
    });
  }

  private read(statement: number, limits: Limits): Table {
    const { c } = this;
    const columns = Array.from({ length: c._sqlite3_column_count(statement) }, (_, column) =>
      this.stringAt(c._sqlite3_column_name(statement, column)),
    );
    const rows: Value[][] = [];
    const maxRows = Math.min(limits.rows, limits.cells / columns.length);
    for (let bytes = 0; ; ) {
      const status = c._sqlite3_step(statement);
      if (status === DONE) return { columns, rows, isCut: false };
      if (status !== ROW) throw this.error();
      if (columns.length === 0) continue; // PRAGMA incremental_vacuum gives such rows as it goes
      if (rows.length >= maxRows || bytes > limits.totalBytes)
        return { columns, rows, isCut: true };
      const row = columns.map((_, column) => this.value(statement, column, limits.cellBytes));
      for (const value of row) bytes += value.text.length;
      rows.push(row);
    }
  }

  private value(statement: number, column: number, maxBytes: number): Value {
    const { c } = this;
    const type = TYPES[c._sqlite3_column_type(statement, column)];
    const isBlob = type === "blob";
    const start = (isBlob ? c._sqlite3_column_blob : c._sqlite3_column_text)(statement, column);
    const size = c._sqlite3_column_bytes(statement, column);
    const bytes = this.bytesAt(start, Math.min(size, isBlob ? 64 : maxBytes));
    const text = isBlob
      ? Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")
      : decoder.decode(bytes);
    return { type, text, fullSize: bytes.length < size ? size : undefined };
  }

  private error(): SqlError {
    if (this.hasRefusedFile) return new SqlError(NO_SECOND_FILE);
    const message = this.stringAt(this.c._sqlite3_errmsg(this.handle));
    if (this.c._sqlite3_errcode(this.handle) !== FULL) return new SqlError(message);
    return new SqlError(`${message}; in this page, a database has a limit of ${MAX_FILE_MB} MB`);
  }

  private copyIn(bytes: Uint8Array, allocate = this.c._malloc): number {
    const copy = allocate(bytes.length + 1);
    if (!copy) throw new SqlError("out of memory");
    this.c.HEAPU8.set(bytes, copy);
    return copy;
  }

  private bytesAt(start: number, size: number): Bytes {
    return this.c.HEAPU8.subarray(start, start + size);
  }

  private stringAt(start: number): string {
    return decoder.decode(this.bytesAt(start, this.c.HEAPU8.indexOf(0, start) - start));
  }

  private numberAt(start: number): number {
    return this.c.getValue(start, "*");
  }
}
