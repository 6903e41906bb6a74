// What the page and its workers say to each other.

/** A value as text, so that no integer passes through a double. A blob's text is its hex. */
export interface Value {
  type: "integer" | "real" | "text" | "blob" | "null";
  text: string;
  /** The value's size in bytes, if `text` is only its start. */
  fullSize?: number;
}

export interface Table {
  columns: string[];
  rows: Value[][];
  isCut: boolean;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** What a commit did to the database's file: the bytes written at each offset, and the new size. */
export interface Patch {
  writes: Map<number, Bytes>;
  size: number;
}

/** A statement of a script: the line on which it starts, and how many statements ran before it. */
export interface Place {
  line: number;
  ranBefore: number;
}

/** What SQLite adds to a database's name for the file that holds its latest changes. */
export type LogEnding = "-wal" | "-journal";

/** A database as of its last commit. */
export interface Recovered {
  file: Bytes;
  /** Whether a -wal file had any. */
  hadCommits: boolean;
}

export type Request =
  /** The only request to a worker of its own. */
  | { kind: "recover"; file: Bytes; ending: LogEnding; log: Bytes }
  /** A worker's first request, and its only one of this kind. */
  | { kind: "open"; file: Bytes }
  /** Parameters are ?1, ?2 and so on. For the console, results are cut and progress is reported. */
  | { kind: "run"; sql: string; parameters: string[]; forConsole: boolean };

export interface Outcome {
  /** The results of the statements that ran, even if a later one failed. */
  tables: Table[];
  /** How many results came before those, and were dropped. */
  dropped: number;
  /** How many rows were inserted, updated or deleted and not rolled back, if that is known. */
  changedRows?: number;
  error?: string;
  /** The statement that failed or was stopped. */
  place?: Place;
  /** How many of those rows that statement changed before it failed, as INSERT OR FAIL does. */
  keptRows?: number;
  /** Whether a ROLLBACK or the error undid a transaction, or went back to a savepoint in one. */
  rolledBack?: "all" | "part";
  inTransaction?: boolean;
  hasAttached?: boolean;
  recovered?: Recovered;
}

export type Reply =
  /** Sent before each statement of the console, with whatever the statement before it committed. */
  | { kind: "reached"; place: Place; patch?: Patch }
  | { kind: "done"; outcome: Outcome; patch?: Patch }
  /** The worker can do nothing more. */
  | { kind: "crashed"; cause: string };

export const MAX_FILE_MB = 64;
