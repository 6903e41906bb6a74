// What the page and its workers say to each other.

/** A value as text, so that no integer passes through a double. A blob's text is its hex. */
export interface Value {
  type: "integer" | "real" | "text" | "blob" | "null";
  text: string;
  /** Its size in bytes, if the text is only its start. */
  fullSize?: number;
}

export interface Table {
  columns: string[];
  rows: Value[][];
  isCut: boolean;
}

export type Bytes = Uint8Array<ArrayBuffer>;

export type Request =
  | { kind: "open"; file: Bytes }
  /** Parameters are ?1, ?2 and so on. For the console, results are cut and commits reported. */
  | { kind: "run"; sql: string; parameters: string[]; forConsole: boolean };

export interface Outcome {
  /** The results of the statements that ran, even if a later one failed. */
  tables: Table[];
  /** Results that came before those, and were dropped. */
  dropped: number;
  error?: string;
  inTransaction: boolean;
}

export type Reply =
  | { kind: "committed"; file: Bytes }
  | { kind: "done"; outcome: Outcome }
  /** The worker can do nothing more. */
  | { kind: "crashed"; cause: string };

export const MAX_FILE_MB = 64;
