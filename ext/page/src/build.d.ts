// What the build supplies.

/** worker.ts, bundled with SQLite. */
declare const WORKER_SOURCE: string;

/** The statements of sql/demo.sql that make its table. */
declare const DEMO_PUZZLES: string;

/** The statements of sql/grade_answers.sql that make its views. */
declare const MARKS_VIEWS: string;

/** Emscripten's output. Each C function is there under its name after an underscore. */
declare module "sqlite-wasm" {
  export type Sqlite = Record<`_${string}`, (...args: number[]) => number> & {
    HEAPU8: Uint8Array<ArrayBuffer>;
    /** Gives a C pointer to the function. The signature has a letter for the result and each argument. */
    addFunction(callback: (...args: number[]) => unknown, signature: string): number;
  };
  export default function start(): Promise<Sqlite>;
}
