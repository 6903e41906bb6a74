// Runs a JavaScript function on river after river. ../../function.py has the protocol.
//
//   node driver.cjs SOLUTION FILE_WITH_ITS_CODE MEMORY_MIB
"use strict";

const fs = require("node:fs");
const modules = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { inspect } = require("node:util");
const vm = require("node:vm");
const { declaredIn, unsetNameIn } = require("./needs.cjs");

const [file, codeFile, memory] = process.argv.splice(2);
const rivers = fs.readFileSync(process.env.FROGJUMP_RIVERS ?? "", "latin1").match(/.+/g) ?? [];
const replies = fs.openSync(process.env.FROGJUMP_REPLIES ?? "", "a");
const code = fs.readFileSync(codeFile, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
const NAMES = (process.env.FROGJUMP_NAMES ?? "").split(" ");
const STRICT = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*["']use strict["']/;

/**
 * @typedef {object} Solver
 * @property {(stones: number[]) => unknown} call
 * @property {Function} method
 * @property {unknown} owner its class or object, or the function itself
 */

/** The file's own scope. `look` gives a variable of its top level, or throws. */
const scope = { look: /** @type {((name: string) => any) | undefined} */ (undefined), stop: "" };

/** @param {string} line */
const tell = (line) => fs.writeSync(replies, `${line.replace(/\s+/g, " ")}\n`);

/** @param {any} error */
function note(error) {
  scope.stop ||= String(error).slice(0, 200);
  tell(`note The file stopped as it loaded: ${scope.stop}.`);
}

/** @returns {Promise<(() => any)[]>} each gives a place where a solver may be, or throws */
async function load() {
  // A judge would add an export. This stands before the first line, so that it works after a throw.
  Object.assign(globalThis, { frogjumpScope: scope });
  const lookout = "frogjumpScope.look = (frogjumpName) => eval(frogjumpName);";
  const source = (STRICT.test(code) ? '"use strict";' : "") + lookout + code;

  const module = { exports: /** @type {any} */ ({}) };
  const given = { module, exports: module.exports, require: modules.createRequire(file) };
  Object.assign(given, { __filename: file, __dirname: path.dirname(file) });
  let script;
  try {
    script =
      !/\.m.s$/i.test(file) && vm.compileFunction(source, Object.keys(given), { filename: file });
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(code)) throw error;
  }
  try {
    if (script) {
      script.apply(module.exports, Object.values(given));
    } else {
      const url = pathToFileURL(file).href;
      modules.register("./hooks.mjs", pathToFileURL(__filename), { data: { url, source } });
      module.exports = await import(url);
    }
  } catch (error) {
    if (!scope.look || /Cannot find (module|package)/.test(String(error))) throw error;
    note(error);
  }
  const exported = [module.exports, module.exports?.default, module.exports?.Solution];
  // A function that is exported under no name counts, but not one with another name.
  const unnamed = exported.filter((value) => ["", "default", ...NAMES].includes(value?.name));
  const variable = (/** @type {string} */ name) => () => scope.look?.(name);
  return [
    variable("Solution"),
    ...NAMES.map((name) => () => ({ [name]: scope.look?.(name) })),
    ...exported.map((value) => () => value),
    ...unnamed.map((value) => () => ({ [NAMES[0]]: value })),
    ...declaredIn(code).map(variable),
  ];
}

/** @param {any} method @returns {boolean} whether it is a function, and no other file's solver */
const isOwn = (method) =>
  typeof method === "function" &&
  !String(method).startsWith("class") &&
  (!NAMES.includes(method.name) || code.includes(String(method)));

/** @param {() => any} place @returns {Solver | undefined} */
function solverIn(place) {
  try {
    const owner = place();
    for (const name of NAMES) {
      const method = owner.prototype?.[name];
      if (isOwn(method)) return { call: (stones) => new owner()[name](stones), method, owner };
      if (isOwn(owner[name]))
        return { call: (stones) => owner[name](stones), method: owner[name], owner: owner[name] };
    }
  } catch {
    // The file has no such variable.
  }
}

/** @param {Solver} solver @returns {string} why a failure may not be its fault */
function doubtAbout({ method, owner }) {
  const needsMore = owner !== method && /** @type {Function} */ (owner).length > 0;
  if (method.length !== 1 || needsMore)
    return "its solver does not take the stones as its one argument; change it so";
  if (method.constructor !== Function)
    return "its solver does not return the answer itself; make it a plain function";
  const unset = scope.stop && scope.look && unsetNameIn(String(owner), code, scope.look);
  return unset
    ? `the solver needs ${unset}, but the file stopped as it loaded: ${scope.stop}; mend that`
    : "";
}

async function serve() {
  const { exit } = process;
  process.exit = () => {
    throw new Error("it called process.exit()");
  };
  process.on("uncaughtException", note);
  const places = await load().finally(() => process.off("uncaughtException", note));
  const solver = places.map(solverIn).find(Boolean);
  if (!solver) return exit(0);
  const doubt = doubtAbout(solver);
  if (doubt) tell(`doubt ${doubt}`);
  tell("ready");
  for (const line of rivers) {
    // Typed arrays lie outside the heap, and one that is hardly touched shows nowhere else.
    const before = process.memoryUsage().arrayBuffers;
    let answer;
    try {
      answer = solver.call(line.trim().split(" ").slice(1).map(Number));
    } catch (error) {
      if (!process.env.FROGJUMP_SMALL_STACK || !/call stack size/.test(String(error))) throw error;
      tell("overflow");
      continue;
    }
    const taken = process.memoryUsage().arrayBuffers - before;
    if (taken > Number(memory) * 2 ** 20) throw new RangeError("out of memory");
    tell(`${Boolean(answer)} ${typeof answer === "boolean" ? "" : inspect(answer)}`);
  }
  exit(0);
}

serve();
