// Runs a JavaScript solution on one river after another. ../check/driver.py has the protocol.
//
// The file is run again for each river, so its variables are fresh, and any global that it made is
// deleted. All this happens in a worker thread, because a worker can be given a deep stack.
"use strict";

const fs = require("node:fs");
const { createRequire, syncBuiltinESMExports } = require("node:module");
const path = require("node:path");
const { Readable, Writable } = require("node:stream");
const { setImmediate: nextTurn } = require("node:timers/promises");
const vm = require("node:vm");
const { Worker, isMainThread } = require("node:worker_threads");

const { readFileSync, readSync, writeSync } = fs;
const FILE = process.argv[2];
const MEMORY_MIB = Number(process.env.FROGJUMP_MEMORY);
const IS_PROGRAM = process.env.FROGJUMP_SHAPE === "program";
const OWN_TESTS_MS = 5000; // they run once, when the solver is first looked for
const NAMES = ["canCross", "can_cross"];

/** It stands before the file's first line, and so can see the file's variables, even after a throw. */
const LOOKOUT = "frogjumpLookout([() => Solution, () => canCross, () => can_cross]);";

/**
 * The state of one run of the file.
 * @type {{input: string, output: string, hasRead: boolean, errors: any[]}}
 */
const run = { input: "", output: "", hasRead: false, errors: [] };

class Exit extends Error {}

/** @param {string} word */
function tell(word, text = "") {
  writeSync(
    1,
    `\n${process.env.FROGJUMP_MARK} ${word} ${text.replace(/\s+/g, " ").slice(0, 1000)}\n`,
  );
}

/** @param {any} error */
function describe(error) {
  const line = /^:(\d+)/.exec(
    String(error?.stack)
      .split(FILE)
      .find((part) => /^:\d/.test(part)) ?? "",
  );
  return `${String(error).split("\n")[0].slice(0, 300)}${line ? ` (line ${line[1]})` : ""}`;
}

/** @returns {Generator<number[]>} */
function* rivers() {
  const buffer = Buffer.alloc(1 << 16);
  for (let line = "", size = 1; size > 0; ) {
    size = readSync(0, buffer);
    line += buffer.toString("latin1", 0, size);
    if (!line.endsWith("\n")) continue;
    yield line.trim().split(" ").slice(1).map(Number);
    line = "";
  }
}

/** Puts `run` in the place of standard input and output, by each way that programs reach them. */
function replaceStandardStreams() {
  /** @param {unknown} text */
  const print = (text) => {
    run.output = (run.output + text).slice(-200);
    return String(text).length;
  };
  const takeInput = (size = Infinity) => {
    const taken = run.input.slice(0, size);
    Object.assign(run, { hasRead: true, input: run.input.slice(size) });
    return Buffer.from(taken);
  };
  /** @param {(text: unknown) => void} write */
  const writable = (write) => new Writable({ write: (text, _, done) => [write(text), done()] });
  const [stdout, stderr] = [writable(print), writable(() => {})];
  /** @type {Readable | undefined} */
  let stdin;
  /** @type {any} */
  const files = fs;
  /** @type {(file: any, options: any) => unknown} */
  files.readFileSync = (file, options) => {
    if (file !== 0 && file !== "/dev/stdin") return readFileSync(file, options);
    return options ? takeInput().toString() : takeInput();
  };
  /** @type {(file: number, ...rest: any[]) => number} */
  files.readSync = (file, buffer, offset = 0, size = buffer.length - offset, ...rest) =>
    file === 0
      ? takeInput(size).copy(buffer, offset)
      : readSync(file, buffer, offset, size, rest[0]);
  /** @type {(file: number, ...rest: any[]) => number} */
  files.writeSync = (file, text, ...rest) =>
    file === 1 ? print(text) : writeSync(file, text, ...rest);
  syncBuiltinESMExports();

  Object.defineProperties(process, {
    stdout: { value: stdout },
    stderr: { value: stderr },
    stdin: {
      get() {
        const read = () => [stdin?.push(takeInput()), stdin?.push(null)];
        stdin ??= Object.assign(new Readable({ read }), { fd: 0 });
        return stdin;
      },
    },
  });
  process.exit = (status) => {
    throw new Exit(`it called process.exit(${status ?? 0})`, { cause: status });
  };
  process.on("uncaughtException", (error) => run.errors.push(error));
  globalThis.console = new console.Console(stdout, stderr);
  /** @param {string} input */
  return (input) => {
    Object.assign(run, { input, output: "", hasRead: false, errors: [] });
    stdout.removeAllListeners();
    stdin = undefined;
  };
}

/**
 * Compiles the file as CommonJS, or else as an ES module.
 * @param {string} text
 * @returns {(timeout: number) => Promise<any>} runs it, and gives its exports. An error goes to `run`.
 */
function compile(text) {
  const source = LOOKOUT + text.replace(/^\uFEFF/, "").replace(/^#!/, "//");
  const skip = () => {};
  const ownTests = { test: skip, it: skip, describe: skip };
  const realRequire = createRequire(FILE);
  /** @param {string} name */
  const load = (name) =>
    name === "node:test" ? Object.assign(() => {}, ownTests) : realRequire(name);
  Object.assign(globalThis, ownTests);

  try {
    const wrapped = `frogjumpWrap((require, module, exports, __filename, __dirname) => function () {${source}\n})`;
    const script = new vm.Script(wrapped, { filename: FILE });
    return async (timeout) => {
      const module = { exports: {} };
      const require = Object.assign((/** @type {string} */ name) => load(name), {
        main: IS_PROGRAM && module,
      });
      /** @param {Function} wrapper */
      const frogjumpWrap = (wrapper) =>
        wrapper(require, module, module.exports, FILE, path.dirname(FILE)).call(module.exports);
      Object.assign(globalThis, { frogjumpWrap });
      try {
        script.runInThisContext({ timeout, displayErrors: false });
      } catch (error) {
        run.errors.push(error);
      }
      return module.exports;
    };
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(source)) throw error;
  }

  /** @param {string} name */
  function link(name) {
    const exports = { default: load(name), ...load(name) };
    return new vm.SyntheticModule(Object.keys(exports), function () {
      for (const [key, value] of Object.entries(exports)) this.setExport(key, value);
    });
  }
  const compileModule = () => new vm.SourceTextModule(source, { identifier: FILE });
  compileModule(); // which throws if the file is no module either
  return async (timeout) => {
    const module = compileModule();
    await module.link(link);
    await module.evaluate({ timeout }).catch((error) => run.errors.push(error));
    return module.namespace;
  };
}

/**
 * @param {(() => any)[]} getters each gives one of the places where a solver may be, or throws
 * @returns {{solve: (stones: number[]) => unknown, code: string} | undefined}
 */
function findSolver(getters) {
  for (const get of getters) {
    try {
      const found = get();
      for (const name of NAMES) {
        const [method, member] = [found?.prototype?.[name], found?.[name]];
        if (method) return { solve: (stones) => new found()[name](stones), code: String(method) };
        if (typeof member === "function")
          return { solve: member.bind(found), code: String(member) };
      }
      const code = typeof found === "function" ? String(found) : "class";
      if (!code.startsWith("class")) return { solve: found, code };
    } catch {
      // The file has no such variable.
    }
  }
  return undefined;
}

/**
 * The file's own tests would leave its memo full. In this text, the solver does nothing while it loads.
 * @param {string} text
 * @param {string} code the solver, as the engine quotes it from that text
 */
function withoutOwnTests(text, code) {
  const guarded = code.replace(/(\)|=>)\s*\{|=>/, (start) =>
    start === "=>"
      ? "=> frogjumpIsLoading ? undefined :"
      : `${start} if (frogjumpIsLoading) return;`,
  );
  return text.split(code).join(guarded);
}

async function serve() {
  Error.stackTraceLimit = 50;
  const restart = replaceStandardStreams();
  const text = readFileSync(FILE, "utf8");
  let runFile = compile(text);
  /** @type {(() => any)[]} */
  let variables = [];
  Object.assign(globalThis, {
    frogjumpIsLoading: false,
    frogjumpLookout: (/** @type {any} */ seen) => {
      variables = seen;
    },
  });
  const ownGlobals = new Set(Reflect.ownKeys(globalThis));

  /** @param {string} input */
  async function loadAfresh(input) {
    for (const key of Reflect.ownKeys(globalThis)) {
      if (!ownGlobals.has(key)) Reflect.deleteProperty(globalThis, key);
    }
    restart(input);
    Object.assign(globalThis, { frogjumpIsLoading: true });
    const exports = await runFile(IS_PROGRAM ? 2 ** 31 - 1 : OWN_TESTS_MS);
    Object.assign(globalThis, { frogjumpIsLoading: false });
    // A function that is exported under no name counts, but not one with another name.
    const nameless = [() => exports, () => exports.default].map(
      (get) => () =>
        ["", "default", ...NAMES].includes(get().name ?? "") || findSolver([() => get().prototype])
          ? get()
          : null,
    );
    return findSolver([...variables, ...nameless, () => exports.Solution]);
  }

  /** @param {number[]} stones */
  async function runAsFunction(stones) {
    const solver = await loadAfresh("");
    const before = process.memoryUsage().arrayBuffers;
    tell("begin");
    const answer = solver?.solve(stones);
    if (process.memoryUsage().arrayBuffers - before > MEMORY_MIB * 2 ** 20) return tell("memory");
    tell("answer", String(Boolean(answer)));
  }

  /** @param {number[]} stones */
  async function runAsProgram(stones) {
    tell("begin");
    await loadAfresh(`${stones.length}\n${stones.join(" ")}\n`);
    for (let turn = 0; turn < 4 || process.getActiveResourcesInfo().includes("Timeout"); turn++) {
      if (run.errors.length === 0) await nextTurn();
      else break;
    }
    const [error] = run.errors;
    if (run.errors.length > 0 && !(error instanceof Exit && !error.cause)) throw error;
    tell(run.hasRead ? "printed" : "unread", run.output);
  }

  if (!IS_PROGRAM) {
    const solver = await loadAfresh("");
    const [error] = run.errors;
    if (error?.code === "MODULE_NOT_FOUND") throw error;
    if (!solver) return tell("absent", error && !run.hasRead ? describe(error) : "");
    try {
      runFile = compile(withoutOwnTests(text, solver.code));
    } catch {
      // The guard did not fit this solver's head, so its file runs as it is.
    }
    if (!(await loadAfresh(""))) runFile = compile(text);
  }
  tell("ready");
  for (const stones of rivers()) {
    await (IS_PROGRAM ? runAsProgram : runAsFunction)(stones).catch((error) =>
      /allocation failed|Invalid (typed )?array length: \d{9}/.test(String(error))
        ? tell("memory")
        : tell("crash", describe(error)),
    );
  }
}

if (isMainThread) {
  const resourceLimits = { stackSizeMb: 64, maxOldGenerationSizeMb: MEMORY_MIB };
  new Worker(__filename, { argv: [FILE], resourceLimits, stdout: true, stderr: true }).on(
    "error",
    (error) => (/memory/.test(error.message) ? tell("memory") : tell("crash", describe(error))),
  );
} else {
  serve().catch((error) => tell("broken", describe(error)));
}
