// What the build supplies.

/** worker.ts, bundled with SQLite. */
declare const WORKER_SOURCE: string;

declare module "*.sql" {
  const text: string;
  export default text;
}

/** Emscripten's output. Each C function is there under its name after an underscore. */
declare module "sqlite-wasm" {
  export type Sqlite = Record<`_${string}`, (...args: number[]) => number> & {
    HEAPU8: Uint8Array<ArrayBuffer>;
    /** Files that lie in the worker's memory. */
    FS: {
      writeFile(path: string, bytes: Uint8Array): void;
      readFile(path: string): Uint8Array<ArrayBuffer>;
    };
    stringToNewUTF8(text: string): number;
    UTF8ToString(start: number): string;
    getValue(start: number, type: "i32" | "*"): number;
    /** Gives a C pointer to the function. The signature has a letter for the result and each argument. */
    addFunction(callback: (...args: number[]) => unknown, signature: string): number;
  };
  export default function start(): Promise<Sqlite>;
}
