// A thin binding of SQLite's C interface.
import type { Sqlite } from "sqlite-wasm";
import type { Bytes, Table, Value } from "./protocol";

const OK = 0;
const ROW = 100;
const DONE = 101;
const TYPES = ["null", "integer", "real", "text", "blob", "null"] as const;
const TRANSIENT = -1;
const FREE_ON_CLOSE = 1;
const RESIZEABLE = 2;

/** A fault in the user's SQL or file. Any other error means that the engine is broken. */
export class SqlError extends Error {}

/** How much of a result is kept. */
export interface Limits {
  rows: number;
  cells: number;
  cellBytes: number;
  totalBytes: number;
}

export class Database {
  private readonly handle: number;
  /** Room for two results of a call. */
  private readonly out: number;

  /** An empty database, or a copy of the file. */
  constructor(
    private readonly c: Sqlite,
    file?: Bytes,
  ) {
    this.out = c._malloc(16);
    c._sqlite3_open(0, this.out);
    this.handle = this.numberAt(this.out);
    if (!file) return;
    // A file in WAL mode says so in two bytes of its header. Memory has no WAL, and needs none.
    if (file[18] === 2) file.set([1, 1], 18);
    const size = BigInt(file.length);
    const copy = this.copyIn(file, c._sqlite3_malloc);
    c._sqlite3_deserialize(this.handle, 0, copy, size, size, FREE_ON_CLOSE | RESIZEABLE);
  }

  close(): void {
    this.c._sqlite3_close_v2(this.handle);
    this.c._free(this.out);
  }

  get inTransaction(): boolean {
    return !this.c._sqlite3_get_autocommit(this.handle);
  }

  /** It changes with every commit. */
  get version(): number {
    return this.c._data_version(this.handle);
  }

  toFile(): Bytes {
    const copy = this.c._sqlite3_serialize(this.handle, 0, this.out, 0);
    if (!copy) throw new Error("out of memory");
    const file = this.bytesAt(copy, this.numberAt(this.out)).slice();
    this.c._sqlite3_free(copy);
    return file;
  }

  /** Runs each statement in turn, and yields its result. One that is no query has no columns. */
  *run(sql: string, parameters: string[], limits: Limits): Generator<Table> {
    const { c } = this;
    const text = this.copyIn(new TextEncoder().encode(`${sql}\0`));
    try {
      for (let rest = text; c.HEAPU8[rest] !== 0; ) {
        if (c._sqlite3_prepare_v2(this.handle, rest, -1, this.out, this.out + 8) !== OK)
          throw this.error();
        const statement = this.numberAt(this.out);
        rest = this.numberAt(this.out + 8);
        if (!statement) continue; // only a comment
        let table: Table;
        let status: number;
        try {
          this.bind(statement, parameters);
          table = this.read(statement, limits);
        } finally {
          status = c._sqlite3_finalize(statement); // which commits a statement that was cut
        }
        if (status !== OK) throw this.error();
        yield table;
      }
    } finally {
      c._free(text);
    }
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
    let bytes = 0;
    for (
      let status = c._sqlite3_step(statement);
      status !== DONE;
      status = c._sqlite3_step(statement)
    ) {
      if (status !== ROW) throw this.error();
      if (rows.length >= maxRows || bytes > limits.totalBytes)
        return { columns, rows, isCut: true };
      const row = columns.map((_, column) => this.value(statement, column, limits.cellBytes));
      for (const value of row) bytes += value.text.length;
      rows.push(row);
    }
    return { columns, rows, isCut: false };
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
      : new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    return { type, text, fullSize: bytes.length < size ? size : undefined };
  }

  private error(): SqlError {
    return new SqlError(this.stringAt(this.c._sqlite3_errmsg(this.handle)));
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
    return new TextDecoder().decode(this.bytesAt(start, this.c.HEAPU8.indexOf(0, start) - start));
  }

  private numberAt(start: number): number {
    return new DataView(this.c.HEAPU8.buffer).getUint32(start, true);
  }
}
