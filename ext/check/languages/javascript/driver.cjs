// Runs a JavaScript function on river after river. ../../runners.py has the protocol.
//
//   node driver.cjs SOLUTION FILE_WITH_ITS_CODE MEMORY_MIB
"use strict";

const fs = require("node:fs");
const modules = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { inspect } = require("node:util");
const vm = require("node:vm");

const [file, codeFile, memory] = process.argv.splice(2);
const rivers = fs.readFileSync(process.env.FROGJUMP_RIVERS ?? "", "latin1").match(/.+/g) ?? [];
const replies = fs.openSync(process.env.FROGJUMP_REPLIES ?? "", "a");
const NAMES = ["canCross", "can_cross"];
const STRICT = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*["']use strict["']/;

/** @param {string} line */
const tell = (line) => fs.writeSync(replies, `${line.replace(/\s+/g, " ")}\n`);

/** @param {any} error */
const note = (error) => tell(`note The file stopped as it loaded: ${String(error).slice(0, 200)}.`);

/** @returns {Promise<(() => any)[]>} each gives a place where a solver may be, or throws */
async function load() {
  // A judge would add an export. This stands before the first line, so that it works after a throw.
  /** @type {(() => any)[]} */
  const places = [];
  Object.assign(globalThis, { frogjumpPlaces: places });
  const code = fs.readFileSync(codeFile, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
  const lookout = "frogjumpPlaces.push(() => Solution, () => canCross, () => can_cross);";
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
    if (places.length === 0 || /Cannot find (module|package)/.test(String(error))) throw error;
    note(error);
  }
  // A function that is exported under no name counts, but not one with another name.
  const isOurs = (/** @type {any} */ value) =>
    ["", "default", ...NAMES].includes(value?.name ?? "") ||
    NAMES.some((n) => value.prototype?.[n]);
  const exported = [module.exports, module.exports?.default, module.exports?.Solution];
  return [...places, ...exported.filter(isOurs).map((value) => () => value)];
}

/** @param {() => any} place @returns {((stones: number[]) => unknown) | undefined} */
function solverIn(place) {
  try {
    const found = place();
    for (const name of NAMES) {
      if (found.prototype?.[name]) return (stones) => new found()[name](stones);
      if (typeof found[name] === "function") return (stones) => found[name](stones);
    }
    if (typeof found === "function" && !String(found).startsWith("class")) return found;
  } catch {
    // The file has no such variable.
  }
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
  tell("ready");
  for (const line of rivers) {
    // Typed arrays lie outside the heap, and one that is hardly touched shows nowhere else.
    const before = process.memoryUsage().arrayBuffers;
    const answer = solver(line.trim().split(" ").slice(1).map(Number));
    const taken = process.memoryUsage().arrayBuffers - before;
    if (taken > Number(memory) * 2 ** 20) throw new RangeError("out of memory");
    tell(`${Boolean(answer)} ${typeof answer === "boolean" ? "" : inspect(answer)}`);
  }
  exit(0);
}

serve();
